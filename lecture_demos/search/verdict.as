// Checks what a search returned, trusting none of it, and says in words how it did.

#include "solver.as"

class Verdict {
    string outcome; // One word, for the metrics.
    string summary;
    bool isFault = true;
    double cost = INF;      // INF unless the path is legal and joins the start to the goal.
    double cheapest;        // INF when no path exists.
    array<int> legalPart;   // The path, up to its first fault.
    int offendingNode = -1; // Where it went next, if that is on the map.

    // A cost within `tolerance` of `cheapestCost` counts as equal to it.
    Verdict(const Problem@ problem, const Attempt@ attempt, double cheapestCost, double tolerance) {
        cheapest = cheapestCost;
        const Algorithm@ algorithm = attempt.algorithm;
        const string who = attempt.usedSubmission ? algorithm.name + "()" : algorithm.title + " search";
        const string work = text::grouped(attempt.expansionCount) + " expansions";
        if (attempt.ending == postponed) {
            isFault = false;
            conclude("postponed", "Let go to search.");
        } else if (attempt.ending == cutOff) {
            string advice = "Does it expand the same nodes again and again?";
            if (algorithm.repeatsWork()) advice = "Even a correct IDA* needs a nearer goal on a grid.";
            conclude("cut-off", who + " was stopped after " + work + ". " + advice);
        } else if (attempt.ending == failed) {
            conclude("error", who + " stopped at " + attempt.error);
        } else if (attempt.path.isEmpty()) {
            judgeNoPath(who, work, attempt.expansionCount > 0);
        } else {
            const string fault = firstFault(problem, attempt.path);
            if (!fault.isEmpty()) {
                conclude("illegal", "The path from " + who + " " + fault + ".");
                return;
            }
            judgeCost(who, work, algorithm.promisesCheapest, tolerance);
            if (algorithm.name == "breadthFirst") judgeSteps(who, problem.fewestSteps());
        }
    }

    private void conclude(const string&in word, const string&in sentence) {
        outcome = word;
        summary = sentence;
    }

    private void judgeNoPath(const string&in who, const string&in work, bool hasSearched) {
        isFault = isFinite(cheapest);
        if (!isFault) {
            conclude("unreachable", "No path exists, and " + who + " says so after " + work + ".");
        } else if (hasSearched) {
            conclude("no-path", who + " returned no path after " + work + ", but there is one.");
        } else {
            conclude("no-path", who + " returned no path and expanded nothing. Is it still to be written?");
        }
    }

    private void judgeCost(const string&in who, const string&in work, bool promisesCheapest, double tolerance) {
        const string costs = "costs " + text::fixed(cost, 2);
        if (abs(cost - cheapest) <= tolerance) {
            isFault = false;
            conclude("cheapest", who + " found a cheapest path, which " + costs + ", in " + work + ".");
        } else if (cost < cheapest) {
            conclude("cheaper", "The path is legal and " + costs + ", below the published " + text::fixed(cheapest, 2) +
                                    ". Is the scenario for this map?");
        } else {
            isFault = promisesCheapest;
            conclude("dearer", "The path from " + who + " " + costs + ", but the cheapest costs " +
                                   text::fixed(cheapest, 2) + (isFault ? ". It should have found that one." : "."));
        }
    }

    private void judgeSteps(const string&in who, int fewest) {
        const int steps = legalPart.length() - 1;
        if (steps == fewest) return;
        isFault = true;
        conclude("more-steps", "The path from " + who + " takes " + steps + " steps, but " + fewest + " are enough.");
    }

    // Empty for a legal path, whose cost it then keeps.
    private string firstFault(const Problem@ problem, const array<int>&in path) {
        const nav::Terrain@ terrain = problem.terrain;
        double total = 0;
        for (int i = 0; i < path.length(); i++) {
            const int node = path[i];
            if (node < 0 || node >= problem.graph.nodeCount) {
                return "has " + node + " at index " + i + ", but nodes run from 0 to " + (problem.graph.nodeCount - 1);
            }
            if (i > 0) total += problem.graph.edgeCost(path[i - 1], node);
            if (i == 0 && node != problem.start) {
                offendingNode = node;
                if (node == problem.goal) return "begins at the goal, not at the start. It may need reversing";
                return "begins at " + terrain.cellOf(node) + ", not at the start, " + terrain.cellOf(problem.start);
            }
            if (!isFinite(total)) {
                offendingNode = node;
                return "steps from " + terrain.cellOf(path[i - 1]) + " to " + terrain.cellOf(node) +
                       ", and no edge joins them";
            }
            legalPart.insertLast(node);
        }
        if (legalPart.last() != problem.goal) {
            return "ends at " + terrain.cellOf(legalPart.last()) + ", not at the goal, " + terrain.cellOf(problem.goal);
        }
        cost = total;
        return "";
    }
}

string costText(double cost, int decimals) {
    return isFinite(cost) ? text::fixed(cost, decimals) : "none";
}

// Fills a row of the metrics, and leaves it open for more. `length` is blank without a legal path.
void recordSearch(const Problem@ problem, const Attempt@ attempt, const Verdict@ verdict) {
    recordCell("start", problem.terrain.cellOf(problem.start));
    recordCell("goal", problem.terrain.cellOf(problem.goal));
    metrics::record("algorithm", attempt.algorithm.name);
    metrics::record("solver", attempt.usedSubmission ? "submission" : "native");
    metrics::record("outcome", verdict.outcome);
    metrics::record("expansions", attempt.expansionCount);
    recordCost("length", verdict.cost);
}

void recordCell(const string&in name, const Cell&in cell) {
    metrics::record(name + "_x", cell.x);
    metrics::record(name + "_y", cell.y);
}

void recordCost(const string&in column, double cost) {
    if (isFinite(cost)) {
        metrics::record(column, cost);
    } else {
        metrics::record(column, "");
    }
}
