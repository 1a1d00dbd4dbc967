// Problems on graphs that are not grids. Costs are multiples of a quarter, so that their sums are exact.
#include "network_board.as"

class Link {
    int from;
    int to;
    double cost;

    Link(int from, int to, double cost) {
        this.from = from;
        this.to = to;
        this.cost = cost;
    }
}

class NetworkProblem : Problem {
    Shape shape = Ring;
    array<int> order; // The nodes as they were made, before any shuffling.
    private array<Link@> links;

    NetworkProblem(int nodeCount, const array<Link@>&in links, int start, int goal) {
        this.links = links;
        nav::Network network;
        for (int node = 0; node < nodeCount; node++) order.insertLast(network.addNode());
        for (int i = 0; i < links.length(); i++) network.addEdge(links[i].from, links[i].to, links[i].cost);
        pose(network.toGraph(), start, goal);
        // A fraction of the true cost is consistent, and stays so when it is capped.
        double fraction = random::between(8, 14) / 16.0;
        double cap = isFinite(best) ? best : 8.0;
        for (int node = 0; node < nodeCount; node++) estimates[node] = fraction * min(costToGoal[node], cap);
    }

    Board@ board(bool withEstimates) override {
        return NetworkBoard(this, shape, order, withEstimates);
    }

    string picture(bool withEstimates) const override {
        const int mostShown = 16;
        array<string> exits(graph.nodeCount);
        for (int i = 0; i < links.length(); i++) {
            exits[links[i].from] += "  to " + links[i].to + " for " + show(links[i].cost) + ";";
        }
        string lines = "from node " + start + " to node " + goal;
        for (int node = 0; node < min(graph.nodeCount, mostShown); node++) {
            lines += "\n" + nameOf(node) + (withEstimates ? " (estimate " + show(estimates[node]) + "):" : ":");
            lines += exits[node].isEmpty() ? "  no way out" : exits[node].substr(0, exits[node].length() - 1);
        }
        return graph.nodeCount > mostShown ? lines + "\nand " + (graph.nodeCount - mostShown) + " more nodes" : lines;
    }
}

// From the first node to the last. Each edge is {from, to, cost}.
Problem@ listedNetwork(int nodeCount, const array<array<double>>&in edges) {
    array<Link@> links;
    for (int i = 0; i < edges.length(); i++) links.insertLast(Link(int(edges[i][0]), int(edges[i][1]), edges[i][2]));
    return NetworkProblem(nodeCount, links, 0, nodeCount - 1);
}

// Numbers the nodes afresh and mixes up the edges, so that neither order gives anything away.
NetworkProblem@ shuffledNetwork(int nodeCount, array<Link@>@ links, int start, int goal) {
    array<int> number(nodeCount);
    for (int node = 0; node < nodeCount; node++) number[node] = node;
    number.shuffle();
    for (int i = 0; i < links.length(); i++) {
        @links[i] = Link(number[links[i].from], number[links[i].to], links[i].cost);
    }
    links.shuffle();
    NetworkProblem problem(nodeCount, links, number[start], number[goal]);
    problem.order = number;
    return problem;
}

double randomCost() {
    return random::between(1, 36) / 4.0;
}

// Two or three edges from each node to nodes with nearby numbers, so that paths are long. Some edges cost nothing,
// lead back to their own node or have the same ends as another.
array<Link@>@ tangle(int nodeCount) {
    array<Link@> links;
    for (int from = 0; from < nodeCount; from++) {
        for (int left = random::between(2, 3); left > 0; left--) {
            int to = random::between(max(0, from - 3), min(nodeCount - 1, from + 4));
            bool isFree = random::chance(0.08);
            links.insertLast(Link(from, to, isFree ? 0.0 : randomCost()));
            if (isFree) links.insertLast(Link(to, from, 0));
        }
    }
    return links;
}

Problem@ randomNetwork(int size, bool isReachable = true) {
    int nodeCount = max(size, 5);
    Problem@ problem;
    do {
        @problem = shuffledNetwork(nodeCount, tangle(nodeCount), nodeCount / 4, nodeCount - 1);
    } while (isFinite(problem.best) != isReachable);
    return problem;
}

Problem@ networkWithStartAsGoal(int size) {
    int nodeCount = max(size, 2);
    return shuffledNetwork(nodeCount, tangle(nodeCount), 0, 0);
}

// Each node has one way in, so the order of expansions shows plainly whether a search is depth first.
Problem@ randomTree(int size) {
    int nodeCount = max(size, 7);
    array<Link@> links;
    for (int node = 1; node < nodeCount; node++) links.insertLast(Link((node - 1) / 2, node, randomCost()));
    NetworkProblem@ problem = shuffledNetwork(nodeCount, links, 0, random::between(nodeCount / 2, nodeCount - 1));
    problem.shape = Tree;
    problem.estimates = array<double>(nodeCount); // Better ones would lead straight down the right branch.
    return problem;
}

// A row of diamonds. In each, a high but admissible estimate hides the cheap side until the junction after it has been
// expanded by way of the dear side, and a bypass costs something between the two.
Problem@ reopeningTrap(int diamonds) {
    array<Link@> links;
    int goal = 4 * max(diamonds, 1);
    for (int first = 0; first < goal; first += 4) {
        double half = random::between(1, 3);
        double extra = random::between(2, 4);
        double onward = extra + random::between(1, 5);
        links.insertLast(Link(first, first + 1, half));
        links.insertLast(Link(first + 1, first + 3, half));
        links.insertLast(Link(first, first + 2, half));
        links.insertLast(Link(first + 2, first + 3, half + extra));
        links.insertLast(Link(first + 3, first + 4, onward));
        links.insertLast(Link(first, first + 4, 2 * half + onward + 1));
    }
    NetworkProblem problem(goal + 1, links, 0, goal);
    problem.shape = Diamonds;
    problem.isConsistent = false;
    for (int node = 0; node < goal; node++) problem.estimates[node] = node % 4 == 1 ? problem.costToGoal[node] : 0.0;
    return problem;
}
