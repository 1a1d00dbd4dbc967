// Runs one algorithm on one problem, with the submission's code or the engine's. It draws nothing.

#include "map.as"

import array<int> breadthFirst(nav::Graph@ graph, int start, int goal) from "submission";
import array<int> dijkstra(nav::Graph@ graph, int start, int goal) from "submission";
import array<int> aStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) from "submission";
import array<int> idaStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) from "submission";

class Algorithm {
    string name; // As in --set algorithm=..., and in the submission.
    string title;
    string whatToWatch;
    bool promisesCheapest;
    bool isAssigned = true;
    bool isNative = true;
    nav::Strategy strategy;

    Algorithm(const string&in named, const string&in titled, bool isOptimal, const string&in hint) {
        name = named;
        title = titled;
        promisesCheapest = isOptimal;
        whatToWatch = hint;
    }
}

// In the order of the keys that choose them.
array<Algorithm@> algorithms = listAlgorithms();

array<Algorithm@> listAlgorithms() {
    Algorithm oldest("breadthFirst", "Breadth-first", false,
                     "The frontier gains one step at a time in every direction, whatever the ground costs.");
    oldest.strategy = nav::breadthFirst;
    Algorithm cheapest("dijkstra", "Dijkstra", true,
                       "The frontier is a contour of equal cost: it races over cheap ground and ignores the goal.");
    cheapest.strategy = nav::dijkstra;
    Algorithm informed("aStar", "A*", true,
                       "Cost so far plus an estimate of the rest: watch the frontier lean toward the goal.");
    informed.strategy = nav::aStar;
    Algorithm deepening("idaStar", "IDA*", true,
                        "It starts again whenever its bound rises. The darker a cell, the more often it was expanded.");
    deepening.isNative = false;
    Algorithm hasty("greedy", "Greedy", false,
                    "The estimate alone: it runs straight at the goal, and pays for whatever is in the way.");
    hasty.strategy = nav::greedy;
    hasty.isAssigned = false;
    Algorithm newest("depthFirst", "Depth-first", false, "The newest cell first: it finds a path, but any path.");
    newest.strategy = nav::depthFirst;
    newest.isAssigned = false;
    return {oldest, cheapest, informed, deepening, hasty, newest};
}

enum Ending { returned, failed, cutOff, unavailable }

// What a search did. The path is as it was returned, and may be nonsense.
class Attempt {
    Algorithm@ algorithm;
    bool usedSubmission;
    Ending ending = returned;
    string error; // Its file, line and message, if it failed.
    array<int> path;
    int expansionCount;
    array<int> expansions; // In order. Empty unless the run is watched.
}

// The heuristic is the only code of ours that runs during a search, so it also stops one that goes on too long.
class Estimator {
    bool hasCutOff;
    private Problem@ problem;
    private int mostExpansions;

    Estimator(Problem@ searched) {
        @problem = searched;
        // A* needs one a node; the rest is room for IDA* and for careless code.
        mostExpansions = 100000 + 4 * searched.graph.nodeCount;
    }

    double estimate(int node) {
        if (problem.graph.readCount() > mostExpansions) {
            hasCutOff = true;
            throw("the search was stopped after " + text::grouped(mostExpansions) + " expansions");
        }
        return problem.graph.lowerBound(node, problem.goal);
    }
}

// An algorithm that is not in the assignment is always the engine's.
Attempt@ solve(Problem@ problem, Algorithm@ algorithm, bool prefersSubmission) {
    Attempt attempt;
    @attempt.algorithm = algorithm;
    attempt.usedSubmission = prefersSubmission && algorithm.isAssigned;
    if (attempt.usedSubmission) {
        runSubmission(problem, attempt);
    } else if (algorithm.isNative) {
        runNative(problem, attempt);
    } else {
        attempt.ending = unavailable;
    }
    return attempt;
}

void runNative(Problem@ problem, Attempt@ attempt) {
    nav::Search search(problem.graph, problem.start, problem.goal, attempt.algorithm.strategy);
    search.run();
    attempt.path = search.pathTo(problem.goal);
    array<int>@ expansions = search.expanded();
    attempt.expansionCount = expansions.length();
    if (draw::isWatched()) attempt.expansions = expansions;
}

void runSubmission(Problem@ problem, Attempt@ attempt) {
    Estimator estimator(problem);
    problem.graph.forgetReads();
    // Ends an endless loop, with its line, before it freezes the window.
    sim::limitSubmission(20000000 + int64(2000) * problem.graph.nodeCount);
    try {
        attempt.path = callSubmission(attempt.algorithm.name, problem, estimator);
    } catch {
        attempt.ending = estimator.hasCutOff ? cutOff : failed;
        attempt.error = getExceptionInfo();
    }
    attempt.expansionCount = problem.graph.readCount();
    if (draw::isWatched()) {
        attempt.expansions = problem.graph.reads();
    } else if (attempt.ending == failed) {
        // With no picture to keep up, let the error happen again uncaught, which reports its file and line.
        problem.graph.forgetReads();
        callSubmission(attempt.algorithm.name, problem, estimator);
    }
}

array<int> callSubmission(const string&in name, Problem@ problem, Estimator@ estimator) {
    if (name == "breadthFirst") return breadthFirst(problem.graph, problem.start, problem.goal);
    if (name == "dijkstra") return dijkstra(problem.graph, problem.start, problem.goal);
    nav::Heuristic@ estimate = nav::Heuristic(estimator.estimate);
    if (name == "aStar") return aStar(problem.graph, problem.start, problem.goal, estimate);
    return idaStar(problem.graph, problem.start, problem.goal, estimate);
}
