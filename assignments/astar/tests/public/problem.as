// A question to put to a search, with what is needed to judge the answer and to describe it.
#include "replay.as"

// Wide enough for single-precision sums, and narrower than any real difference between two paths in these tests.
const double tolerance = 1e-4;

// With up to `decimals` decimals and no trailing zeros.
string show(double number, int decimals = 2) {
    if (!(abs(number) < 1e12)) return "" + number;
    string digits = text::fixed(number, decimals);
    while (digits.endsWith("0")) digits = digits.substr(0, digits.length() - 1);
    return digits.endsWith(".") ? digits.substr(0, digits.length() - 1) : digits;
}

// Enough decimals to tell two numbers apart.
int decimalsFor(double a, double b) {
    return abs(a - b) >= 0.02 ? 2 : 7;
}

abstract class Problem {
    nav::Graph@ graph;
    int start;
    int goal;
    double best;              // What the cheapest path costs, or INF.
    array<double> costToGoal; // By node.
    array<double> estimates;  // By node. A* and IDA* are given these.
    bool isConsistent = true;

    void pose(nav::Graph@ graph, int start, int goal) {
        @this.graph = graph;
        this.start = start;
        this.goal = goal;
        costToGoal = nav::costsTo(graph, goal);
        best = costToGoal[start];
        estimates = array<double>(graph.nodeCount);
    }

    bool isNode(int node) const {
        return node >= 0 && node < graph.nodeCount;
    }

    double estimate(int node) {
        if (!isNode(node)) {
            test::fail("bad-node",
                       "you called estimate(" + node + "), but the nodes are 0 to " + (graph.nodeCount - 1));
        }
        return estimates[node];
    }

    // Makes the estimates inconsistent: each is either exact or 0.
    void scatterEstimates() {
        isConsistent = false;
        for (int node = 0; node < graph.nodeCount; node++) {
            estimates[node] = isFinite(costToGoal[node]) && random::chance(0.4) ? costToGoal[node] : 0.0;
        }
    }

    // The engine's search from the start, run until it has reached all that it can.
    nav::Search@ explored(nav::Strategy strategy) const {
        nav::Search search(graph, start, -1, strategy);
        search.run();
        return search;
    }

    string nameOf(int node) const {
        return "node " + node;
    }

    // For a replay.
    Board@ board(bool withEstimates) {
        return null;
    }

    string picture(bool withEstimates) const {
        return "";
    }

    // The picture, with a submission's path beside a right one.
    string comparison(const array<int>&in yours, const array<int>&in right, bool withEstimates) const {
        return picture(withEstimates) + "\nyour path:   " + listed(yours) + "\na best path: " + listed(right);
    }

    // The picture, with the nodes that were expanded and, among them, those that should not have been.
    string workPicture(const array<int>&in expanded, const array<int>&in needless, bool withEstimates) const {
        return picture(withEstimates) + "\nyou expanded: " + listed(expanded);
    }

    protected string shortNameOf(int node) const {
        return "" + node;
    }

    private string listed(const array<int>&in nodes) const {
        const int mostShown = 24;
        array<string> names;
        for (int i = 0; i < min(nodes.length(), mostShown); i++) {
            names.insertLast(isNode(nodes[i]) ? shortNameOf(nodes[i]) : "" + nodes[i]);
        }
        if (nodes.length() > mostShown) names.insertLast("...");
        return nodes.isEmpty() ? "(empty)" : text::join(names, " ");
    }
}
