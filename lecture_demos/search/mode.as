// What the demo's two modes share.

#include "panel.as"

// The choices that the parameters make and the keys change.
class Options {
    Algorithm@ algorithm;
    bool prefersSubmission;
    double speed; // Expansions shown per second; 0 suits it to the map.
}

abstract class Mode {
    protected Options@ options;
    protected Problem@ problem;
    protected MapView@ view;
    protected Replay@ replay; // Null unless the run is watched.

    // Solves the current problem afresh.
    void search() {}
    void onTick() {}
    void onKey(const string&in key) {}
    void onClick(const Vec2&in where) {}

    protected void open(Problem@ opened) {
        @problem = opened;
        if (!draw::isWatched()) return;
        @view = MapView(problem.terrain);
        view.drawTerrain();
        draw::focus(view.topLeft, view.bottomRight());
    }

    // One pace for every algorithm, so that less work takes less time. Only a very long search is hurried.
    protected void play(Attempt@ attempt, Verdict@ verdict) {
        if (!draw::isWatched()) return;
        const double secondsForWholeMap = 10;
        const double fitted = max(problem.graph.nodeCount, attempt.expansions.length()) / secondsForWholeMap;
        @replay = Replay(problem, attempt, verdict, view, options.speed > 0 ? options.speed : fitted);
    }
}
