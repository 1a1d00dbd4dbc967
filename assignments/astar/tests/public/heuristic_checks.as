// Judges the student's own heuristic: its budgets, its admissibility, and the work that it leaves for A*.
#include "heuristic_replay.as"
#include "trial.as"

import void prepare(nav::Terrain@ terrain, nav::Graph@ graph) from "submission";
import double estimateCost(Cell from, Cell goal) from "submission";

const int prepareSteps = 1000000;
const int estimateSteps = 200;
const int mapWidth = 42;
const int goalsPerMap = 8;
const int startsPerGoal = 6;

// Shares of the nodes that Dijkstra's algorithm must expand.
const double usefulShare = 0.85;
const double noCreditShare = 0.50;
const double fullCreditShare = 0.10;

// Weighted terrain in which every open cell can be reached from every other.
nav::Terrain@ connectedTerrain(int width) {
    nav::Terrain@ terrain;
    for (int reached = 0; terrain is null || reached < terrain.width * terrain.height * 0.7;) {
        @terrain = randomTerrain(width, isWeighted: true);
        Cell centre(terrain.width / 2, terrain.height / 2);
        array<double>@ costs = nav::costsTo(terrain.toGraph(), terrain.nodeAt(centre));
        reached = 0;
        for (int node = 0; node < costs.length(); node++) {
            if (isFinite(costs[node])) reached++;
            else terrain.setCost(terrain.cellOf(node), INF);
        }
    }
    return terrain;
}

void prepareFor(nav::Terrain@ terrain) {
    test::picture(panels({symbolsOf(terrain)}, {"the map"}));
    nav::Graph@ graph = terrain.toGraph();
    showMap(terrain, "It has not returned");
    int64 before = test::stepsUsed();
    prepare(terrain, graph);
    int64 steps = test::stepsUsed() - before;
    showMap(terrain, "It took " + text::grouped(steps) + " steps");
    test::expectAtMost(steps, prepareSteps, "slow-prepare",
                       "prepare took " + text::grouped(steps) + " steps and may take " + text::grouped(prepareSteps));
}

double askEstimate(GridProblem@ problem, Cell from, Cell goal) {
    int64 before = test::stepsUsed();
    double estimate = estimateCost(from, goal);
    int64 steps = test::stepsUsed() - before;
    if (steps <= estimateSteps && !isNaN(estimate) && estimate >= -tolerance) return estimate;
    string subject = "your estimate from " + from + " to " + goal;
    string fault = steps > estimateSteps ? "took " + text::grouped(steps) + " steps" : "says " + show(estimate, 7);
    showEstimate(problem, Fault(fault, problem.terrain.nodeAt(from)), "From S it " + fault);
    test::expectAtMost(steps, estimateSteps, "slow-estimate",
                       subject + " took " + text::grouped(steps) + " steps and may take " + estimateSteps);
    test::fail("bad-estimate", subject + " is " + show(estimate, 7));
    return estimate;
}

// Replaces a problem's estimates with the student's.
void collectEstimates(GridProblem@ problem) {
    nav::Terrain@ terrain = problem.terrain;
    Cell goal = terrain.cellOf(problem.goal);
    Cell start = terrain.cellOf(problem.start);
    double firstAnswer = askEstimate(problem, start, goal);
    problem.isConsistent = false;
    for (int node = 0; node < problem.graph.nodeCount; node++) {
        Cell cell = terrain.cellOf(node);
        problem.estimates[node] = terrain.isOpen(cell) ? askEstimate(problem, cell, goal) : 0.0;
    }
    double lastAnswer = askEstimate(problem, start, goal);
    if (lastAnswer != firstAnswer && abs(lastAnswer - firstAnswer) > tolerance) {
        showEstimate(problem, Fault("changes", problem.start), show(firstAnswer, 4) + ", then " + show(lastAnswer, 4));
    }
    test::expectNear(lastAnswer, firstAnswer, tolerance, "changing-estimate",
                     "your estimate from " + start + " to " + goal + " was " + firstAnswer + " and then " + lastAnswer);
}

// The nodes whose estimate is too high, the worst first.
array<int> overestimated(Problem@ problem) {
    array<int> nodes;
    double worst = 0;
    for (int node = 0; node < problem.graph.nodeCount; node++) {
        if (!isFinite(problem.costToGoal[node])) continue;
        double excess = problem.estimates[node] - problem.costToGoal[node];
        if (excess <= tolerance) continue;
        nodes.insertAt(excess > worst ? 0 : nodes.length(), node);
        worst = max(worst, excess);
    }
    return nodes;
}

string overestimateInWords(Problem@ problem, int node) {
    int decimals = decimalsFor(problem.estimates[node], problem.costToGoal[node]);
    return "your heuristic overestimates at " + problem.nameOf(node) + ": it says " +
           show(problem.estimates[node], decimals) + ", and the goal at " + problem.nameOf(problem.goal) +
           " can be reached for " + show(problem.costToGoal[node], decimals);
}

// Marks one of the nodes whose estimate is too high, and tints them all.
Fault@ overestimateAt(Problem@ problem, int node, const array<int>&in nodes) {
    int decimals = decimalsFor(problem.estimates[node], problem.costToGoal[node]);
    Fault fault(show(problem.estimates[node], decimals) + " > " + show(problem.costToGoal[node], decimals), node);
    fault.region = nodes;
    fault.regionMeaning = "Estimate too high";
    return fault;
}

