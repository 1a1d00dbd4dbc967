// Visibility graphs. README.md describes each task, and `fulcrum check` tests it.
//
// A polygon is an array of corners, counter-clockwise. Its last corner is joined to its first.

// BEGIN SOLUTION
const double touching = 1e-9; // Metres. Grown corners are rounded, so "on the line" cannot mean exactly.
const double flankWidth = 1e-6; // Far more than `touching`, and far less than any real gap.

// 1 if the point is left of the line from a to b, -1 if it is right of it, and 0 if it is on it.
int sideOf(const Vec2&in a, const Vec2&in b, const Vec2&in point) {
    double offset = (b - a).normalized().cross(point - a);
    if (abs(offset) <= touching) return 0;
    return offset > 0 ? 1 : -1;
}

bool isOnSegment(const Vec2&in a, const Vec2&in b, const Vec2&in point) {
    return (point - a).dot(point - b) <= touching && sideOf(a, b, point) == 0;
}

// END SOLUTION
// Task 1. Whether segments ab and cd pass through each other. Touching and overlapping do not count.
bool segmentsCross(const Vec2&in a, const Vec2&in b, const Vec2&in c, const Vec2&in d) {
    // BEGIN SOLUTION
    // STARTER: return false;
    return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
    // END SOLUTION
}

// Task 1. Whether the point is inside the polygon. Its outline is not inside.
bool isInside(const array<Vec2>&in polygon, const Vec2&in point) {
    // BEGIN SOLUTION
    // STARTER: return false;
    bool hasOddCrossings = false;
    for (int i = 0; i < polygon.length(); i++) {
        Vec2 a = polygon[i];
        Vec2 b = polygon[(i + 1) % polygon.length()];
        if (isOnSegment(a, b, point)) return false;
        if ((a.y > point.y) == (b.y > point.y)) continue;
        if (lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)) > point.x) hasOddCrossings = !hasOddCrossings;
    }
    return hasOddCrossings;
    // END SOLUTION
}

// BEGIN SOLUTION
bool isInsideAny(const array<array<Vec2>>&in obstacles, const Vec2&in point) {
    for (int i = 0; i < obstacles.length(); i++) {
        if (isInside(obstacles[i], point)) return true;
    }
    return false;
}

// Whether every corner is well to the same side of the line. This cheap test rules out most obstacles.
bool liesToOneSide(const array<Vec2>&in polygon, const Vec2&in from, const Vec2&in heading) {
    double line = heading.cross(from);
    double side = sign(heading.cross(polygon[0]) - line);
    for (int i = polygon.length() - 1; i >= 0; i--) {
        if (side * (heading.cross(polygon[i]) - line) <= flankWidth) return false;
    }
    return true;
}

// END SOLUTION
// Task 2. Whether a point can move straight from one place to the other. It may graze an obstacle, but may not go
// inside one, or along a seam between two.
bool isClear(const array<array<Vec2>>&in obstacles, const Vec2&in from, const Vec2&in to) {
    // BEGIN SOLUTION
    // STARTER: return true;
    if (from == to) return !isInsideAny(obstacles, from);
    Vec2 heading = (to - from).normalized();
    array<array<Vec2>> nearby;
    array<double> cuts = {0, from.distanceTo(to)}; // Metres along the segment.
    for (int i = 0; i < obstacles.length(); i++) {
        const array<Vec2>@ polygon = obstacles[i];
        if (liesToOneSide(polygon, from, heading)) continue;
        for (int k = 0; k < polygon.length(); k++) {
            if (segmentsCross(from, to, polygon[k], polygon[(k + 1) % polygon.length()])) return false;
            if (isOnSegment(from, to, polygon[k])) cuts.insertLast(from.distanceTo(polygon[k]));
        }
        nearby.insertLast(polygon);
    }
    cuts.sortAsc();

    // Nothing changes between one cut and the next, so the middle of a stretch speaks for all of it.
    Vec2 flank = heading.perpendicular() * flankWidth;
    for (int i = 1; i < cuts.length(); i++) {
        if (cuts[i] - cuts[i - 1] < flankWidth) continue;
        Vec2 middle = from + heading * ((cuts[i - 1] + cuts[i]) / 2);
        if (isInsideAny(nearby, middle + flank) && isInsideAny(nearby, middle - flank)) return false;
    }
    return true;
    // END SOLUTION
}

// BEGIN SOLUTION
// The unit vector that points out of the edge from corner `index` to the next.
Vec2 outwardFrom(const array<Vec2>&in polygon, int index) {
    return (polygon[index] - polygon[(index + 1) % polygon.length()]).normalized().perpendicular();
}

