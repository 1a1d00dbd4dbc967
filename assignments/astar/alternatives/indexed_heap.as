// A hand-written heap with decrease-key, a goal test on generation in breadth-first search, IDA* without recursion,
// and eight landmarks on the border that are used in both directions.

array<int> trace(const array<int>&in before, int start, int goal) {
    array<int> path = {goal};
    while (path[0] != start) path.insertAt(0, before[path[0]]);
    return path;
}

array<int> breadthFirst(nav::Graph@ graph, int start, int goal) {
    if (start == goal) return array<int>(1, start);
    array<int> before(graph.nodeCount, -1);
    before[start] = start;
    array<int> order = {start};
    for (int head = 0; head < order.length(); head++) {
        array<nav::Edge>@ ways = graph.edgesFrom(order[head]);
        for (int i = ways.length() - 1; i >= 0; i--) {
            if (before[ways[i].to] != -1) continue;
            before[ways[i].to] = order[head];
            if (ways[i].to == goal) return trace(before, start, goal);
            order.insertLast(ways[i].to);
        }
    }
    return array<int>();
}

class Heap {
    array<int> nodes;
    private array<int> place;
    private array<double> key;

    Heap(int nodeCount) {
        place = array<int>(nodeCount, -1);
        key.resize(nodeCount);
    }

    // Adds a node, or moves it up. The newest wins a tie.
    void lower(int node, double newKey) {
        key[node] = newKey;
        int at = place[node];
        if (at == -1) {
            at = nodes.length();
            nodes.insertLast(node);
        }
        for (; at > 0 && key[nodes[(at - 1) / 2]] >= newKey; at = (at - 1) / 2) put(nodes[(at - 1) / 2], at);
        put(node, at);
    }

    int takeLeast() {
        int least = nodes[0];
        int moved = nodes.last();
        nodes.removeLast();
        int count = nodes.length();
        int at = 0;
        for (int child = 1; child < count; child = 2 * at + 1) {
            if (child + 1 < count && key[nodes[child + 1]] < key[nodes[child]]) child++;
            if (key[nodes[child]] >= key[moved]) break;
            put(nodes[child], at);
            at = child;
        }
        if (count > 0) put(moved, at);
        place[least] = -1;
        return least;
    }

    private void put(int node, int at) {
        nodes[at] = node;
        place[node] = at;
    }
}

// Fills `before` and returns the costs from the start. The estimate may be null.
array<double> settle(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate, array<int>@ before) {
    array<double> g(graph.nodeCount, INF);
    Heap open(graph.nodeCount);
    g[start] = 0;
    open.lower(start, 0);
    while (!open.nodes.isEmpty() && open.nodes[0] != goal) {
        int current = open.takeLeast();
        array<nav::Edge>@ ways = graph.edgesFrom(current);
        for (int i = 0; i < ways.length(); i++) {
            nav::Edge way = ways[i];
            if (g[current] + way.cost >= g[way.to]) continue;
            g[way.to] = g[current] + way.cost;
            before[way.to] = current;
            open.lower(way.to, g[way.to] + (estimate is null ? 0.0 : estimate(way.to)));
        }
    }
    return g;
}

array<int> aStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    array<int> before(graph.nodeCount);
    if (settle(graph, start, goal, estimate, before)[goal] == INF) return array<int>();
    return trace(before, start, goal);
}

array<int> dijkstra(nav::Graph@ graph, int start, int goal) {
    return aStar(graph, start, goal, null);
}

array<nav::Edge> gridEdges(nav::Terrain@ terrain, Cell cell) {
    array<Cell> sides = {Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1)};
    array<nav::Edge> result;
    for (int i = 0; i < 4; i++) {
        Cell side = cell + sides[i];
        if (!terrain.isOpen(side)) continue;
        result.insertLast(nav::Edge(terrain.nodeAt(side), terrain.cost(side)));
        Cell turn = sides[(i + 1) % 4];
        if (terrain.isOpen(cell + turn) && terrain.isOpen(side + turn)) {
            result.insertLast(nav::Edge(terrain.nodeAt(side + turn), sqrt(2) * terrain.cost(side + turn)));
        }
    }
    return result;
}

double octile(Cell from, Cell to) {
    Cell gap = to - from;
    return max(abs(gap.x), abs(gap.y)) + (sqrt(2) - 1) * min(abs(gap.x), abs(gap.y));
}

class Frame {
    double g;
    int nextEdge;
}

// Reads a node's edges again each time that it comes back to it, and begins with a bound of 0.
array<int> idaStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    for (double limit = 0; limit < INF;) {
        double exceeded = INF;
        array<int> route = {start};
        array<Frame> frames(1);
        while (!route.isEmpty()) {
            if (route.last() == goal) return route;
            array<nav::Edge>@ ways = graph.edgesFrom(route.last());
            if (frames.last().nextEdge == ways.length()) {
                route.removeLast();
                frames.removeLast();
                continue;
            }
            nav::Edge way = ways[frames.last().nextEdge++];
            if (route.contains(way.to)) continue;
            Frame frame;
            frame.g = frames.last().g + way.cost;
            double f = frame.g + estimate(way.to);
            if (f > limit) {
                exceeded = min(exceeded, f);
            } else {
                route.insertLast(way.to);
                frames.insertLast(frame);
            }
        }
        limit = exceeded;
    }
    return array<int>();
}

int columns;
array<array<double>> outward;
array<array<double>> inward;

nav::Graph@ reversed(nav::Graph@ graph) {
    nav::Network network;
    while (network.nodeCount < graph.nodeCount) network.addNode();
    for (int from = 0; from < graph.nodeCount; from++) {
        array<nav::Edge>@ ways = graph.edgesFrom(from);
        for (int i = 0; i < ways.length(); i++) network.addEdge(ways[i].to, from, ways[i].cost);
    }
    return network.toGraph();
}

int openNodeNearest(nav::Terrain@ terrain, Cell wanted) {
    int nearest;
    double least = INF;
    for (int node = 0; node < terrain.width * terrain.height; node++) {
        Cell cell = terrain.cellOf(node);
        if (!terrain.isOpen(cell) || octile(cell, wanted) >= least) continue;
        least = octile(cell, wanted);
        nearest = node;
    }
    return nearest;
}

void prepare(nav::Terrain@ terrain, nav::Graph@ graph) {
    columns = terrain.width;
    outward.clear();
    inward.clear();
    nav::Graph@ backward = reversed(graph);
    array<int> unused(graph.nodeCount);
    for (int i = 0; i < 9; i++) {
        if (i == 4) continue;
        int landmark = openNodeNearest(terrain, Cell(i % 3 * terrain.width / 2, i / 3 * terrain.height / 2));
        outward.insertLast(settle(graph, landmark, -1, null, unused));
        inward.insertLast(settle(backward, landmark, -1, null, unused));
    }
}

double estimateCost(Cell from, Cell goal) {
    int a = from.y * columns + from.x;
    int b = goal.y * columns + goal.x;
    double bound = 0;
    for (int i = 0; i < outward.length(); i++) {
        bound = max(bound, max(outward[i][b] - outward[i][a], inward[i][a] - inward[i][b]));
    }
    return bound;
}
