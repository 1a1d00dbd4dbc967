// What the tests and the demo know about a mesh. It uses parts of the engine that a submission cannot call.

#include "mesh.as"

namespace referee {

const int mostEntries = 1000;  // Of a corridor or a path.
const double touching = 1e-5;  // Metres.

// With the portals that the engine finds.
Mesh@ meshOf(const array<array<Vec2>>&in polygons, const array<double>&in costs) {
    Mesh mesh;
    mesh.polygons = polygons;
    mesh.costs = costs;
    mesh.portals.resize(polygons.length());
    nav::PolygonMesh native(polygons);
    Dictionary<Vec2, int> firstSide; // Two nodes share the middle of each portal, one for each direction.
    for (int node = 0; node < native.nodeCount; node++) {
        const Vec2 middle = native.positionOf(node);
        const int side = native.cellOf(node);
        if (!firstSide.contains(middle)) {
            firstSide[middle] = side;
            continue;
        }
        Vec2 left, right;
        native.portalOf(node, left, right);
        mesh.portals[firstSide[middle]].insertLast(Portal(side, left, right));
        mesh.portals[side].insertLast(Portal(firstSide[middle], right, left));
    }
    return mesh;
}

bool holds(const array<Vec2>&in polygon, const Vec2&in point) {
    return geo::signedDistance(polygon, point) <= touching;
}

// Whether it is a point that could belong to a mesh. The engine's geometry accepts no others.
bool isSane(const Vec2&in point) {
    return point.isFinite() && point.length() < 10000;
}

double lengthOf(const array<Vec2>&in path) {
    double total = 0;
    for (int i = 1; i < path.length(); i++) total += path[i - 1].distanceTo(path[i]);
    return total;
}

// What is wrong with a corridor that is not empty, costs aside. Empty if nothing is.
string faultOfCorridor(const Mesh@ mesh, const Vec2&in start, const array<int>&in corridor, const Vec2&in goal) {
    if (corridor.length() > mostEntries) return "the corridor has " + corridor.length() + " polygons";
    for (int i = 0; i < corridor.length(); i++) {
        if (corridor[i] < 0 || corridor[i] >= mesh.polygons.length()) return "there is no polygon " + corridor[i];
    }
    const int last = corridor[corridor.length() - 1];
    if (!holds(mesh.polygons[corridor[0]], start)) return "the start is not in the first polygon, " + corridor[0];
    if (!holds(mesh.polygons[last], goal)) return "the goal is not in the last polygon, " + last;
    for (int i = 1; i < corridor.length(); i++) {
        if (mesh.portalBetween(corridor[i - 1], corridor[i]) is null) {
            return "no portal leads from polygon " + corridor[i - 1] + " to polygon " + corridor[i];
        }
    }
    return "";
}

// Of a corridor that has no fault. A step into a polygon and straight back out is left out.
array<Portal> portalsAlong(const Mesh@ mesh, const array<int>&in corridor) {
    array<Portal> portals;
    for (int i = 1; i < corridor.length(); i++) {
        const Portal@ next = mesh.portalBetween(corridor[i - 1], corridor[i]);
        if (!portals.isEmpty() && portals.last().middle() == next.middle()) portals.removeLast();
        else portals.insertLast(next);
    }
    return portals;
}

array<Vec2> shortestThrough(const Vec2&in start, const array<Portal>&in portals, const Vec2&in goal) {
    array<Vec2> lefts, rights;
    for (int i = 0; i < portals.length(); i++) {
        lefts.insertLast(portals[i].left);
        rights.insertLast(portals[i].right);
    }
    nav::Funnel funnel(start, lefts, rights, goal);
    funnel.run();
    return funnel.points();
}

// What is wrong with a path's form or its ends. Empty if nothing is.
string faultOfPath(const Vec2&in start, const array<Vec2>&in path, const Vec2&in goal) {
    if (path.isEmpty() || path.length() > mostEntries) return "the path has " + path.length() + " points";
    for (int i = 0; i < path.length(); i++) {
        if (!isSane(path[i])) return "point " + i + " of the path is (" + path[i].x + ", " + path[i].y + ")";
    }
    if (path[0].distanceTo(start) > touching) return "the path does not begin at the start";
    return path[path.length() - 1].distanceTo(goal) > touching ? "the path does not end at the goal" : "";
}

// Narrows a span of fractions to those at which a number that goes from `first` to `last` is within `reach` of 0.
Vec2 narrowed(const Vec2&in span, double first, double last, double reach) {
    if (first == last) return abs(first) <= reach ? span : Vec2(1, 0);
    const double one = (-reach - first) / (last - first);
    const double other = (reach - first) / (last - first);
    return Vec2(max(span.x, min(one, other)), min(span.y, max(one, other)));
}

// The first portal that a path does not touch in its turn, or -1. The path has no fault.
int firstMissed(const array<Vec2>&in path, const array<Portal>&in portals) {
    int leg = 0;
    double walked = 0; // As a fraction of that leg.
    for (int next = 0; next < portals.length();) {
        if (leg == path.length()) return next;
        const Vec2 half = portals[next].left - portals[next].middle();
        const Vec2 along = half.normalized();
        const Vec2 from = path[max(leg - 1, 0)] - portals[next].middle();
        const Vec2 to = path[leg] - portals[next].middle();
        Vec2 span = narrowed(Vec2(walked, 1), along.cross(from), along.cross(to), touching);
        span = narrowed(span, along.dot(from), along.dot(to), half.length() + touching);
        const bool isTouched = span.x <= span.y;
        walked = isTouched ? span.x : 0;
        if (isTouched) next++;
        else leg++;
    }
    return -1;
}

}
