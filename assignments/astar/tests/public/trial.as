// Runs one of the four searches on a problem, and judges the path and the work.
#include "grids.as"
#include "networks.as"
#include "trial_replay.as"

import array<int> breadthFirst(nav::Graph@ graph, int start, int goal) from "submission";
import array<int> dijkstra(nav::Graph@ graph, int start, int goal) from "submission";
import array<int> aStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) from "submission";
import array<int> idaStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) from "submission";

enum Algorithm { BreadthFirst, Dijkstra, AStar, IdaStar }

Trial@ latestTrial; // Null unless the test is watched.

class Trial {
    private Algorithm algorithm;
    private Problem@ problem;
    private bool usesEstimates;
    private array<int> path;
    private array<int> expanded; // Asking for one node's edges several times in a row is one expansion.
    private nav::Search@ oracle;
    private Replay@ replay; // Null unless the test is watched.

    Trial(Algorithm algorithm, Problem@ problem) {
        this.algorithm = algorithm;
        @this.problem = problem;
        usesEstimates = algorithm == AStar || algorithm == IdaStar;
        @oracle = problem.explored(algorithm == BreadthFirst ? nav::breadthFirst : nav::dijkstra);
        test::picture(problem.picture(usesEstimates));
        if (draw::isWatched()) {
            array<int>@ bestPath = oracle.pathTo(problem.goal);
            @replay = poseSearch(problem, usesEstimates, bestPath, inBrief(bestPath));
            @latestTrial = this;
        }
        problem.graph.forgetReads();
        path = search();
        array<int>@ reads = problem.graph.reads();
        for (int i = 0; i < reads.length(); i++) {
            if (i == 0 || reads[i] != reads[i - 1]) expanded.insertLast(reads[i]);
        }
    }

    // The path is legal, or is empty if it should be.
    void checkLegal() {
        string start = problem.nameOf(problem.start);
        string goal = problem.nameOf(problem.goal);
        if (!isFinite(problem.best)) {
            if (path.isEmpty()) return;
            failPath("unreachable", "there is no way from " + start + " to " + goal + ", but your path is not empty",
                     Fault("out of reach", problem.goal));
        }
        if (problem.start == problem.goal && (path.length() != 1 || path[0] != problem.start)) {
            failPath("start-is-goal", "the path from " + start + " to itself is that one node, and yours " +
                                          (path.length() == 1 ? "is another" : "has " + path.length()),
                     Fault("the path is just this", problem.start));
        }
        if (path.isEmpty()) {
            failPath("no-path", "your path is empty, but there is a way from " + start + " to " + goal,
                     Fault("can be reached", problem.goal));
        }
        checkNodes();
        if (path[0] != problem.start || path.last() != problem.goal) {
            failPath(path[0] == problem.goal && path.last() == problem.start ? "backwards" : "wrong-ends",
                     "your path runs from " + problem.nameOf(path[0]) + " to " + problem.nameOf(path.last()) +
                         ", and should run from " + start + " to " + goal,
                     path[0] != problem.start ? Fault("begins here", path[0]) : Fault("ends here", path.last()));
        }
        for (int i = 1; i < path.length(); i++) {
            if (isFinite(problem.graph.edgeCost(path[i - 1], path[i]))) continue;
            failPath("illegal-step", "your path steps from " + problem.nameOf(path[i - 1]) + " to " +
                                         problem.nameOf(path[i]) + ", and there is no such edge",
                     Fault("no such edge", path[i], path[i - 1]));
        }
    }

    // For a legal path: no other is better.
    void checkBest() {
        if (path.isEmpty()) return;
        if (algorithm == BreadthFirst) {
            if (path.length() - 1 == distanceTo(problem.goal)) return;
            failPath("not-fewest", "your path has " + (path.length() - 1) + " edges and the best has " +
                                       show(distanceTo(problem.goal)),
                     firstLateArrival());
        }
        if (isCheapest(path)) return;
        int step = firstWrongTurn();
        string costs = costsInWords() + "; it first goes wrong from " + problem.nameOf(path[step - 1]) + " to " +
                       problem.nameOf(path[step]);
        Fault turn("first wrong turn", path[step], path[step - 1]);
        if (algorithm == IdaStar) failPath("bound-too-high", costs, turn);
        if (!problem.isConsistent && succeedsWithoutEstimates()) {
            failPath("no-reopening", costs + ". With every estimate 0, your A* finds the best path", turn);
        }
        failPath("not-cheapest", costs, turn);
    }

