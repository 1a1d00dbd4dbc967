// Sight by intervals, with no sample points; winding numbers; rounded, clockwise pieces; a reduced graph; and a table
// of the distances between corners, so that a question needs no search.

const double slack = 1e-8;

bool segmentsCross(const Vec2&in a, const Vec2&in b, const Vec2&in c, const Vec2&in d) {
    double determinant = (b - a).cross(d - c);
    if (determinant == 0) return false;
    double s = (c - a).cross(d - c) / determinant;
    double t = (c - a).cross(b - a) / determinant;
    return min(s, t) > slack && max(s, t) < 1 - slack;
}

bool isInside(const array<Vec2>&in polygon, const Vec2&in point) {
    double winding = 0;
    Vec2 last = polygon[polygon.length() - 1] - point;
    for (int i = 0; i < polygon.length(); i++) {
        Vec2 arm = polygon[i] - point;
        if (abs(last.cross(arm)) < slack && last.dot(arm) < slack) return false;
        winding += atan2(last.cross(arm), last.dot(arm));
        last = arm;
    }
    return abs(winding) > PI;
}

// Where the line, moved a hair to one side, is inside an obstacle: x is where it enters, and y where it leaves.
array<Vec2> spansInside(const array<array<Vec2>>&in obstacles, const Vec2&in from, const Vec2&in heading, double hair) {
    array<Vec2> spans;
    array<double> hits;
    for (int o = 0; o < obstacles.length(); o++) {
        const array<Vec2>@ polygon = obstacles[o];
        Vec2 last = polygon[polygon.length() - 1] - from;
        for (int i = 0; i < polygon.length(); i++) {
            Vec2 here = polygon[i] - from;
            double was = heading.cross(last);
            double now = heading.cross(here);
            if ((was > hair) != (now > hair)) {
                hits.insertLast(lerp(heading.dot(last), heading.dot(here), clamp(was / (was - now), 0.0, 1.0)));
            }
            last = here;
        }
        if (hits.isEmpty()) continue;
        hits.sortAsc();
        for (int i = 0; i < hits.length(); i += 2) spans.insertLast(Vec2(hits[i], hits[i + 1]));
        hits.clear();
    }
    return spans;
}

bool isClear(const array<array<Vec2>>&in obstacles, const Vec2&in from, const Vec2&in to) {
    Vec2 heading = (to - from).normalized();
    array<Vec2> left = spansInside(obstacles, from, heading, slack);
    array<Vec2> right = spansInside(obstacles, from, heading, -slack);
    for (int i = 0; i < left.length(); i++) {
        double first = max(left[i].x, 0.0);
        double last = min(left[i].y, from.distanceTo(to));
        for (int k = 0; k < right.length() && first < last; k++) {
            if (min(last, right[k].y) - max(first, right[k].x) > slack) return false;
        }
    }
    return true;
}

// A capsule round each edge, whose ends are polygons that hold a half circle.
array<array<Vec2>> grow(const array<Vec2>&in obstacle, double radius) {
    const int facets = 5;
    const double facetAngle = PI / facets;
    array<array<Vec2>> capsules = {obstacle};
    for (int i = 0; i < obstacle.length(); i++) {
        array<Vec2> ends = {obstacle[i], obstacle[(i + 1) % obstacle.length()]};
        Vec2 spoke = (ends[0] - ends[1]).normalized().perpendicular() * radius / cos(facetAngle / 2);
        array<Vec2> capsule;
        for (int k = 0; k < 2 * facets; k++) {
            capsule.insertLast(ends[k / facets] + spoke.rotated(-(k + 0.5) * facetAngle));
        }
        capsules.insertLast(capsule);
    }
    return capsules;
}

class Corner {
    Vec2 place;
    Vec2 back;
    Vec2 ahead;

    bool isTangentTo(const Vec2&in point) const {
        return (point - place).cross(back) * (point - place).cross(ahead) > -slack;
    }
}

nav::Network@ buildGraph(const array<array<Vec2>>&in obstacles) {
    array<Corner> corners;
    for (int o = 0; o < obstacles.length(); o++) {
        int count = obstacles[o].length();
        double area = 0;
        for (int i = 0; i < count; i++) area += obstacles[o][i].cross(obstacles[o][(i + 1) % count]);
        for (int i = 0; i < count; i++) {
            Corner corner;
            corner.place = obstacles[o][i];
            corner.back = obstacles[o][(i + count - 1) % count] - corner.place;
            corner.ahead = obstacles[o][(i + 1) % count] - corner.place;
            if (corner.ahead.cross(corner.back) * area > slack) corners.insertLast(corner);
        }
    }
    nav::Network reduced;
    for (int a = 0; a < corners.length(); a++) {
        Vec2 here = corners[a].place;
        reduced.addNode(here);
        for (int b = 0; b < a; b++) {
            Vec2 there = corners[b].place;
            if (!corners[a].isTangentTo(there) || !corners[b].isTangentTo(here)) continue;
            if (here.distanceTo(there) < slack || !isClear(obstacles, here, there)) continue;
            reduced.addEdge(b, a, here.distanceTo(there));
            reduced.addEdge(a, b, here.distanceTo(there));
        }
    }
    return reduced;
}

array<array<Vec2>> blocks;
array<Vec2> places;
array<nav::Search@> trees; // The shortest paths from each place.

void prepare(const array<array<Vec2>>&in obstacles, double radius) {
    blocks.clear();
    for (int o = 0; o < obstacles.length(); o++) {
        if (radius == 0) {
            blocks.insertLast(obstacles[o]);
            continue;
        }
        array<array<Vec2>> capsules = grow(obstacles[o], radius);
        for (int i = 0; i < capsules.length(); i++) blocks.insertLast(capsules[i]);
    }
    nav::Network@ reduced = buildGraph(blocks);
    nav::Graph@ graph = reduced.toGraph();
    places.clear();
    trees.clear();
    for (int node = 0; node < reduced.nodeCount; node++) {
        places.insertLast(reduced.positionOf(node));
        trees.insertLast(nav::Search(graph, node, -1, nav::dijkstra));
        trees.last().run();
    }
}

array<int> seenFrom(const Vec2&in point) {
    array<int> seen;
    for (int node = 0; node < places.length(); node++) {
        if (isClear(blocks, point, places[node])) seen.insertLast(node);
    }
    return seen;
}

array<Vec2> findPath(const Vec2&in start, const Vec2&in goal) {
    if (start == goal) return {start};
    if (isClear(blocks, start, goal)) return {start, goal};
    array<int> entries = seenFrom(start);
    array<int> exits = seenFrom(goal);
    double shortest = INF;
    array<int> route;
    for (int i = 0; i < entries.length(); i++) {
        for (int k = 0; k < exits.length(); k++) {
            double length = start.distanceTo(places[entries[i]]) + trees[entries[i]].costTo(exits[k]) +
                            goal.distanceTo(places[exits[k]]);
            if (length >= shortest) continue;
            shortest = length;
            route = trees[entries[i]].pathTo(exits[k]);
        }
    }
    if (route.isEmpty()) return array<Vec2>();
    array<Vec2> path = {start};
    for (int i = 0; i < route.length(); i++) path.insertLast(places[route[i]]);
    path.insertLast(goal);
    return path;
}
