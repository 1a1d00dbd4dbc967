// What the demo's two modes share.

#include "solver.as"

// The choices that the parameters make and the keys change.
class Options {
    Algorithm@ algorithm; // Null for all of them, side by side.
    bool prefersSubmission;
    double speed; // Expansions shown per second; 0 suits it to the map.
}

abstract class Mode {
    protected Options@ options;
    protected Problem@ problem;

    // Solves the current problem afresh, as the options now say.
    void search() {}
    void onTick() {}
    void onKey(const string&in key) {}
    void onClick(const Vec2&in where) {}
}
