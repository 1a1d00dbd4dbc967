// Runs one algorithm on one problem, with the submission's code or the engine's. It draws nothing.

#include "algorithms.as"
#include "map.as"

import array<int> breadthFirst(nav::Graph@ graph, int start, int goal) from "submission";
import array<int> dijkstra(nav::Graph@ graph, int start, int goal) from "submission";
import array<int> aStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) from "submission";
import array<int> idaStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) from "submission";

enum Ending { returned, failed, cutOff, postponed }

// What a search did. The path is as it was returned, and may be nonsense.
class Attempt {
    Algorithm@ algorithm;
    bool usedSubmission;
    Ending ending = postponed;
    string error; // Its file, line and message, if it failed.
    array<int> path;
    int expansionCount;
    array<int> expansions; // In order. Empty unless the run is watched.

    // Not yet made.
    Attempt(Algorithm@ tried, bool prefersSubmission) {
        @algorithm = tried;
        usedSubmission = prefersSubmission && tried.isAssigned;
    }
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
    Attempt attempt(algorithm, prefersSubmission);
    attempt.ending = returned;
    if (attempt.usedSubmission) {
        runSubmission(problem, attempt);
    } else {
        runNative(problem, attempt);
    }
    return attempt;
}

void runNative(Problem@ problem, Attempt@ attempt) {
    nav::Search search(problem.graph, problem.start, problem.goal, attempt.algorithm.strategy);
    if (attempt.algorithm.repeatsWork()) {
        int allowed = 500000;
        while (allowed > 0 && search.step()) allowed--;
        if (allowed == 0) attempt.ending = cutOff;
    } else {
        search.run();
    }
    if (attempt.ending == returned) attempt.path = search.pathTo(problem.goal);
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