void checkAdmissible(GridProblem@ problem) {
    array<int> nodes = overestimated(problem);
    if (nodes.isEmpty()) return;
    Grid<string>@ symbols = symbolsOf(problem.terrain);
    symbols[problem.terrain.cellOf(problem.goal)] = "G";
    for (int i = 0; i < nodes.length(); i++) symbols[problem.terrain.cellOf(nodes[i])] = i == 0 ? "@" : "!";
    test::picture(panels({symbolsOf(problem.terrain), symbols}, {"the map", "! too high, @ the most so"}));
    showEstimate(problem, overestimateAt(problem, nodes[0], nodes),
                 "Too high at " + nodes.length() + (nodes.length() == 1 ? " cell" : " cells, and most at S"));
    test::fail("overestimates", overestimateInWords(problem, nodes[0]));
}

// A correct A* can miss the best path only if an estimate on that very path is too high.
void blameHeuristic(Trial@ trial, Problem@ problem) {
    array<int>@ bestPath = problem.explored(nav::dijkstra).pathTo(problem.goal);
    array<int> nodes = overestimated(problem);
    for (int i = 0; i < nodes.length(); i++) {
        if (!bestPath.contains(nodes[i])) continue;
        trial.failPath("overestimates", trial.costsInWords() + "; " + overestimateInWords(problem, nodes[i]),
                       overestimateAt(problem, nodes[i], nodes));
    }
}

// The student's A* with the student's heuristic. A dear path is blamed on whichever of the two is at fault.
void checkTogether(int size) {
    for (int width = 8; width <= max(size, 8); width += 4) {
        nav::Terrain@ terrain = connectedTerrain(width);
        prepareFor(terrain);
        for (int i = 0; i < 4; i++) {
            GridProblem problem(terrain, randomOpenCell(terrain), randomOpenCell(terrain));
            collectEstimates(problem);
            Trial trial(AStar, problem);
            trial.checkLegal();
            if (!trial.foundCheapest()) blameHeuristic(trial, problem);
            trial.checkBest();
        }
    }
}

// Counts the nodes whose cost from the start plus estimate is less than the best path costs. However it breaks ties,
// A* with a consistent heuristic must expand those; with no heuristic they are the ones that Dijkstra must.
class Workload {
    private int withHeuristic;
    private int without;
    private GridProblem@ hardest; // The query that leaves the most to expand.
    private int hardestStart;
    private array<int> hardestForced;

    Workload(int maps, int width) {
        for (int map = 0; map < maps; map++) {
            nav::Terrain@ terrain = connectedTerrain(width);
            prepareFor(terrain);
            for (int i = 0; i < goalsPerMap; i++) {
                GridProblem problem(terrain, randomOpenCell(terrain), randomOpenCell(terrain));
                collectEstimates(problem);
                checkAdmissible(problem);
                for (int j = 0; j < startsPerGoal; j++) {
                    problem.start = terrain.nodeAt(randomOpenCell(terrain));
                    array<int> forced = count(problem);
                    if (hardest !is null && forced.length() <= hardestForced.length()) continue;
                    @hardest = problem;
                    hardestStart = problem.start;
                    hardestForced = forced;
                }
            }
        }
        hardest.start = hardestStart;
        test::picture(pictureOf(hardest, hardestForced));
    }

    void play(double allowedShare) {
        showWorkload(hardest, hardestForced, share(), allowedShare);
    }

    double share() const {
        return double(withHeuristic) / without;
    }

    string inWords() const {
        return "with your heuristic A* must expand " + text::grouped(withHeuristic) + " nodes, which is " +
               text::fixed(100 * share(), 1) + "% of Dijkstra's " + text::grouped(without);
    }

    private array<int> count(Problem@ problem) {
        nav::Search@ oracle = problem.explored(nav::dijkstra);
        double limit = problem.costToGoal[problem.start] - tolerance;
        array<int> forced;
        for (int node = 0, nodes = problem.graph.nodeCount; node < nodes; node++) {
            double cost = oracle.costTo(node);
            if (cost >= limit) continue;
            without++;
            if (cost + problem.estimates[node] < limit) forced.insertLast(node);
        }
        withHeuristic += forced.length();
        return forced;
    }

    private string pictureOf(GridProblem@ problem, const array<int>&in forced) const {
        return panels({problem.marked(forced, "o")}, {"your hardest query, from S to G: A* must expand each o"});
    }
}

// In both of these, the shares are set for maps of mapWidth. A narrower one serves to show any other fault plainly.
void checkUseful(int maps, int width) {
    Workload work(maps, width);
    if (width < mapWidth) return;
    work.play(usefulShare);
    test::expectAtMost(work.share(), usefulShare, "weak-heuristic",
                       work.inWords() + "; this test allows " + show(100 * usefulShare) + "%");
}

void scoreHeuristic(int maps, int width) {
    Workload work(maps, width);
    if (width < mapWidth) return;
    work.play(fullCreditShare);
    test::credit((noCreditShare - work.share()) / (noCreditShare - fullCreditShare), "weak-heuristic",
                 work.inWords() + "; credit begins at " + show(100 * noCreditShare) + "% and is full at " +
                     show(100 * fullCreditShare) + "%");
}
