// What a corridor costs, and how much it may.
#include "meshes.as"

const double slack = 1.1; // Times the cost of the zigzag through the test's own corridor.

// From the start to its polygon's centre, to the middle of a portal, to the next centre, and so on to the goal.
double zigzagCost(const Mesh@ mesh, const Vec2&in start, const array<int>&in corridor, const Vec2&in goal) {
    double cost = 0;
    Vec2 from = start;
    for (int i = 0; i < corridor.length(); i++) {
        const Vec2 center = centerOf(mesh.polygons[corridor[i]]);
        const Vec2 to = i + 1 < corridor.length() ? mesh.portalBetween(corridor[i], corridor[i + 1]).middle() : goal;
        cost += (from.distanceTo(center) + center.distanceTo(to)) * mesh.costs[corridor[i]];
        from = to;
    }
    return cost;
}

// Of the cheapest walk that crosses each portal at an end, or a whole number of eighths of the way along.
double walkCost(const Mesh@ mesh, const Vec2&in start, const array<int>&in corridor, const Vec2&in goal) {
    const int places = 9;
    array<Vec2> before(places, start), after(places, goal);
    array<double> costsBefore(places), costsAfter(places);
    for (int i = 0; i < corridor.length(); i++) {
        Portal way(-1, goal, goal);
        if (i + 1 < corridor.length()) way = mesh.portalBetween(corridor[i], corridor[i + 1]);
        const double perMetre = mesh.costs[corridor[i]];
        for (int k = 0; k < places; k++) {
            after[k] = way.left + (way.right - way.left) * k / (places - 1);
            costsAfter[k] = INF;
            for (int from = 0; from < places; from++) {
                costsAfter[k] = min(costsAfter[k], costsBefore[from] + before[from].distanceTo(after[k]) * perMetre);
            }
        }
        before = after;
        costsBefore = costsAfter;
    }
    return costsBefore[0];
}

// The engine's corridor over the polygons that cost at most so much, which it takes to be all alike. Empty if none.
array<int> nativeCorridor(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal, double mostCost,
                          nav::Strategy strategy = nav::aStar) {
    array<array<Vec2>> kept;
    array<int> indices, corridor;
    for (int i = 0; i < mesh.polygons.length(); i++) {
        if (!mesh.isOpen(i) || mesh.costs[i] > mostCost) continue;
        kept.insertLast(mesh.polygons[i]);
        indices.insertLast(i);
    }
    if (kept.isEmpty()) return corridor;
    nav::PolygonMesh native(kept);
    nav::RouteSearch search(native, start, goal, strategy);
    search.run();
    if (search.route().status != nav::found) return corridor;
    corridor.insertLast(indices[native.cellAt(start)]);
    array<int>@ nodes = search.nodes();
    for (int i = 0; i < nodes.length(); i++) corridor.insertLast(indices[native.cellOf(nodes[i])]);
    return corridor;
}

// Two ends on a mesh, and a good corridor between them: the shortest, or the shortest on plain ground.
class Trip {
    const Mesh@ mesh;
    Vec2 start;
    Vec2 goal;
    array<int> good;     // Empty when there is no way.
    double zigzag = INF; // Through it.

    Trip(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
        @this.mesh = mesh;
        this.start = start;
        this.goal = goal;
        consider(nativeCorridor(mesh, start, goal, INF));
        if (isCostly(good)) consider(nativeCorridor(mesh, start, goal, 1));
    }

    double costOf(const array<int>&in corridor) const { return walkCost(mesh, start, corridor, goal); }

    bool isCostly(const array<int>&in corridor) const {
        for (int i = 0; i < corridor.length(); i++) {
            if (mesh.costs[corridor[i]] > 1) return true;
        }
        return false;
    }

    private void consider(const array<int>&in corridor) {
        const double cost = corridor.isEmpty() ? INF : zigzagCost(mesh, start, corridor, goal);
        if (cost >= zigzag) return;
        zigzag = cost;
        good = corridor;
    }
}
