// Sets up the replay of one search.
#include "problem.as"

// The case and a best path, before the submission has been called.
Replay@ poseSearch(Problem@ problem, bool usesEstimates, const array<int>&in bestPath, const string&in bestInWords) {
    Replay replay(problem.board(usesEstimates), "Your search", "A valid one");
    replay.start = problem.start;
    replay.goal = problem.goal;
    replay.valid.path = bestPath;
    replay.valid.result = bestPath.isEmpty() ? "No way: the path is empty" : bestInWords;
    replay.yours.result = "It has not returned";
    draw::caption("From S, " + problem.nameOf(problem.start) + ", to G, " + problem.nameOf(problem.goal) + ". " +
                  "Yellow is what your search expanded, and beside it all that a valid one may expand.");
    replay.showStill();
    return replay;
}

// `hasFrontier` is false for IDA*.
void playSearch(Replay@ posed, Problem@ problem, bool hasFrontier, const Fault@ fault) {
    if (hasFrontier) @posed.searched = problem.graph;
    draw::readout("Your expansions", text::grouped(posed.yours.spread.length()));
    draw::readout("Nodes it may expand", text::grouped(posed.valid.spread.length()));
    draw::legend("Expanded, or may be", expandedColor);
    if (hasFrontier) draw::legend("Frontier", frontierColor);
    posed.play(fault);
}