// Points that lead round a convex corner, outside the circle of that radius. Any other corner needs none.
array<Vec2> capAt(const array<Vec2>&in polygon, int index, double radius) {
    Vec2 before = outwardFrom(polygon, (index + polygon.length() - 1) % polygon.length());
    Vec2 after = outwardFrom(polygon, index);
    double turn = atan2(before.cross(after), before.dot(after));
    array<Vec2> cap;
    if (turn <= touching) return cap;
    // The mitre of a quarter turn is sqrt(2) radii long. A sharper one would be too long, so it is made in halves.
    int slices = turn > PI / 2 + touching ? 2 : 1;
    double slice = turn / slices;
    double reach = radius / cos(slice / 2);
    for (int i = 0; i < slices; i++) cap.insertLast(polygon[index] + before.rotated((i + 0.5) * slice) * reach);
    return cap;
}

// END SOLUTION
// Task 3. Polygons that together cover every point within `radius` of the obstacle, and none beyond 1.5 times that.
array<array<Vec2>> grow(const array<Vec2>&in obstacle, double radius) {
    // BEGIN SOLUTION
    // STARTER: return {obstacle};
    // One outline would cross itself in a narrow hollow. A strip for each edge cannot.
    array<array<Vec2>> pieces;
    pieces.insertLast(obstacle);
    for (int i = 0; i < obstacle.length(); i++) {
        int next = (i + 1) % obstacle.length();
        Vec2 outward = outwardFrom(obstacle, i) * radius;
        array<Vec2> firstCap = capAt(obstacle, i, radius);
        array<Vec2> strip = capAt(obstacle, next, radius);
        if (strip.isEmpty()) strip.insertLast(obstacle[next] + outward);
        // Overlapping the obstacle buries its corners, which keeps them out of the graph.
        strip.insertLast(obstacle[next] - outward / 2);
        strip.insertLast(obstacle[i] - outward / 2);
        strip.insertLast(firstCap.isEmpty() ? obstacle[i] + outward : firstCap.last());
        pieces.insertLast(strip);
    }
    return pieces;
    // END SOLUTION
}

// BEGIN SOLUTION
void joinIfClear(nav::Network@ graph, const array<array<Vec2>>&in obstacles, int a, int b) {
    if (!isClear(obstacles, graph.positionOf(a), graph.positionOf(b))) return;
    double cost = graph.positionOf(a).distanceTo(graph.positionOf(b));
    graph.addEdge(a, b, cost);
    graph.addEdge(b, a, cost);
}

// Adds a node, with edges to all that it sees. Returns its number.
int insert(nav::Network@ graph, const array<array<Vec2>>&in obstacles, const Vec2&in position) {
    int node = graph.addNode(position);
    for (int other = 0; other < node; other++) joinIfClear(graph, obstacles, node, other);
    return node;
}

// END SOLUTION
// Task 4. A node at each corner, and edges both ways between those that see each other. The obstacles are not grown.
nav::Network@ buildGraph(const array<array<Vec2>>&in obstacles) {
    nav::Network graph;
    // BEGIN SOLUTION
    Set<Vec2> seen;
    for (int i = 0; i < obstacles.length(); i++) {
        for (int k = 0; k < obstacles[i].length(); k++) {
            Vec2 corner = obstacles[i][k];
            if (seen.insert(corner) && !isInsideAny(obstacles, corner)) insert(graph, obstacles, corner);
        }
    }
    // END SOLUTION
    return graph;
}

// BEGIN SOLUTION
array<array<Vec2>> grownObstacles;
nav::Network@ cornerGraph;

nav::Network@ copyOf(nav::Network@ original) {
    nav::Network copy;
    nav::Graph@ edgeLists = original.toGraph();
    for (int node = 0; node < original.nodeCount; node++) copy.addNode(original.positionOf(node));
    for (int node = 0; node < original.nodeCount; node++) {
        array<nav::Edge>@ edges = edgeLists.edgesFrom(node);
        for (int i = 0; i < edges.length(); i++) copy.addEdge(node, edges[i].to, edges[i].cost);
    }
    return copy;
}

// END SOLUTION
// Tasks 5 and 6. Called once for each new map, before its questions. In task 5 the radius is 0.
void prepare(const array<array<Vec2>>&in obstacles, double radius) {
    // BEGIN SOLUTION
    grownObstacles.clear();
    for (int i = 0; i < obstacles.length(); i++) {
        array<array<Vec2>> pieces = {obstacles[i]};
        if (radius > 0) pieces = grow(obstacles[i], radius);
        for (int k = 0; k < pieces.length(); k++) grownObstacles.insertLast(pieces[k]);
    }
    @cornerGraph = buildGraph(grownObstacles);
    // END SOLUTION
}

// Tasks 5 and 6. The shortest path on the map that was prepared last, with both ends. Empty when there is no way.
array<Vec2> findPath(const Vec2&in start, const Vec2&in goal) {
    array<Vec2> path;
    // BEGIN SOLUTION
    nav::Network@ graph = copyOf(cornerGraph); // Old starts and goals would slow down every later question.
    int first = insert(graph, grownObstacles, start);
    int last = insert(graph, grownObstacles, goal);
    nav::Search search(graph.toGraph(), first, last);
    search.run();
    array<int>@ nodes = search.pathTo(last);
    for (int i = 0; i < nodes.length(); i++) path.insertLast(graph.positionOf(nodes[i]));
    // END SOLUTION
    return path;
}
