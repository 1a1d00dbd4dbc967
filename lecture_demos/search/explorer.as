// The lecture mode: one problem that can be redrawn, searched by all the algorithms side by side or by one close up.

#include "close_up.as"
#include "common/ending.as"
#include "comparison.as"
#include "editor.as"
#include "mode.as"

class Explorer : Mode {
    private bool isGenerated;
    private Screen@ screen; // Null unless the run is watched.
    private Editor editor;
    private array<Attempt@> attempts;
    private array<Verdict@> verdicts;
    private Dictionary<string, string> scores; // By algorithm, for the problem as it is now.

    Explorer(Options@ chosen, Problem@ first, bool isMapGenerated) {
        @options = chosen;
        @problem = first;
        isGenerated = isMapGenerated;
        dragging::add(editor);
        search();
    }

    void search() override {
        solveAll(false);
        report();
        if (!draw::isWatched()) return;
        openScreen();
        screen.play(problem, attempts, verdicts);
        describe();
    }

    void onTick() override {
        followEditor();
        if (screen is null || screen.isOver()) {
            ending::quitIfUnattended();
            return;
        }
        screen.advance(options.speed);
        describe();
    }

    void onKey(const string&in key) override {
        if (key == "0") {
            @options.algorithm = null;
            search();
        } else if (key == "m" && isGenerated) {
            @problem = generateProblem(problem.terrain.width);
            scores.clear();
            search();
        }
    }

    void onClick(const Vec2&in where) override {
        if (screen is null) return;
        const MapView@ view = screen.viewAt(where);
        if (screen.headingAt(where) !is null) {
            @options.algorithm = screen.headingAt(where);
            search();
        } else if (view !is null && problem.terrain.isOpen(view.cellAt(where))) {
            problem.goal = problem.terrain.nodeAt(view.cellAt(where));
            scores.clear();
            search();
        }
    }

    private bool isComparing() const {
        return options.algorithm is null;
    }

    private void openScreen() {
        if (screen !is null) screen.erase();
        if (isComparing()) {
            @screen = Comparison(problem.terrain, isGenerated);
        } else {
            @screen = CloseUp(problem.terrain, isGenerated);
        }
        editor.attach(problem, screen);
    }

    // During a drag the results follow the mouse at once. Letting go plays the searches from their beginning.
    private void followEditor() {
        const bool hasChanged = editor.hasPainted || editor.hasMovedEnd;
        if (hasChanged) scores.clear();
        if (editor.hasPainted) problem.rebuildGraph();
        if (editor.hasLetGo) {
            search();
        } else if (hasChanged) {
            if (editor.hasPainted) screen.drawTerrain();
            solveAll(true);
            screen.play(problem, attempts, verdicts);
            screen.skipToEnd();
            describe();
        }
        editor.hasPainted = editor.hasMovedEnd = editor.hasLetGo = false;
    }

    // During a drag, a search that could not keep up with the mouse is postponed.
    private void solveAll(bool isDragging) {
        const int mostCellsWhileDragging = 4000;
        const double roundingError = 1e-6;
        const double cheapest = problem.cheapestCost();
        attempts.clear();
        verdicts.clear();
        for (int i = 0; i < algorithms.length(); i++) {
            Algorithm@ algorithm = algorithms[i];
            if (!isComparing() && algorithm !is options.algorithm) continue;
            // The assignment's IDA* remembers no costs and cannot cross a map, so the engine's runs in the race.
            const bool prefersSubmission = options.prefersSubmission && !(isComparing() && algorithm.repeatsWork());
            const bool isSlow = algorithm.repeatsWork() || problem.graph.nodeCount > mostCellsWhileDragging;
            attempts.insertLast(isDragging && isSlow ? Attempt(algorithm, prefersSubmission)
                                                     : solve(problem, algorithm, prefersSubmission));
            verdicts.insertLast(Verdict(problem, attempts.last(), cheapest, roundingError));
        }
    }

    private void report() const {
        array<string> results;
        string firstFault;
        for (int i = 0; i < attempts.length(); i++) {
            recordSearch(problem, attempts[i], verdicts[i]);
            recordCost("cheapest", verdicts[i].cheapest);
            metrics::endRow();
            results.insertLast(attempts[i].algorithm.title + " " + scoreOf(i));
            if (firstFault.isEmpty() && verdicts[i].isFault) firstFault = "\n" + verdicts[i].summary;
        }
        print(isComparing() ? "Expanded / cost: " + text::join(results, "; ") + firstFault : verdicts[0].summary);
    }

    private string scoreOf(int index) const {
        return text::grouped(attempts[index].expansionCount) + " / " + costText(verdicts[index].cost, 1);
    }

    private void describe() {
        screen.describe("Drag: move the start or the goal, paint or erase walls  ·  1 to " + algorithms.length() +
                        ": enlarge  ·  0: all  ·  R: replay" + (isGenerated ? "  ·  M: new map" : "") +
                        (sim::hasSubmission() ? "  ·  Tab: assignment or engine" : ""));
        for (int i = 0; i < attempts.length(); i++) {
            if (!screen.replays[i].hasSearched() || attempts[i].ending == postponed) continue;
            scores[attempts[i].algorithm.name] = scoreOf(i);
        }
        if (isComparing()) return;
        draw::readout("Compare", "expanded / cost");
        for (int i = 0; i < algorithms.length(); i++) {
            draw::readout((i + 1) + "  " + algorithms[i].title, scores.get(algorithms[i].name, "–"));
        }
    }
}
