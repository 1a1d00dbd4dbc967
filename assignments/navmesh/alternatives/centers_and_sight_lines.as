// Searches from centre to centre, charging each line at the cost of the polygon that it enters. It has no funnel: it
// finds the shortest way among the ends of the portals, where a line counts if it passes every portal between.

#include "provided/mesh.as"

bool holds(const array<Vec2>&in polygon, const Vec2&in point) {
    double whole = 0;
    double parts = 0; // Triangles from the point to each edge cover the polygon once only if the point is in it.
    for (int i = 0; i < polygon.length(); i++) {
        const double area = (polygon[i] - point).cross(polygon[(i + 1) % polygon.length()] - point);
        whole += area;
        parts += abs(area);
    }
    return parts <= whole + 1e-9;
}

int locate(const array<array<Vec2>>&in polygons, const Vec2&in point) {
    int index = polygons.length() - 1;
    while (index >= 0 && !holds(polygons[index], point)) index--;
    return index;
}

void addCornersWithin(const array<Vec2>&in corners, const array<Vec2>&in polygon, Set<Vec2>@ found) {
    for (int i = 0; i < corners.length(); i++) {
        if (holds(polygon, corners[i])) found.insert(corners[i]);
    }
}

Vec2 centerOf(const array<Vec2>&in polygon) {
    Vec2 sum;
    for (int i = 0; i < polygon.length(); i++) sum += polygon[i];
    return sum / polygon.length();
}

// A portal's ends are the corners of either polygon that lie on the other.
array<array<Portal>> findPortals(const array<array<Vec2>>&in polygons) {
    array<array<Portal>> portals(polygons.length());
    for (int from = 0; from < polygons.length(); from++) {
        const Vec2 center = centerOf(polygons[from]);
        for (int to = 0; to < polygons.length(); to++) {
            Set<Vec2> common;
            addCornersWithin(polygons[from], polygons[to], common);
            addCornersWithin(polygons[to], polygons[from], common);
            if (common.length() != 2) continue;
            array<Vec2>@ ends = common.values();
            if ((ends[0] - center).cross(ends[1] - center) > 0) ends.reverse();
            portals[from].insertLast(Portal(to, ends[0], ends[1]));
        }
    }
    return portals;
}

array<int> findCorridor(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    const int first = locate(mesh.polygons, start);
    const int last = locate(mesh.polygons, goal);
    if (first < 0 || last < 0 || !mesh.isOpen(first)) return array<int>();
    nav::Network graph;
    for (int i = 0; i < mesh.polygons.length(); i++) graph.addNode(centerOf(mesh.polygons[i]));
    for (int from = 0; from < graph.nodeCount; from++) {
        for (int i = 0; i < mesh.portals[from].length(); i++) {
            const int to = mesh.portals[from][i].to;
            if (!mesh.isOpen(to)) continue;
            graph.addEdge(from, to, graph.positionOf(from).distanceTo(graph.positionOf(to)) * mesh.costs[to]);
        }
    }
    nav::Search search(graph.toGraph(), first, last, nav::dijkstra);
    search.run();
    return search.pathTo(last);
}

// The least fraction of the way from a to b, not below `least`, at which the line is on the portal. INF if none.
double meeting(const Vec2&in a, const Vec2&in b, const Portal@ portal, double least) {
    const Vec2 way = b - a;
    const Vec2 across = portal.right - portal.left;
    const double slant = way.cross(across);
    if (slant != 0) {
        const double along = (portal.left - a).cross(across) / slant;
        const double place = (portal.left - a).cross(way) / slant;
        return place >= 0 && place <= 1 && along >= least - 1e-9 && along <= 1 ? along : INF;
    }
    if (across.cross(a - portal.left) != 0) return INF;
    if (a == b) return (a - portal.left).dot(a - portal.right) <= 0 ? least : INF;
    const double one = way.dot(portal.left - a) / way.lengthSquared();
    const double other = way.dot(portal.right - a) / way.lengthSquared();
    const double first = max(least, min(one, other));
    return first <= min(1.0, max(one, other)) + 1e-9 ? first : INF;
}

// Stops 2i + 1 and 2i + 2 are the ends of portal i.
bool sees(const array<Vec2>&in stops, int from, int to, const array<Portal>&in portals) {
    double along = 0;
    for (int i = (from + 1) / 2; i < (to - 1) / 2 && isFinite(along); i++) {
        along = meeting(stops[from], stops[to], portals[i], along);
    }
    return isFinite(along);
}

array<Vec2> pullTaut(const Vec2&in start, const array<Portal>&in portals, const Vec2&in goal) {
    array<Vec2> stops = {start};
    for (int i = 0; i < portals.length(); i++) {
        stops.insertLast(portals[i].left);
        stops.insertLast(portals[i].right);
    }
    stops.insertLast(goal);
    array<double> metres(stops.length(), INF);
    array<int> before(stops.length(), -1);
    metres[0] = 0;
    for (int to = 1; to < stops.length(); to++) {
        for (int from = 0; from < to; from++) {
            const double total = metres[from] + stops[from].distanceTo(stops[to]);
            if (total >= metres[to] || !sees(stops, from, to, portals)) continue;
            metres[to] = total;
            before[to] = from;
        }
    }
    array<Vec2> path;
    for (int stop = stops.length() - 1; stop >= 0; stop = before[stop]) path.insertAt(0, stops[stop]);
    return path;
}

Journey planJourney(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    Journey journey;
    journey.corridor = findCorridor(mesh, start, goal);
    array<Portal> portals;
    for (int i = 1; i < journey.corridor.length(); i++) {
        portals.insertLast(mesh.portalBetween(journey.corridor[i - 1], journey.corridor[i]));
    }
    if (!journey.corridor.isEmpty()) journey.path = pullTaut(start, portals, goal);
    return journey;
}
