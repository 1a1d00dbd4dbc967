// Written from the handout alone: the engine's A* over the middles of portals, with a node for each direction, and a
// funnel that finds one corner at a time.

#include "provided/mesh.as"

// Positive when p is left of the line from a to b.
double side(const Vec2&in a, const Vec2&in b, const Vec2&in p) {
    return (b - a).cross(p - a);
}

Vec2 cornerAfter(const array<Vec2>&in polygon, int i) {
    return polygon[(i + 1) % polygon.length()];
}

bool holds(const array<Vec2>&in polygon, const Vec2&in point) {
    for (int i = 0; i < polygon.length(); i++) {
        if (side(polygon[i], cornerAfter(polygon, i), point) < 0) return false;
    }
    return true;
}

int locate(const array<array<Vec2>>&in polygons, const Vec2&in point) {
    for (int i = 0; i < polygons.length(); i++) {
        if (holds(polygons[i], point)) return i;
    }
    return -1;
}

// Whether two polygons share a stretch of edge, and its ends on the way out of the first.
bool findSharedStretch(const array<Vec2>&in here, const array<Vec2>&in there, Vec2&out left, Vec2&out right) {
    for (int i = 0; i < here.length(); i++) {
        Vec2 a = here[i], b = cornerAfter(here, i);
        Vec2 along = b - a;
        for (int j = 0; j < there.length(); j++) {
            Vec2 c = there[j], d = cornerAfter(there, j);
            if (side(a, b, c) != 0 || side(a, b, d) != 0) continue;
            right = along.dot(d - a) > 0 ? d : a;
            left = along.dot(c - b) < 0 ? c : b;
            if (along.dot(left - right) > 0) return true;
        }
    }
    return false;
}

array<array<Portal>> findPortals(const array<array<Vec2>>&in polygons) {
    array<array<Portal>> portals(polygons.length());
    for (int i = 0; i < polygons.length(); i++) {
        for (int j = i + 1; j < polygons.length(); j++) {
            Vec2 left, right;
            if (!findSharedStretch(polygons[i], polygons[j], left, right)) continue;
            portals[i].insertLast(Portal(j, left, right));
            portals[j].insertLast(Portal(i, right, left));
        }
    }
    return portals;
}

array<int> findCorridor(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    array<int> corridor;
    int first = locate(mesh.polygons, start), last = locate(mesh.polygons, goal);
    if (first < 0 || last < 0 || !mesh.isOpen(first) || !mesh.isOpen(last)) return corridor;

    // Every node but the goal's is a way into one polygon, out of another.
    nav::Network graph;
    int startNode = graph.addNode(start);
    array<int> into = {first}, outOf = {-1};
    array<array<int>> exits(mesh.polygons.length());
    for (int polygon = 0; polygon < mesh.polygons.length(); polygon++) {
        for (int i = 0; i < mesh.portals[polygon].length(); i++) {
            const Portal@ portal = mesh.portals[polygon][i];
            if (!mesh.isOpen(portal.to)) continue;
            exits[polygon].insertLast(graph.addNode(portal.middle()));
            into.insertLast(portal.to);
            outOf.insertLast(polygon);
        }
    }
    int goalNode = graph.addNode(goal);

    for (int node = 0; node < goalNode; node++) {
        int polygon = into[node];
        Vec2 here = graph.positionOf(node);
        double cost = mesh.costs[polygon];
        if (polygon == last) graph.addEdge(node, goalNode, here.distanceTo(goal) * cost);
        for (int i = 0; i < exits[polygon].length(); i++) {
            int next = exits[polygon][i];
            if (into[next] != outOf[node]) graph.addEdge(node, next, here.distanceTo(graph.positionOf(next)) * cost);
        }
    }

    nav::Search search(graph.toGraph(), startNode, goalNode);
    search.run();
    array<int> nodes = search.pathTo(goalNode);
    for (int i = 0; i < nodes.length() - 1; i++) corridor.insertLast(into[nodes[i]]);
    return corridor;
}

// Opens a funnel on gates[first]. Returns the gate that the next corner comes from, or -1 if the sides never cross.
int findCorner(const Vec2&in apex, const array<Portal>&in gates, int first, Vec2&out corner) {
    int left = first, right = first;
    for (int i = first + 1; i < gates.length(); i++) {
        if (side(apex, gates[right].right, gates[i].right) >= 0) {
            if (side(apex, gates[left].left, gates[i].right) > 0) {
                corner = gates[left].left;
                return left;
            }
            right = i;
        }
        if (side(apex, gates[left].left, gates[i].left) <= 0) {
            if (side(apex, gates[right].right, gates[i].left) < 0) {
                corner = gates[right].right;
                return right;
            }
            left = i;
        }
    }
    return -1;
}

array<Vec2> pullTaut(const Vec2&in start, const array<Portal>&in portals, const Vec2&in goal) {
    array<Portal> gates = portals;
    gates.insertLast(Portal(-1, goal, goal));

    array<Vec2> path = {start};
    Vec2 corner;
    int gate = findCorner(start, gates, 0, corner);
    while (gate >= 0) {
        path.insertLast(corner);
        gate = findCorner(path.last(), gates, gate + 1, corner);
    }
    path.insertLast(goal);
    return path;
}

Journey planJourney(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    Journey journey;
    journey.corridor = findCorridor(mesh, start, goal);
    if (journey.corridor.isEmpty()) return journey;

    array<Portal> portals;
    for (int i = 1; i < journey.corridor.length(); i++) {
        portals.insertLast(mesh.portalBetween(journey.corridor[i - 1], journey.corridor[i]));
    }
    journey.path = pullTaut(start, portals, goal);
    return journey;
}