    // Nothing was expanded that lies beyond the goal, in the order that the algorithm goes by.
    void checkReach() {
        if (!isFinite(problem.best)) return;
        double limit = distanceTo(problem.goal);
        Set<int> seen;
        array<int> needless;
        for (int i = 0; i < expanded.length(); i++) {
            int node = expanded[i];
            if (seen.insert(node) && isBeyond(node, limit)) needless.insertLast(node);
        }
        if (needless.isEmpty()) return;
        int first = needless[0];
        string unit = algorithm == BreadthFirst ? " edges" : "";
        test::picture(problem.workPicture(expanded, needless, usesEstimates));
        Fault fault("first needless", first);
        fault.region = needless;
        fault.regionMeaning = "Expanded needlessly";
        play(fault);
        test::fail(algorithm == IdaStar ? "bound-too-high" : usesEstimates ? "ignores-estimate" : "searches-too-far",
                   needless.length() + " of the " + seen.length() + " nodes that you expanded were needless. " +
                       "The first, " + problem.nameOf(first) + ", is " + show(distanceTo(first)) + unit +
                       " from the start" + (usesEstimates ? " with estimate " + show(problem.estimates[first]) : "") +
                       ", while the whole path takes " + show(limit) + unit);
    }

    // Each edge can improve a route once, which bounds even a search that expands its stale entries.
    void checkRepeats() {
        if (algorithm == IdaStar || !problem.isConsistent) return;
        int allowed = problem.graph.nodeCount;
        for (int node = 0; node < problem.graph.nodeCount; node++) allowed += problem.graph.edgesFrom(node).length();
        if (expanded.length() <= allowed) return;
        array<int> times(problem.graph.nodeCount);
        int worst = problem.start;
        for (int i = 0; i < expanded.length(); i++) {
            if (++times[expanded[i]] > times[worst]) worst = expanded[i];
        }
        play(Fault("expanded " + text::grouped(times[worst]) + " times", worst));
        test::fail("repeats-work", "you made " + text::grouped(expanded.length()) + " expansions, " + times[worst] +
                                       " of them of " + problem.nameOf(worst) + "; this graph allows " + allowed);
    }

    // Each expansion is of the start, or follows an edge from the branch that led to the one before.
    void checkDepthFirst() {
        // Taking the deepest node that fits can only keep too much of the branch, so no depth-first order fails.
        array<int> branch;
        for (int i = 0; i < expanded.length(); i++) {
            int node = expanded[i];
            while (!branch.isEmpty() && !isFinite(problem.graph.edgeCost(branch.last(), node))) branch.removeLast();
            if (branch.isEmpty() && node != problem.start) {
                test::picture(problem.workPicture(expanded, {node}, usesEstimates));
                play(Fault("jumps to here", node, i > 0 ? expanded[i - 1] : -1), i + 1);
                test::fail("not-depth-first", "expansion " + (i + 1) + " is of " + problem.nameOf(node) +
                                                  ", but no edge leads there from the path that you were on");
            }
            branch.insertLast(node);
        }
    }

    bool foundCheapest() const {
        return isCheapest(path);
    }

    string costsInWords() const {
        int decimals = decimalsFor(costOf(path), problem.best);
        return "your path costs " + show(costOf(path), decimals) + " and the best costs " +
               show(problem.best, decimals);
    }

    void failPath(const string&in diagnosis, const string&in message, const Fault@ fault) {
        test::picture(problem.comparison(path, oracle.pathTo(problem.goal), usesEstimates));
        play(fault);
        test::fail(diagnosis, message);
    }

    // Replays the search, if the test is watched. Given a number of expansions, it stops there, with no path.
    void play(const Fault@ fault, int expansions = -1) {
        if (replay is null) return;
        replay.yours.spread = expanded;
        if (expansions < 0) {
            replay.yours.path = path;
            replay.yours.result = inBrief(path);
        } else {
            replay.yours.spread.resize(expansions);
            replay.yours.result = "Paused at expansion " + text::grouped(expansions);
        }
        array<int>@ reachable = oracle.expanded();
        double limit = distanceTo(problem.goal);
        for (int i = 0; i < reachable.length(); i++) {
            if (!isBeyond(reachable[i], limit)) replay.valid.spread.insertLast(reachable[i]);
        }
        playSearch(replay, problem, algorithm != IdaStar, fault);
    }

    private array<int> search() {
        if (algorithm == BreadthFirst) return breadthFirst(problem.graph, problem.start, problem.goal);
        if (algorithm == Dijkstra) return dijkstra(problem.graph, problem.start, problem.goal);
        nav::Heuristic@ estimate = nav::Heuristic(problem.estimate);
        if (algorithm == AStar) return aStar(problem.graph, problem.start, problem.goal, estimate);
        return idaStar(problem.graph, problem.start, problem.goal, estimate);
    }

