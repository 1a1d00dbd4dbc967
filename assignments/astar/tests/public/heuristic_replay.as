// The replays of task 6. Each draws nothing unless the test is watched.
#include "grids.as"

// The map, before the submission has been called. It stays if that stops with an error, or takes too long.
void showMap(nav::Terrain@ terrain, const string&in result) {
    if (!draw::isWatched()) return;
    Replay replay(GridBoard(terrain), "Your prepare", "What is allowed");
    replay.yours.result = result;
    replay.valid.result = "At most " + text::grouped(prepareSteps) + " steps";
    draw::caption("The map that prepare was given.");
    replay.showStill();
}

// One estimate beside the path whose cost it must not exceed. `fault` is at the cell that was asked about.
void showEstimate(GridProblem@ problem, const Fault@ fault, const string&in result) {
    if (!draw::isWatched()) return;
    Replay replay(problem.board(true), "Your estimate", "The true cost");
    GridProblem onward(problem.terrain, problem.terrain.cellOf(fault.node), problem.terrain.cellOf(problem.goal));
    replay.start = fault.node;
    replay.goal = problem.goal;
    replay.valid.path = onward.explored(nav::dijkstra).pathTo(problem.goal);
    int decimals = decimalsFor(onward.best, problem.estimates[fault.node]);
    replay.valid.result = "From S it costs " + show(onward.best, decimals);
    replay.yours.result = result;
    // Only once every estimate has been collected is there a region, and are there numbers to compare.
    for (int node = 0; node < problem.graph.nodeCount && !fault.region.isEmpty(); node++) {
        if (!isFinite(problem.costToGoal[node])) continue;
        replay.yours.words[node] = show(problem.estimates[node], 1);
        replay.valid.words[node] = show(problem.costToGoal[node], 1);
    }
    draw::caption("An estimate may never be more than the cheapest path from its cell to G costs.");
    replay.play(fault);
}

// `forced` are the nodes that A* must expand in that query.
void showWorkload(GridProblem@ problem, const array<int>&in forced, double share, double allowed) {
    if (!draw::isWatched()) return;
    Replay replay(problem.board(true), "A* with your heuristic", "With none, to compare");
    int start = problem.start;
    replay.start = start;
    replay.goal = problem.goal;
    nav::Search@ oracle = problem.explored(nav::dijkstra);
    array<int>@ nearestFirst = oracle.expanded();
    Set<int> isForced;
    for (int i = 0; i < forced.length(); i++) isForced.insert(forced[i]);
    for (int i = 0; i < nearestFirst.length(); i++) {
        if (oracle.costTo(nearestFirst[i]) >= problem.costToGoal[start] - tolerance) break;
        replay.valid.spread.insertLast(nearestFirst[i]);
        if (isForced.contains(nearestFirst[i])) replay.yours.spread.insertLast(nearestFirst[i]);
    }
    replay.valid.path = oracle.pathTo(problem.goal);
    replay.yours.result = "Must expand " + text::grouped(forced.length());
    replay.valid.result = "Must expand " + text::grouped(replay.valid.spread.length());
    draw::caption("Your hardest query. A perfect heuristic would leave no cell yellow.");
    draw::readout("Your share, in all", text::fixed(100 * share, 1) + "%");
    draw::readout("Full marks at", show(100 * allowed) + "%");
    draw::legend("Must be expanded", expandedColor);
    string shortfall = "says " + show(problem.estimates[start], 1) + " of " + show(problem.costToGoal[start], 1);
    replay.play(share > allowed ? Fault(shortfall, start) : Fault());
}
