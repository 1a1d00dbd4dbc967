// Correct but casual: whole paths in the queue, Dijkstra by scanning a list, A* that expands its stale entries and
// asks for edges inside the loop, IDA* with a table of best costs, and many landmarks placed at random.

array<int> breadthFirst(nav::Graph@ graph, int start, int goal) {
    Queue<array<int>> paths;
    Set<int> done;
    paths.push(array<int>(1, start));
    while (!paths.isEmpty()) {
        array<int> path = paths.pop();
        if (path.last() == goal) return path;
        if (!done.insert(path.last())) continue;
        array<nav::Edge>@ onward = graph.edgesFrom(path.last());
        for (int i = 0; i < onward.length(); i++) {
            array<int> longer = path;
            longer.insertLast(onward[i].to);
            paths.push(longer);
        }
    }
    return array<int>();
}

array<int> pathFrom(Dictionary<int, int>@ cameFrom, int node) {
    array<int> path;
    if (cameFrom.contains(node)) path = pathFrom(cameFrom, cameFrom[node]);
    path.insertLast(node);
    return path;
}

array<int> dijkstra(nav::Graph@ graph, int start, int goal) {
    array<double> distance(graph.nodeCount, INF);
    Dictionary<int, int> cameFrom;
    array<int> remaining;
    for (int node = 0; node < graph.nodeCount; node++) remaining.insertLast(node);
    distance[start] = 0;
    while (true) {
        int pick = 0;
        for (int i = 1; i < remaining.length(); i++) {
            if (distance[remaining[i]] <= distance[remaining[pick]]) pick = i;
        }
        int nearest = remaining[pick];
        remaining.removeAt(pick);
        array<nav::Edge>@ onward = graph.edgesFrom(nearest);
        for (int i = 0; i < onward.length(); i++) {
            if (distance[nearest] + onward[i].cost >= distance[onward[i].to]) continue;
            distance[onward[i].to] = distance[nearest] + onward[i].cost;
            cameFrom[onward[i].to] = nearest;
        }
        if (nearest == goal) break;
    }
    return distance[goal] < INF ? pathFrom(cameFrom, goal) : array<int>();
}

array<nav::Edge> gridEdges(nav::Terrain@ terrain, Cell cell) {
    array<nav::Edge> found;
    for (int x = cell.x + 1; x >= cell.x - 1; x--) {
        for (int y = cell.y + 1; y >= cell.y - 1; y--) {
            double length = Vec2(x - cell.x, y - cell.y).length();
            bool isClear = terrain.isOpen(Cell(x, y)) && terrain.isOpen(Cell(x, cell.y)) &&
                           terrain.isOpen(Cell(cell.x, y));
            if (length == 0 || !isClear) continue;
            found.insertLast(nav::Edge(y * terrain.width + x, length * terrain.cost(Cell(x, y))));
        }
    }
    return found;
}

double octile(Cell from, Cell to) {
    double dx = abs(from.x - to.x);
    double dy = abs(from.y - to.y);
    return dx + dy - (2 - sqrt(2)) * min(dx, dy);
}

array<int> aStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    Dictionary<int, double> soFar;
    Dictionary<int, int> cameFrom;
    PriorityQueue<int> open;
    soFar[start] = 0;
    open.push(start, 0);
    while (!open.isEmpty()) {
        int current = open.pop();
        if (current == goal) return pathFrom(cameFrom, goal);
        for (int i = 0; i < graph.edgesFrom(current).length(); i++) {
            nav::Edge edge = graph.edgesFrom(current)[i];
            double offer = soFar[current] + edge.cost;
            if (offer >= soFar.get(edge.to, INF)) continue;
            soFar[edge.to] = offer;
            cameFrom[edge.to] = current;
            open.push(edge.to, offer + estimate(edge.to), random::uniform());
        }
    }
    return array<int>();
}

array<double> cheapestVisit;
array<int> found;

// Returns the least f beyond the limit. On reaching the goal it fills `found` on the way back up.
double probe(nav::Graph@ graph, int node, int goal, nav::Heuristic@ estimate, double g, double limit) {
    if (g >= cheapestVisit[node]) return INF;
    if (g + estimate(node) > limit) return g + estimate(node);
    cheapestVisit[node] = g;
    double least = INF;
    if (node != goal) {
        array<nav::Edge>@ onward = graph.edgesFrom(node);
        for (int i = onward.length() - 1; i >= 0 && found.isEmpty(); i--) {
            least = min(least, probe(graph, onward[i].to, goal, estimate, g + onward[i].cost, limit));
        }
    }
    if (node == goal || !found.isEmpty()) found.insertAt(0, node);
    return least;
}

array<int> idaStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    found.clear();
    for (double limit = estimate(start); limit < INF && found.isEmpty();) {
        cheapestVisit = array<double>(graph.nodeCount, INF);
        limit = probe(graph, start, goal, estimate, 0, limit);
    }
    return found;
}

array<Grid<double>@> tables;

// Corrects costs in first-in, first-out order until none changes.
Grid<double>@ flood(nav::Terrain@ terrain, nav::Graph@ graph, int source) {
    array<double> costs(graph.nodeCount, INF);
    Set<int> queued;
    Queue<int> changed;
    costs[source] = 0;
    changed.push(source);
    while (!changed.isEmpty()) {
        int node = changed.pop();
        queued.remove(node);
        array<nav::Edge>@ onward = graph.edgesFrom(node);
        for (int i = 0; i < onward.length(); i++) {
            if (costs[node] + onward[i].cost >= costs[onward[i].to] - 1e-9) continue;
            costs[onward[i].to] = costs[node] + onward[i].cost;
            if (queued.insert(onward[i].to)) changed.push(onward[i].to);
        }
    }
    Grid<double> table(terrain.width, terrain.height);
    for (int node = 0; node < graph.nodeCount; node++) table[terrain.cellOf(node)] = costs[node];
    return table;
}

void prepare(nav::Terrain@ terrain, nav::Graph@ graph) {
    tables.clear();
    while (tables.length() < 28) {
        int node = random::below(graph.nodeCount);
        if (terrain.isOpen(terrain.cellOf(node))) tables.insertLast(flood(terrain, graph, node));
    }
}

double estimateCost(Cell from, Cell goal) {
    double answer = octile(from, goal);
    for (int i = 0; i < tables.length(); i++) answer = max(answer, tables[i][goal] - tables[i][from]);
    return answer;
}
