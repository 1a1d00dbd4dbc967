// Visibility graphs, the plain way that the handout describes: flanks for lines of sight, a rectangle round each edge
// for growing, and a node at every corner that is not buried.
//
// A polygon is an array of corners. Nothing here depends on which way round they run.

const double ON_LINE = 1e-9; // A point this near to a line is on it.
const double FLANK = 1e-6;   // How far to step aside from a segment to see what is next to it.

// The map that was prepared last.
array<array<Vec2>> keptObstacles;
nav::Network@ keptGraph;

// 1 if p is left of the line from a to b, -1 if it is right of it, and 0 if it is on it.
int sideOf(const Vec2&in a, const Vec2&in b, const Vec2&in p) {
    double distance = (b - a).normalized().cross(p - a);
    if (abs(distance) <= ON_LINE) {
        return 0;
    }
    return distance > 0 ? 1 : -1;
}

// Whether p is on the segment ab, ends included.
bool isOnSegment(const Vec2&in a, const Vec2&in b, const Vec2&in p) {
    return (p - a).dot(p - b) <= ON_LINE && sideOf(a, b, p) == 0;
}

// Task 1. Whether segments ab and cd pass through each other. Touching and overlapping do not count.
bool segmentsCross(const Vec2&in a, const Vec2&in b, const Vec2&in c, const Vec2&in d) {
    return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

// Task 1. Whether the point is inside the polygon. Its outline is not inside.
bool isInside(const array<Vec2>&in polygon, const Vec2&in point) {
    bool inside = false;
    for (int i = 0; i < polygon.length(); i++) {
        Vec2 a = polygon[i];
        Vec2 b = polygon[(i + 1) % polygon.length()];
        if (isOnSegment(a, b, point)) {
            return false;
        }
        // Each edge that a ray to the right crosses takes it in or out.
        if ((a.y > point.y) != (b.y > point.y)) {
            double crossingX = a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
            if (crossingX > point.x) {
                inside = !inside;
            }
        }
    }
    return inside;
}

// Whether the point is inside one or more of the obstacles.
bool isInsideAny(const array<array<Vec2>>&in obstacles, const Vec2&in point) {
    for (int i = 0; i < obstacles.length(); i++) {
        if (isInside(obstacles[i], point)) {
            return true;
        }
    }
    return false;
}

// Task 2. Whether a point can move straight from one place to the other. It may graze an obstacle, but may not go
// inside one, or along a seam between two.
bool isClear(const array<array<Vec2>>&in obstacles, const Vec2&in from, const Vec2&in to) {
    double length = from.distanceTo(to);
    if (length <= ON_LINE) {
        return !isInsideAny(obstacles, from);
    }

    // A crossing blocks the segment. A corner on it makes a cut, kept as its distance from `from`.
    array<double> cuts = {0, length};
    for (int i = 0; i < obstacles.length(); i++) {
        const array<Vec2>@ polygon = obstacles[i];
        for (int j = 0; j < polygon.length(); j++) {
            if (segmentsCross(from, to, polygon[j], polygon[(j + 1) % polygon.length()])) {
                return false;
            }
            if (isOnSegment(from, to, polygon[j])) {
                cuts.insertLast(from.distanceTo(polygon[j]));
            }
        }
    }
    cuts.sortAsc();

    // Nothing changes between two cuts, so the middle of a stretch speaks for all of it.
    Vec2 direction = (to - from) / length;
    Vec2 aside = direction.perpendicular() * FLANK;
    for (int i = 1; i < cuts.length(); i++) {
        if (cuts[i] - cuts[i - 1] <= ON_LINE) {
            continue;
        }
        Vec2 middle = from + direction * ((cuts[i - 1] + cuts[i]) / 2);
        if (isInsideAny(obstacles, middle + aside) && isInsideAny(obstacles, middle - aside)) {
            return false;
        }
    }
    return true;
}

// Task 3. The obstacle, and a rectangle round each edge that reaches `radius` beyond both sides and both ends.
array<array<Vec2>> grow(const array<Vec2>&in obstacle, double radius) {
    array<array<Vec2>> pieces = {obstacle};
    for (int i = 0; i < obstacle.length(); i++) {
        Vec2 a = obstacle[i];
        Vec2 b = obstacle[(i + 1) % obstacle.length()];
        Vec2 along = (b - a).normalized() * radius;
        Vec2 left = along.perpendicular();
        array<Vec2> rectangle = {a - along - left, b + along - left, b + along + left, a - along + left};
        pieces.insertLast(rectangle);
    }
    return pieces;
}

// Adds a node at the point, joins it both ways to every earlier node that it sees, and returns its number.
int addAndJoin(nav::Network@ graph, const array<array<Vec2>>&in obstacles, const Vec2&in point) {
    int node = graph.addNode(point);
    for (int other = 0; other < node; other++) {
        Vec2 position = graph.positionOf(other);
        if (isClear(obstacles, point, position)) {
            double cost = point.distanceTo(position);
            graph.addEdge(node, other, cost);
            graph.addEdge(other, node, cost);
        }
    }
    return node;
}

// Task 4. A node at each corner that is not buried, and edges both ways between those that see each other.
nav::Network@ buildGraph(const array<array<Vec2>>&in obstacles) {
    nav::Network graph;
    for (int i = 0; i < obstacles.length(); i++) {
        for (int j = 0; j < obstacles[i].length(); j++) {
            if (!isInsideAny(obstacles, obstacles[i][j])) {
                addAndJoin(graph, obstacles, obstacles[i][j]);
            }
        }
    }
    return graph;
}

// Tasks 5 and 6. Keeps the obstacles, grown if the agent has a radius, and their graph.
void prepare(const array<array<Vec2>>&in obstacles, double radius) {
    if (radius > 0) {
        keptObstacles.clear();
        for (int i = 0; i < obstacles.length(); i++) {
            array<array<Vec2>> pieces = grow(obstacles[i], radius);
            for (int j = 0; j < pieces.length(); j++) {
                keptObstacles.insertLast(pieces[j]);
            }
        }
    } else {
        keptObstacles = obstacles;
    }
    @keptGraph = buildGraph(keptObstacles);
}

// A network with the same nodes and edges. `=` cannot copy one.
nav::Network@ copyOf(const nav::Network@ original) {
    nav::Network copy;
    for (int node = 0; node < original.nodeCount; node++) {
        copy.addNode(original.positionOf(node));
    }
    nav::Graph@ graph = original.toGraph();
    for (int node = 0; node < original.nodeCount; node++) {
        array<nav::Edge>@ edges = graph.edgesFrom(node);
        for (int i = 0; i < edges.length(); i++) {
            copy.addEdge(node, edges[i].to, edges[i].cost);
        }
    }
    return copy;
}

// Tasks 5 and 6. The shortest path on the map that was prepared last, with both ends. Empty when there is no way.
array<Vec2> findPath(const Vec2&in start, const Vec2&in goal) {
    // The ends go into a copy, so that the kept graph does not grow. The goal is added after the start, so the two
    // are joined if they see each other. An end inside an obstacle sees nothing, and the search finds no way.
    nav::Network@ graph = copyOf(keptGraph);
    int first = addAndJoin(graph, keptObstacles, start);
    int last = addAndJoin(graph, keptObstacles, goal);

    nav::Search search(graph.toGraph(), first, last);
    search.run();
    array<int> nodes = search.pathTo(last);

    array<Vec2> path;
    for (int i = 0; i < nodes.length(); i++) {
        path.insertLast(graph.positionOf(nodes[i]));
    }
    return path;
}
