// Draws trips that are clear-cut.
//
// A search that adds up a real walk, by the middles of portals or by anything better, cannot exceed the limit: its
// corridor allows that walk, which costs no more than the zigzag through any other. A straight line from centre to
// centre is no real walk, so a trip is kept only if every usual way of costing one leaves all of the slack unused.
#include "../public/corridor_checks.as"

// `share` of each line is charged at the cost of the polygon that it enters, and the rest at that of the one it leaves.
array<int> corridorByCenters(const Trip@ trip, double share, bool usesEnds) {
    const Mesh@ mesh = trip.mesh;
    const int first = trip.good[0];
    const int last = trip.good[trip.good.length() - 1];
    nav::Network graph;
    for (int i = 0; i < mesh.polygons.length(); i++) {
        const bool isEnd = usesEnds && (i == first || i == last);
        graph.addNode(!isEnd ? centerOf(mesh.polygons[i]) : i == first ? trip.start : trip.goal);
    }
    for (int from = 0; from < mesh.polygons.length(); from++) {
        for (int i = 0; i < mesh.portals[from].length() && mesh.isOpen(from); i++) {
            const int to = mesh.portals[from][i].to;
            if (!mesh.isOpen(to)) continue;
            const double metres = graph.positionOf(from).distanceTo(graph.positionOf(to));
            graph.addEdge(from, to, metres * lerp(mesh.costs[from], mesh.costs[to], share));
        }
    }
    nav::Search search(graph.toGraph(), first, last);
    search.run();
    return search.pathTo(last);
}

bool isClearCut(const Trip@ trip) {
    for (int scheme = 0; scheme < 6 && !trip.good.isEmpty(); scheme++) {
        if (trip.costOf(corridorByCenters(trip, scheme % 3 / 2.0, scheme >= 3)) > trip.zigzag) return false;
    }
    return true;
}

// Gives about that fraction of the polygons the cost.
Mesh@ spattered(Mesh@ mesh, double fraction, double cost) {
    for (int i = 1; i < mesh.costs.length(); i++) {
        if (random::chance(fraction)) mesh.costs[i] = cost;
    }
    return mesh;
}

// There may be no way.
Trip@ anyTrip(const Mesh@ mesh) {
    Trip@ trip = Trip(mesh, pointOn(mesh), pointOn(mesh));
    while (!isClearCut(trip)) @trip = Trip(mesh, pointOn(mesh), pointOn(mesh));
    return trip;
}

Trip@ possibleTrip(const Mesh@ mesh) {
    Trip@ trip = anyTrip(mesh);
    while (trip.good.isEmpty()) @trip = anyTrip(mesh);
    return trip;
}

// One on which that search, blind to costs, exceeds the limit. If none turns up soon, any will do.
Trip@ trapFor(nav::Strategy strategy, const Mesh@ mesh) {
    for (int tries = 0; tries < 25; tries++) {
        Trip trip(mesh, pointOn(mesh), pointOn(mesh));
        if (trip.good.isEmpty()) continue;
        const array<int> careless = nativeCorridor(mesh, trip.start, trip.goal, INF, strategy);
        if (trip.costOf(careless) > slack * trip.zigzag && isClearCut(trip)) return trip;
    }
    return possibleTrip(mesh);
}

// Between the ends of a ring road's short way, which has that cost.
Trip@ ringTrip(int strips, int height, double cost) {
    const Mesh@ plain = ringWithCost(strips, height, cost);
    const Mesh@ mesh = scrambled(plain.polygons, plain.costs);
    array<Vec2> ends;
    for (int i = 0; i < mesh.polygons.length(); i++) {
        if (isCornerOfRing(mesh, i)) ends.insertLast(pointInside(mesh.polygons[i]));
    }
    Trip trip(mesh, ends[0], ends[1]);
    if (isClearCut(trip)) return trip;
    return ringTrip(strips, height + 1, cost);
}

// The only squares that have a long neighbour.
bool isCornerOfRing(const Mesh@ mesh, int polygon) {
    const double squareArea = 4;
    const double first = geo::area(mesh.polygons[mesh.portals[polygon][0].to]);
    const double second = geo::area(mesh.polygons[mesh.portals[polygon][1].to]);
    return geo::area(mesh.polygons[polygon]) == squareArea && max(first, second) > squareArea;
}
