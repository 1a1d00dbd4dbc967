// The benchmark mode: the queries of a Moving AI scenario file in turn, each against its published length.

#include "close_up.as"
#include "mode.as"

// Some scenario files round their lengths to two decimals.
const double publishedTolerance = 0.006;

class Benchmark : Mode {
    private array<nav::Query@>@ queries;
    private CloseUp@ screen; // Null unless the run is watched.
    private int stride;
    private int current; // An index into the queries.
    private int answered;
    private int matched;
    private string firstMismatch;
    private double secondsAtRest;

    Benchmark(Options@ chosen, const string&in mapFile, const string&in scenarioFile, int every) {
        @options = chosen;
        stride = every;
        @problem = Problem(nav::loadTerrain(mapFile));
        @queries = nav::loadQueries(scenarioFile, problem.terrain);
        if (queries.isEmpty()) param::refuse(scenarioFile + " has no queries");
        if (draw::isWatched()) @screen = CloseUp(problem.terrain, false);
        search();
    }

    void search() override {
        const nav::Query@ query = queries[current];
        problem.setEnds(query.start, query.goal);
        Attempt@ attempt = solve(problem, options.algorithm, options.prefersSubmission);
        // Do not blame the search for a scenario that claims a path where there is none.
        const bool isUnreachable = attempt.path.isEmpty() && !isFinite(problem.cheapestCost());
        Verdict verdict(problem, attempt, isUnreachable ? INF : query.length, publishedTolerance);
        const bool isReplay = answered > current / stride;
        if (!isReplay) tally(attempt, verdict);
        secondsAtRest = 0;
        if (screen is null) return;
        screen.play(problem, {attempt}, {verdict});
        showPanel();
    }

    private void tally(const Attempt@ attempt, const Verdict@ verdict) {
        metrics::record("query", current + 1);
        recordSearch(problem, attempt, verdict);
        metrics::record("published", queries[current].length);
        metrics::endRow();

        answered++;
        if (verdict.outcome == "cheapest") {
            matched++;
        } else if (firstMismatch.isEmpty()) {
            firstMismatch = "The first that does not is query " + (current + 1) + ". " + verdict.summary;
        }
    }

    void onTick() override {
        if (screen !is null && isStillShowing()) return;
        if (stride < queries.length() - current) {
            current += stride;
            search();
            return;
        }
        print(text::grouped(matched) + " of " + text::grouped(answered) + " lengths match the published ones.");
        if (!firstMismatch.isEmpty()) print(firstMismatch);
        sim::quit();
    }

    private bool isStillShowing() {
        const double pauseSeconds = 0.8;
        screen.advance(options.speed);
        showPanel();
        if (screen.isOver()) secondsAtRest += sim::tickSeconds;
        return secondsAtRest < pauseSeconds;
    }

    private void showPanel() {
        screen.describe("Query " + text::grouped(current + 1) + " of " + text::grouped(queries.length()) +
                        "  ·  1 to " + algorithms.length() + ": algorithm  ·  R: replay");
        draw::readout("Published", costText(queries[current].length, 2));
        draw::readout("Matches", text::grouped(matched) + " of " + text::grouped(answered));
    }
}
