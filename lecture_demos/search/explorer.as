// The lecture mode: one problem, whose goal can be moved, and a table of how each algorithm did on it.

#include "common/ending.as"
#include "mode.as"

class Explorer : Mode {
    private bool isGenerated;
    private Dictionary<string, string> scores; // By algorithm.

    Explorer(Options@ chosen, Problem@ first, bool isMapGenerated) {
        @options = chosen;
        isGenerated = isMapGenerated;
        open(first);
        showLegend(isGenerated);
        search();
    }

    void search() override {
        const double roundingError = 1e-6;
        Attempt@ attempt = solve(problem, options.algorithm, options.prefersSubmission);
        Verdict verdict(problem, attempt, problem.cheapestCost(), roundingError);
        recordSearch(problem, attempt, verdict);
        recordCost("cheapest", verdict.cheapest);
        metrics::endRow();
        print(verdict.summary);
        play(attempt, verdict);
        if (replay !is null) showPanel();
    }

    void onTick() override {
        if (replay is null || replay.isOver()) {
            ending::quitIfUnattended();
            return;
        }
        replay.advance();
        showPanel();
    }

    void onKey(const string&in key) override {
        if (key != "m" || !isGenerated) return;
        open(generateProblem(problem.terrain.width));
        startComparison();
    }

    void onClick(const Vec2&in where) override {
        const Cell cell = view.cellAt(where);
        if (!problem.terrain.isOpen(cell)) return;
        problem.goal = problem.terrain.nodeAt(cell);
        startComparison();
    }

    private void startComparison() {
        scores.clear();
        search();
    }

    private void showPanel() {
        showProgress(replay, "Click: move the goal  ·  1 to " + algorithms.length() + ": algorithm  ·  R: replay" +
                                 (isGenerated ? "  ·  M: new map" : "") +
                                 (sim::hasSubmission() ? "  ·  Tab: the assignment's code or the engine's" : ""));
        if (replay.hasSearched() && replay.attempt.ending != unavailable) {
            scores[options.algorithm.name] =
                text::grouped(replay.attempt.expansionCount) + " / " + costText(replay.verdict.cost, 1);
        }
        draw::readout("Compare", "expanded / cost");
        for (int i = 0; i < algorithms.length(); i++) {
            draw::readout((i + 1) + "  " + algorithms[i].title, scores.get(algorithms[i].name, "–"));
        }
    }
}
