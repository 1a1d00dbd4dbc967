// Its own A* has one node for each polygon, placed where the best way so far enters it, as Detour's has. Portals come
// from a table of the lines that edges lie on, and the funnel is one loop that winds its index back.

#include "provided/mesh.as"

double turn(const Vec2&in apex, const Vec2&in from, const Vec2&in to) {
    return (from - apex).cross(to - apex);
}

int locate(const array<array<Vec2>>&in polygons, const Vec2&in point) {
    for (int i = 0; i < polygons.length(); i++) {
        const int count = polygons[i].length();
        int passed = 0;
        while (passed < count && turn(point, polygons[i][passed], polygons[i][(passed + 1) % count]) >= -1e-9) passed++;
        if (passed == count) return i;
    }
    return -1;
}

string lineThrough(const Vec2&in from, const Vec2&in to) {
    const Vec2 along = (to - from).normalized();
    return int(round(1e6 * along.x)) + " " + int(round(1e6 * along.y)) + " " + int(round(1e4 * along.cross(from)));
}

array<array<Portal>> findPortals(const array<array<Vec2>>&in polygons) {
    array<array<Portal>> portals(polygons.length());
    Dictionary<string, array<Portal>> waysIn; // Each is a whole edge, as one who enters by it sees it.
    for (int i = 0; i < polygons.length(); i++) {
        for (int k = 0; k < polygons[i].length(); k++) {
            const Vec2 right = polygons[i][k];
            const Vec2 left = polygons[i][(k + 1) % polygons[i].length()];
            const Vec2 along = (left - right).normalized();
            const array<Portal> facing = waysIn[lineThrough(right, left)];
            for (int j = 0; j < facing.length(); j++) {
                const double low = max(0.0, along.dot(facing[j].right - right));
                const double high = min(left.distanceTo(right), along.dot(facing[j].left - right));
                if (high - low < 1e-6) continue;
                portals[i].insertLast(Portal(facing[j].to, right + along * high, right + along * low));
                portals[facing[j].to].insertLast(Portal(i, right + along * low, right + along * high));
            }
            waysIn[lineThrough(left, right)].insertLast(Portal(i, right, left));
        }
    }
    return portals;
}

array<int> findCorridor(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    array<int> corridor;
    const int first = locate(mesh.polygons, start);
    const int last = locate(mesh.polygons, goal);
    if (first < 0 || last < 0 || !mesh.isOpen(first)) return corridor;
    const int count = mesh.polygons.length();
    array<double> costs(count, INF);
    array<int> parents(count, -1);
    array<Vec2> entries(count, start);
    array<bool> isDone(count);
    PriorityQueue<int> frontier;
    costs[first] = 0;
    frontier.push(first, 0);
    while (!frontier.isEmpty() && !isDone[last]) {
        const int from = frontier.pop();
        if (isDone[from]) continue;
        isDone[from] = true;
        for (int i = 0; i < mesh.portals[from].length(); i++) {
            const int to = mesh.portals[from][i].to;
            if (isDone[to] || !mesh.isOpen(to)) continue;
            const Vec2 entry = mesh.portals[from][i].middle();
            double cost = costs[from] + entries[from].distanceTo(entry) * mesh.costs[from];
            if (to == last) cost += entry.distanceTo(goal) * mesh.costs[to];
            if (cost >= costs[to]) continue;
            costs[to] = cost;
            parents[to] = from;
            entries[to] = entry;
            frontier.push(to, cost + (to == last ? 0 : entry.distanceTo(goal)));
        }
    }
    for (int polygon = last; polygon >= 0 && isDone[last]; polygon = parents[polygon]) corridor.insertAt(0, polygon);
    return corridor;
}

array<Vec2> pullTaut(const Vec2&in start, const array<Portal>&in portals, const Vec2&in goal) {
    array<Vec2> path = {start};
    Vec2 apex = start, left = start, right = start;
    int leftIndex = -1, rightIndex = -1;
    for (int i = 0; i <= portals.length(); i++) {
        const Vec2 newLeft = i < portals.length() ? portals[i].left : goal;
        const Vec2 newRight = i < portals.length() ? portals[i].right : goal;
        const bool narrowsRight = turn(apex, right, newRight) >= 0;
        const bool narrowsLeft = turn(apex, left, newLeft) <= 0;
        const bool crossesLeft = narrowsRight && turn(apex, left, newRight) > 0;
        if (crossesLeft || (narrowsLeft && turn(apex, right, newLeft) < 0)) {
            apex = crossesLeft ? left : right;
            i = crossesLeft ? leftIndex : rightIndex;
            left = right = apex;
            path.insertLast(apex);
            continue;
        }
        if (narrowsRight) {
            right = newRight;
            rightIndex = i;
        }
        if (narrowsLeft) {
            left = newLeft;
            leftIndex = i;
        }
    }
    path.insertLast(goal);
    return path;
}

Journey planJourney(const Mesh@ mesh, const Vec2&in start, const Vec2&in goal) {
    Journey journey;
    journey.corridor = findCorridor(mesh, start, goal);
    if (journey.corridor.isEmpty()) return journey;
    array<Portal> portals;
    for (int i = 0; i + 1 < journey.corridor.length(); i++) {
        portals.insertLast(mesh.portalBetween(journey.corridor[i], journey.corridor[i + 1]));
    }
    journey.path = pullTaut(start, portals, goal);
    return journey;
}
