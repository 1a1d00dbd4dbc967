// Written from the handout alone. The frontier holds objects that link to their parents, IDA* is a class, and the
// landmarks are the open cells nearest to eight points round the edge of the map.

// One way of reaching a node.
class Route {
    int node;
    double cost;
    Route@ parent;

    Route(int node, double cost, Route@ parent) {
        this.node = node;
        this.cost = cost;
        @this.parent = parent;
    }
}

array<int> nodesOf(Route@ route) {
    array<int> path;
    while (route !is null) {
        path.insertLast(route.node);
        @route = route.parent;
    }
    path.reverse();
    return path;
}

array<int> breadthFirst(nav::Graph@ graph, int start, int goal) {
    array<bool> seen(graph.nodeCount, false);
    Queue<Route@> waiting;
    seen[start] = true;
    waiting.push(Route(start, 0, null));
    while (!waiting.isEmpty()) {
        Route@ route = waiting.pop();
        if (route.node == goal) return nodesOf(route);
        array<nav::Edge>@ edges = graph.edgesFrom(route.node);
        for (int i = 0; i < edges.length(); i++) {
            nav::Edge edge = edges[i];
            if (seen[edge.to]) continue;
            seen[edge.to] = true;
            waiting.push(Route(edge.to, route.cost + 1, route));
        }
    }
    return array<int>();
}

// Returns the route to the goal, or null. Leaves the least known cost of each node in `best`.
Route@ bestFirst(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate, array<double>@ best) {
    PriorityQueue<Route@> frontier;
    best[start] = 0;
    frontier.push(Route(start, 0, null), estimate(start));
    while (!frontier.isEmpty()) {
        Route@ route = frontier.pop();
        if (route.cost > best[route.node]) continue;
        if (route.node == goal) return route;
        array<nav::Edge>@ edges = graph.edgesFrom(route.node);
        for (int i = 0; i < edges.length(); i++) {
            nav::Edge edge = edges[i];
            double cost = route.cost + edge.cost;
            if (cost >= best[edge.to]) continue;
            best[edge.to] = cost;
            frontier.push(Route(edge.to, cost, route), cost + estimate(edge.to));
        }
    }
    return null;
}

array<int> dijkstra(nav::Graph@ graph, int start, int goal) {
    return aStar(graph, start, goal, function(node) { return 0.0; });
}

array<nav::Edge> gridEdges(nav::Terrain@ terrain, Cell cell) {
    array<nav::Edge> moves;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            Cell next = cell + Cell(dx, dy);
            if (next == cell || !terrain.isOpen(next)) continue;
            if (!terrain.isOpen(cell + Cell(dx, 0)) || !terrain.isOpen(cell + Cell(0, dy))) continue;
            moves.insertLast(nav::Edge(terrain.nodeAt(next), sqrt(dx * dx + dy * dy) * terrain.cost(next)));
        }
    }
    return moves;
}

double octile(Cell from, Cell to) {
    int dx = abs(from.x - to.x);
    int dy = abs(from.y - to.y);
    return max(dx, dy) + (sqrt(2) - 1) * min(dx, dy);
}

array<int> aStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    array<double> best(graph.nodeCount, INF);
    return nodesOf(bestFirst(graph, start, goal, estimate, best));
}

// One round of IDA*.
class Round {
    nav::Graph@ graph;
    nav::Heuristic@ estimate;
    int goal;
    double bound;
    double nextBound = INF;
    array<int> path;

    bool reachesGoal(int node, double cost) {
        double total = cost + estimate(node);
        if (total > bound) {
            nextBound = min(nextBound, total);
            return false;
        }
        path.insertLast(node);
        if (node == goal) return true;
        array<nav::Edge>@ edges = graph.edgesFrom(node);
        for (int i = 0; i < edges.length(); i++) {
            nav::Edge edge = edges[i];
            if (!path.contains(edge.to) && reachesGoal(edge.to, cost + edge.cost)) return true;
        }
        path.removeLast();
        return false;
    }
}

array<int> idaStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    double bound = estimate(start);
    while (bound < INF) {
        Round attempt;
        @attempt.graph = graph;
        @attempt.estimate = estimate;
        attempt.goal = goal;
        attempt.bound = bound;
        if (attempt.reachesGoal(start, 0)) return attempt.path;
        bound = attempt.nextBound;
    }
    return array<int>();
}

nav::Terrain@ map;
array<array<double>> landmarkCosts;

int nearestOpenNode(Cell target) {
    int nearest = -1;
    for (int node = 0; node < map.width * map.height; node++) {
        Cell cell = map.cellOf(node);
        if (!map.isOpen(cell)) continue;
        if (nearest < 0 || octile(cell, target) < octile(map.cellOf(nearest), target)) nearest = node;
    }
    return nearest;
}

void prepare(nav::Terrain@ terrain, nav::Graph@ graph) {
    @map = terrain;
    landmarkCosts.clear();
    for (int row = 0; row <= 2; row++) {
        for (int column = 0; column <= 2; column++) {
            if (row == 1 && column == 1) continue;
            int landmark = nearestOpenNode(Cell(column * terrain.width / 2, row * terrain.height / 2));
            array<double> costs(graph.nodeCount, INF);
            bestFirst(graph, landmark, -1, function(node) { return 0.0; }, costs);
            landmarkCosts.insertLast(costs);
        }
    }
}

double estimateCost(Cell from, Cell goal) {
    double bound = octile(from, goal);
    for (int i = 0; i < landmarkCosts.length(); i++) {
        bound = max(bound, landmarkCosts[i][map.nodeAt(goal)] - landmarkCosts[i][map.nodeAt(from)]);
    }
    return bound;
}
