// A rectangle for each edge, a node for every corner, buried or not, edges from a node to itself, and starts and goals
// that are left in the graph.

double offsetFrom(Vec2 a, Vec2 b, Vec2 p) {
    return (b - a).cross(p - a) / a.distanceTo(b);
}

int side(Vec2 a, Vec2 b, Vec2 p) {
    if (offsetFrom(a, b, p) > 1e-9) return 1;
    if (offsetFrom(a, b, p) < -1e-9) return -1;
    return 0;
}

bool liesOn(Vec2 a, Vec2 b, Vec2 p) {
    return side(a, b, p) == 0 && (p - a).dot(p - b) <= 1e-9;
}

bool segmentsCross(const Vec2&in a, const Vec2&in b, const Vec2&in c, const Vec2&in d) {
    bool splitsCd = side(a, b, c) * side(a, b, d) == -1;
    bool splitsAb = side(c, d, a) * side(c, d, b) == -1;
    return splitsCd && splitsAb;
}

bool isInside(const array<Vec2>&in polygon, const Vec2&in point) {
    int n = polygon.length();
    for (int i = 0; i < n; i++) {
        if (liesOn(polygon[i], polygon[(i + 1) % n], point)) return false;
    }
    int crossings = 0;
    for (int i = 0; i < n; i++) {
        Vec2 p = polygon[i];
        Vec2 q = polygon[(i + 1) % n];
        if ((p.y > point.y) != (q.y > point.y)) {
            double x = p.x + (point.y - p.y) / (q.y - p.y) * (q.x - p.x);
            if (x > point.x) crossings++;
        }
    }
    return crossings % 2 == 1;
}

bool isClear(const array<array<Vec2>>&in obstacles, const Vec2&in from, const Vec2&in to) {
    if (from.distanceTo(to) < 1e-6) return true;
    array<double> cuts = {0, 1};
    for (int o = 0; o < obstacles.length(); o++) {
        int n = obstacles[o].length();
        for (int i = 0; i < n; i++) {
            Vec2 corner = obstacles[o][i];
            if (segmentsCross(from, to, corner, obstacles[o][(i + 1) % n])) return false;
            if (liesOn(from, to, corner)) cuts.insertLast(from.distanceTo(corner) / from.distanceTo(to));
        }
    }
    cuts.sortAsc();
    Vec2 aside = (to - from).normalized().perpendicular() * 1e-6;
    for (int i = 0; i + 1 < cuts.length(); i++) {
        if ((cuts[i + 1] - cuts[i]) * from.distanceTo(to) < 1e-6) continue;
        Vec2 middle = from + (to - from) * (cuts[i] + cuts[i + 1]) / 2;
        bool left = false;
        bool right = false;
        for (int o = 0; o < obstacles.length(); o++) {
            if (isInside(obstacles[o], middle + aside)) left = true;
            if (isInside(obstacles[o], middle - aside)) right = true;
        }
        if (left && right) return false;
    }
    return true;
}

array<array<Vec2>> grow(const array<Vec2>&in obstacle, double radius) {
    array<array<Vec2>> result = {obstacle};
    for (int i = 0; i < obstacle.length(); i++) {
        Vec2 a = obstacle[i];
        Vec2 b = obstacle[(i + 1) % obstacle.length()];
        Vec2 along = (b - a).normalized() * radius;
        Vec2 left = along.perpendicular();
        array<Vec2> rectangle = {a - along - left, b + along - left, b + along + left, a - along + left};
        result.insertLast(rectangle);
    }
    return result;
}

nav::Network@ buildGraph(const array<array<Vec2>>&in obstacles) {
    nav::Network@ network = nav::Network();
    for (int o = 0; o < obstacles.length(); o++) {
        for (int i = 0; i < obstacles[o].length(); i++) network.addNode(obstacles[o][i]);
    }
    for (int a = 0; a < network.nodeCount; a++) {
        for (int b = 0; b <= a; b++) link(network, obstacles, a, b);
    }
    return network;
}

void link(nav::Network@ network, const array<array<Vec2>>&in obstacles, int a, int b) {
    Vec2 p = network.positionOf(a);
    Vec2 q = network.positionOf(b);
    if (!isClear(obstacles, p, q)) return;
    network.addEdge(a, b, p.distanceTo(q));
    network.addEdge(b, a, p.distanceTo(q));
}

array<array<Vec2>> walls;
nav::Network@ roadmap;

void prepare(const array<array<Vec2>>&in obstacles, double radius) {
    walls = obstacles;
    for (int o = 0; o < obstacles.length() && radius > 0; o++) {
        array<array<Vec2>> more = grow(obstacles[o], radius);
        for (int i = 1; i < more.length(); i++) walls.insertLast(more[i]);
    }
    @roadmap = buildGraph(walls);
}

array<Vec2> findPath(const Vec2&in start, const Vec2&in goal) {
    int s = roadmap.addNode(start);
    int g = roadmap.addNode(goal);
    for (int node = 0; node < roadmap.nodeCount; node++) {
        link(roadmap, walls, s, node);
        link(roadmap, walls, g, node);
    }
    nav::Search search(roadmap.toGraph(), s, g, nav::dijkstra);
    search.run();
    array<int> route = search.pathTo(g);
    array<Vec2> points(route.length());
    for (int i = 0; i < route.length(); i++) points[i] = roadmap.positionOf(route[i]);
    return points;
}
