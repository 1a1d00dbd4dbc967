// Navigation meshes. README.md describes each task, and `fulcrum check` tests it.
//
// A polygon is convex, and its corners run counter-clockwise. Its last corner is joined to its first.

#include "provided/mesh.as"

// BEGIN SOLUTION
const double touching = 1e-9; // Anything smaller is rounding.

// Positive if the point is left of the line from a to b, and negative if it is right of it.
double leftness(const Vec2&in a, const Vec2&in b, const Vec2&in point) {
    return (b - a).cross(point - a);
}

bool holds(const array<Vec2>&in polygon, const Vec2&in point) {
    for (int i = 0; i < polygon.length(); i++) {
        if (leftness(polygon[i], polygon[(i + 1) % polygon.length()], point) < -touching) return false;
    }
    return true;
}

// END SOLUTION
// Task 1. The index of a polygon that holds the point, inside or on its outline. -1 if none does.
int locate(const array<array<Vec2>>&in polygons, const Vec2&in point) {
    // BEGIN SOLUTION
    for (int i = 0; i < polygons.length(); i++) {
        if (holds(polygons[i], point)) return i;
    }
    // END SOLUTION
    return -1;
}

// BEGIN SOLUTION
// The way out through edge ab into the polygon `to`, whose edge is cd. Null if they share no stretch.
Portal@ overlap(const Vec2&in a, const Vec2&in b, const Vec2&in c, const Vec2&in d, int to) {
    if (abs(leftness(a, b, c)) > touching || abs(leftness(a, b, d)) > touching) return null;
    const Vec2 along = b - a;
    const Vec2 right = along.dot(d - a) > 0 ? d : a;
    const Vec2 left = along.dot(c - b) < 0 ? c : b;
    if (along.dot(left - right) <= touching) return null;
    return Portal(to, left, right);
}

Portal@ portalInto(const array<Vec2>&in ours, const array<Vec2>&in theirs, int to) {
    for (int i = 0; i < ours.length(); i++) {
        for (int k = 0; k < theirs.length(); k++) {
            Portal@ portal =
                overlap(ours[i], ours[(i + 1) % ours.length()], theirs[k], theirs[(k + 1) % theirs.length()], to);
            if (portal !is null) return portal;
        }
    }
    return null;
}

// END SOLUTION
// Task 2. For each polygon, a portal to each of its neighbours, in any order.
array<array<Portal>> findPortals(const array<array<Vec2>>&in polygons) {
    array<array<Portal>> portals(polygons.length());
    // BEGIN SOLUTION
    for (int from = 0; from < polygons.length(); from++) {
        for (int to = 0; to < from; to++) {
            Portal@ portal = portalInto(polygons[from], polygons[to], to);
            if (portal is null) continue;
            portals[from].insertLast(portal);
            portals[to].insertLast(Portal(from, portal.right, portal.left));
        }
    }
    // END SOLUTION
    return portals;
}

// BEGIN SOLUTION
// A graph whose nodes are the middles of the portals, one for each direction, and the two ends.
class Crossings {
    nav::Network graph;
    array<int> polygonAt;            // Of each node: the polygon that one is in after reaching it.
    private array<array<int>> exits; // Of each polygon: the nodes that one can walk to there.
    private const Mesh@ mesh;

    Crossings(const Mesh@ mesh) {
        @this.mesh = mesh;
        exits.resize(mesh.polygons.length());
        for (int from = 0; from < mesh.polygons.length(); from++) {
            for (int i = 0; i < mesh.portals[from].length(); i++) {
                const Portal@ portal = mesh.portals[from][i];
                if (mesh.isOpen(portal.to)) exits[from].insertLast(add(portal.middle(), portal.to));
            }
        }
    }

    int add(const Vec2&in position, int polygon) {
        polygonAt.insertLast(polygon);
        return graph.addNode(position);
    }

    int addGoal(const Vec2&in position, int polygon) {
        exits[polygon].insertLast(add(position, polygon));
        return exits[polygon].last();
    }