    private void checkNodes() {
        Set<int> visited;
        for (int i = 0; i < path.length(); i++) {
            if (!problem.isNode(path[i])) {
                failPath("illegal-step", "entry " + i + " of your path is " + path[i] + ", which is not a node",
                         Fault("next is " + path[i], i > 0 ? path[i - 1] : problem.start));
            }
            if (!visited.insert(path[i])) {
                failPath("illegal-step", "your path visits " + problem.nameOf(path[i]) + " twice",
                         Fault("visited twice", path[i], path[i - 1]));
            }
        }
    }

    // From the start: in edges for breadth-first search, and otherwise in cost.
    private double distanceTo(int node) const {
        if (algorithm != BreadthFirst || !isFinite(oracle.costTo(node))) return oracle.costTo(node);
        return oracle.pathTo(node).length() - 1;
    }

    private bool isBeyond(int node, double limit) const {
        return distanceTo(node) + (usesEstimates ? problem.estimates[node] : 0.0) > limit + tolerance;
    }

    private string inBrief(const array<int>&in nodes) const {
        if (nodes.isEmpty()) return "The path is empty";
        if (!isFinite(costOf(nodes))) return "Not a way from S to G";
        if (algorithm == BreadthFirst) return (nodes.length() - 1) + (nodes.length() == 2 ? " edge" : " edges");
        return "Costs " + show(costOf(nodes), isCheapest(nodes) ? 2 : decimalsFor(costOf(nodes), problem.best));
    }

    // INF unless it is a way from the start to the goal.
    private double costOf(const array<int>&in nodes) const {
        if (nodes.isEmpty() || nodes.length() > problem.graph.nodeCount) return INF;
        if (nodes[0] != problem.start || nodes[nodes.length() - 1] != problem.goal) return INF;
        double total = 0;
        for (int i = 1; i < nodes.length(); i++) {
            if (!problem.isNode(nodes[i])) return INF;
            total += problem.graph.edgeCost(nodes[i - 1], nodes[i]);
        }
        return total;
    }

    private bool isCheapest(const array<int>&in nodes) const {
        return costOf(nodes) <= problem.best + tolerance;
    }

    // For a legal path with too many edges.
    private Fault@ firstLateArrival() const {
        int step = 1;
        while (step < path.length() - 1 && distanceTo(path[step]) == step) step++;
        return Fault(step + " edges, not " + show(distanceTo(path[step])), path[step], path[step - 1]);
    }

    // An index into the path.
    private int firstWrongTurn() const {
        int step = 1;
        for (double spent = 0; step < path.length() - 1; step++) {
            spent += problem.graph.edgeCost(path[step - 1], path[step]);
            if (spent + problem.costToGoal[path[step]] > problem.best + tolerance) break;
        }
        return step;
    }

    private bool succeedsWithoutEstimates() {
        return isCheapest(aStar(problem.graph, problem.start, problem.goal, function(node) { return 0.0; }));
    }
}

// Ends a test that has passed, so that `fulcrum check --watch` has a search to show.
void replayLatest() {
    if (latestTrial !is null) latestTrial.play(Fault());
}

// Applies every rule. Breadth-first search and Dijkstra are held to stopping early by checkStopsEarly alone, so that
// one small fault does not cost a whole task. Heeding the estimate, though, is what makes the other two what they are.
Trial@ check(Algorithm algorithm, Problem@ problem) {
    Trial trial(algorithm, problem);
    trial.checkLegal();
    trial.checkBest();
    if (algorithm == IdaStar) trial.checkDepthFirst();
    if (algorithm == AStar || algorithm == IdaStar) trial.checkReach();
    trial.checkRepeats();
    return trial;
}

void checkStopsEarly(Algorithm algorithm, Problem@ problem) {
    check(algorithm, problem).checkReach();
}

// The start as the goal, and goals out of reach. An ordinary problem goes with them, as giving up is not a search.
void checkSpecialCases(Algorithm algorithm, int size) {
    for (int nodes = 5; nodes <= max(size, 5); nodes++) {
        check(algorithm, networkWithStartAsGoal(nodes));
        check(algorithm, randomNetwork(nodes, isReachable: false));
        check(algorithm, randomNetwork(nodes));
    }
    if (algorithm != IdaStar) check(algorithm, randomGrid(size, isWeighted: true, isReachable: false));
}

// Smallest first, so that the one that fails is easy to read.
void checkNetworks(Algorithm algorithm, int size) {
    for (int nodes = 5; nodes <= max(size, 5); nodes++) {
        for (int i = 0; i < 3; i++) check(algorithm, randomNetwork(nodes));
    }
}

void checkGrids(Algorithm algorithm, int size) {
    for (int width = 6; width <= max(size, 6); width += 2) check(algorithm, randomGrid(width, isWeighted: true));
}

void checkScatteredEstimates(Algorithm algorithm, int size) {
    for (int nodes = 5; nodes <= max(size, 5); nodes++) {
        Problem@ problem = randomNetwork(nodes);
        problem.scatterEstimates();
        check(algorithm, problem);
    }
}
