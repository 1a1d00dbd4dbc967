// Pathfinding. README.md describes each task, and `fulcrum check` tests it.
//
// A path lists its nodes from the start to the goal, both included. It is empty when there is no way.

// BEGIN SOLUTION
const int noNode = -1;

// The same moves added in another order can differ in the last digit. A saving that small is not worth a second visit.
const double roundingError = 1e-10;

array<int> followParents(const array<int>&in parent, int goal) {
    array<int> path;
    for (int node = goal; node != noNode; node = parent[node]) path.insertLast(node);
    path.reverse();
    return path;
}

// END SOLUTION
// Task 1. A path with the fewest edges, whatever they cost.
array<int> breadthFirst(nav::Graph@ graph, int start, int goal) {
    // BEGIN SOLUTION
    // STARTER: return array<int>();
    array<int> parent(graph.nodeCount, noNode);
    array<bool> isSeen(graph.nodeCount);
    Queue<int> waiting;
    isSeen[start] = true;
    waiting.push(start);
    while (!waiting.isEmpty()) {
        int oldest = waiting.pop();
        if (oldest == goal) return followParents(parent, goal);
        array<nav::Edge>@ exits = graph.edgesFrom(oldest);
        for (int i = 0; i < exits.length(); i++) {
            int neighbour = exits[i].to;
            if (isSeen[neighbour]) continue;
            isSeen[neighbour] = true;
            parent[neighbour] = oldest;
            waiting.push(neighbour);
        }
    }
    return array<int>();
    // END SOLUTION
}

// Task 2. A cheapest path.
array<int> dijkstra(nav::Graph@ graph, int start, int goal) {
    // BEGIN SOLUTION
    // STARTER: return array<int>();
    return aStar(graph, start, goal, function(node) { return 0.0; });
    // END SOLUTION
}

// Task 3. The moves out of an open cell: to its eight neighbours, but never into a wall or past a wall's corner.
// A move costs its length times the cost of the cell entered.
array<nav::Edge> gridEdges(nav::Terrain@ terrain, Cell cell) {
    array<nav::Edge> moves;
    // BEGIN SOLUTION
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            Cell target = cell + Cell(dx, dy);
            if (target == cell || !terrain.isOpen(target)) continue;
            // For a straight move these two are the cell and the target, so it needs no case of its own.
            if (!terrain.isOpen(cell + Cell(dx, 0)) || !terrain.isOpen(cell + Cell(0, dy))) continue;
            moves.insertLast(nav::Edge(terrain.nodeAt(target), hypot(dx, dy) * terrain.cost(target)));
        }
    }
    // END SOLUTION
    return moves;
}

// Task 3. The cost of the cheapest path between two cells if there were no walls and every cell cost 1.
double octile(Cell from, Cell to) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    return abs(across - down) + sqrt(2) * min(across, down);
    // END SOLUTION
}

// Task 4. A cheapest path. estimate(node) is never more than the cost from there to the goal, but may be inconsistent.
array<int> aStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    // BEGIN SOLUTION
    // STARTER: return array<int>();
    BestFirst search(graph, start, goal, estimate);
    if (!isFinite(search.cost[goal])) return array<int>();
    return followParents(search.parent, goal);
    // END SOLUTION
}

// BEGIN SOLUTION
// What A* has learnt when it stops. With a goal of noNode, that is the cost of reaching every node.
class BestFirst {
    array<double> cost; // Of the cheapest known path from the start.
    array<int> parent;  // The node before, on that path.

    BestFirst(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
        cost = array<double>(graph.nodeCount, INF);
        parent = array<int>(graph.nodeCount, noNode);
        array<bool> isClosed(graph.nodeCount);
        PriorityQueue<int> frontier;
        cost[start] = 0;
        frontier.push(start, estimate(start));
        while (!frontier.isEmpty()) {
            int node = frontier.pop();
            if (node == goal) return;
            if (isClosed[node]) continue; // An entry left over from a dearer route.
            isClosed[node] = true;
            double costHere = cost[node];
            array<nav::Edge>@ edges = graph.edgesFrom(node);
            for (int i = 0, count = edges.length(); i < count; i++) {
                int next = edges[i].to;
                double costThere = costHere + edges[i].cost;
                if (costThere >= cost[next] - roundingError) continue;
                cost[next] = costThere;
                parent[next] = node;
                isClosed[next] = false; // An inconsistent estimate can close a node too soon.
                double remaining = estimate(next);
                frontier.push(next, costThere + remaining, remaining); // Among equals, the one nearest the goal.
            }
        }
    }
}