    void join() {
        for (int node = 0; node < graph.nodeCount; node++) {
            const int polygon = polygonAt[node];
            for (int i = 0; i < exits[polygon].length(); i++) {
                const double metres = graph.positionOf(node).distanceTo(graph.positionOf(exits[polygon][i]));
                graph.addEdge(node, exits[polygon][i], metres * mesh.costs[polygon]);
            }
        }
    }
}

// END SOLUTION
// Task 3. The polygons to walk through, from the start's to the goal's. Empty when there is no way.
array<int> findCorridor(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    array<int> corridor;
    // BEGIN SOLUTION
    const int first = locate(mesh.polygons, start);
    const int last = locate(mesh.polygons, goal);
    if (first < 0 || last < 0 || !mesh.isOpen(first) || !mesh.isOpen(last)) return corridor;
    Crossings crossings(mesh);
    const int startNode = crossings.add(start, first);
    const int goalNode = crossings.addGoal(goal, last);
    crossings.join();
    nav::Search search(crossings.graph.toGraph(), startNode, goalNode);
    search.run();
    array<int>@ nodes = search.pathTo(goalNode);
    // The goal's node is in the same polygon as the one before it.
    for (int i = 0; i < nodes.length() - 1; i++) {
        const int polygon = crossings.polygonAt[nodes[i]];
        // Rounding can make a step out and straight back seem to be a saving.
        if (corridor.length() >= 2 && corridor[corridor.length() - 2] == polygon) corridor.removeLast();
        else corridor.insertLast(polygon);
    }
    // END SOLUTION
    return corridor;
}

// BEGIN SOLUTION
// The end of one side of the funnel, and the index of the portal that it came from.
class Side {
    Vec2 end;
    int portal;

    Side(const Vec2&in end, int portal) {
        this.end = end;
        this.portal = portal;
    }
}

// Opens a funnel at the apex, and narrows it until one side crosses the other. Null if none ever does.
// A point that is only in line with a side crosses nothing, which is what makes fans and ends on portals work.
Side@ nextCorner(const Side@ corner, const array<Portal>&in gates) {
    const Vec2 apex = corner.end;
    const int first = corner.portal + 1;
    Side@ left = Side(gates[first].left, first);
    Side@ right = Side(gates[first].right, first);
    for (int i = first + 1; i < gates.length(); i++) {
        if (leftness(apex, right.end, gates[i].right) >= 0) {
            if (leftness(apex, left.end, gates[i].right) > 0) return left;
            @right = Side(gates[i].right, i);
        }
        if (leftness(apex, left.end, gates[i].left) <= 0) {
            if (leftness(apex, right.end, gates[i].left) < 0) return right;
            @left = Side(gates[i].left, i);
        }
    }
    return null;
}

// END SOLUTION
// Task 4. The shortest path from the start, through each portal in turn, to the goal, with both ends.
array<Vec2> pullTaut(const Vec2&in start, const array<Portal>&in portals, const Vec2&in goal) {
    array<Vec2> path;
    // BEGIN SOLUTION
    array<Portal> gates = portals;
    gates.insertLast(Portal(-1, goal, goal));
    for (Side@ corner = Side(start, -1); corner !is null; @corner = nextCorner(corner, gates)) {
        path.insertLast(corner.end);
    }
    path.insertLast(goal);
    // END SOLUTION
    return path;
}

// Task 5. A corridor, and the shortest path through it. Both are empty when there is no way.
Journey planJourney(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    Journey journey;
    // BEGIN SOLUTION
    journey.corridor = findCorridor(mesh, start, goal);
    if (journey.corridor.isEmpty()) return journey;
    array<Portal> portals;
    for (int i = 1; i < journey.corridor.length(); i++) {
        portals.insertLast(mesh.portalBetween(journey.corridor[i - 1], journey.corridor[i]));
    }
    journey.path = pullTaut(start, portals, goal);
    // END SOLUTION
    return journey;
}