// END SOLUTION
// Task 5. A cheapest path, by depth-first searches with a rising bound on cost plus estimate.
array<int> idaStar(nav::Graph@ graph, int start, int goal, nav::Heuristic@ estimate) {
    // BEGIN SOLUTION
    // STARTER: return array<int>();
    double bound = estimate(start);
    while (isFinite(bound)) {
        BoundedSearch search(graph, goal, estimate, bound);
        if (search.reachesGoal(start, 0)) return search.path;
        bound = search.nextBound;
    }
    return array<int>();
    // END SOLUTION
}

// BEGIN SOLUTION
// One round of IDA*.
class BoundedSearch {
    array<int> path;
    double nextBound = INF; // The least cost plus estimate that exceeded the bound.
    private nav::Graph@ graph;
    private int goal;
    private nav::Heuristic@ estimate;
    private double bound;

    BoundedSearch(nav::Graph@ graph, int goal, nav::Heuristic@ estimate, double bound) {
        @this.graph = graph;
        this.goal = goal;
        @this.estimate = estimate;
        this.bound = bound;
    }

    // Extends the path through a node that costs `spent` to reach, and leaves the path as it was if that fails.
    bool reachesGoal(int node, double spent) {
        double total = spent + estimate(node);
        if (total > bound + roundingError) {
            nextBound = min(nextBound, total);
            return false;
        }
        path.insertLast(node);
        if (node == goal) return true;
        array<nav::Edge>@ branches = graph.edgesFrom(node);
        for (int i = 0; i < branches.length(); i++) {
            if (path.contains(branches[i].to)) continue;
            if (reachesGoal(branches[i].to, spent + branches[i].cost)) return true;
        }
        path.removeLast();
        return false;
    }
}

const int landmarkCount = 16;
nav::Terrain@ preparedTerrain;
array<array<double>> costsFromLandmarks; // By landmark, then by node.

array<double> costsFrom(nav::Graph@ graph, int source) {
    return BestFirst(graph, source, noNode, function(node) { return 0.0; }).cost;
}

// The node with the greatest cost, walls aside.
int farthestNode(const array<double>&in costs) {
    int farthest = noNode;
    for (int node = 0; node < costs.length(); node++) {
        if (isFinite(costs[node]) && (farthest == noNode || costs[node] > costs[farthest])) farthest = node;
    }
    return farthest;
}

// END SOLUTION
// Task 6. Called once for each new map, before any estimateCost on it. `graph` holds the moves of `terrain`.
// Keep what you learn in global variables. You have 1,000,000 steps.
void prepare(nav::Terrain@ terrain, nav::Graph@ graph) {
    // BEGIN SOLUTION
    @preparedTerrain = terrain;
    costsFromLandmarks.clear();
    int firstOpen = 0;
    while (!terrain.isOpen(terrain.cellOf(firstOpen))) firstOpen++;

    // A landmark helps most from behind the start, so each goes as far as it can from those already placed.
    array<double> fromNearest = costsFrom(graph, firstOpen);
    for (int placed = 0; placed < landmarkCount; placed++) {
        array<double> costs = costsFrom(graph, farthestNode(fromNearest));
        costsFromLandmarks.insertLast(costs);
        for (int node = 0; node < costs.length(); node++) {
            fromNearest[node] = placed == 0 ? costs[node] : min(fromNearest[node], costs[node]);
        }
    }
    // END SOLUTION
}

// Task 6. As near as you can get to the cost of the cheapest path between two open cells, but never more.
// You have 200 steps.
double estimateCost(Cell from, Cell goal) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    int fromNode = preparedTerrain.nodeAt(from);
    int goalNode = preparedTerrain.nodeAt(goal);
    double greatest = octile(from, goal);
    for (int i = 0; i < costsFromLandmarks.length(); i++) {
        // Going from a landmark to the goal by way of `from` cannot be cheaper than going there by the best path.
        greatest = max(greatest, costsFromLandmarks[i][goalNode] - costsFromLandmarks[i][fromNode]);
    }
    return greatest;
    // END SOLUTION
}
