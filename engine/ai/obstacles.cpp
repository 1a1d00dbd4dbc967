#include "ai/obstacles.hpp"

#include "ai/clipping.hpp"
#include "ai/search.hpp"

#include <algorithm>

namespace fulcrum::ai {
namespace {

constexpr double touching = 1e-7;

double fractionNearest(Vec2 from, Vec2 to, Vec2 point) {
    const double lengthSquared = (to - from).lengthSquared();
    return lengthSquared == 0 ? 0 : std::clamp(dot(point - from, to - from) / lengthSquared, 0.0, 1.0);
}

double distanceToSegment(Vec2 from, Vec2 to, Vec2 point) {
    return distance(point, nearestOn(from, to, point));
}

/// Adds the fractions of the way along the segment at which it meets the outline.
void addMeetings(const Polygon& polygon, Vec2 from, Vec2 to, std::vector<double>& fractions) {
    Vec2 before = polygon.back();
    for (const Vec2 corner : polygon) {
        if (distanceToSegment(from, to, corner) < touching) fractions.push_back(fractionNearest(from, to, corner));
        const double fromSide = cross(corner - before, from - before);
        const double toSide = cross(corner - before, to - before);
        if (fromSide * toSide < 0 && cross(to - from, before - from) * cross(to - from, corner - from) < 0) {
            fractions.push_back(fromSide / (fromSide - toSide));
        }
        before = corner;
    }
}

bool isInsideAny(const Obstacles& obstacles, Vec2 point) {
    return std::ranges::any_of(obstacles, [&](const Polygon& polygon) { return contains(polygon, point); });
}

bool isBuried(const Obstacles& obstacles, Vec2 point) {
    return std::ranges::any_of(obstacles,
                               [&](const Polygon& polygon) { return signedDistance(polygon, point) < -touching; });
}

} // namespace

Vec2 nearestOn(Vec2 from, Vec2 to, Vec2 point) {
    return lerp(from, to, fractionNearest(from, to, point));
}

Polygon outlineOf(const Bounds& bounds) {
    return {bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}};
}

bool overlaps(const Polygon& polygon, Vec2 from, Vec2 to) {
    std::vector<double> meetings;
    addMeetings(polygon, from, to, meetings);
    return !meetings.empty() || contains(polygon, from);
}

double signedDistance(const Polygon& polygon, Vec2 point) {
    double least = HUGE_VAL;
    Vec2 before = polygon.back();
    for (const Vec2 corner : polygon) {
        least = std::min(least, distanceToSegment(before, corner, point));
        before = corner;
    }
    return contains(polygon, point) ? -least : least;
}

double clearance(const Polygon& polygon, Vec2 from, Vec2 to) {
    double least = std::min(signedDistance(polygon, from), signedDistance(polygon, to));
    for (const Vec2 corner : polygon) least = std::min(least, distanceToSegment(from, to, corner));
    std::vector<double> fractions{0, 1};
    addMeetings(polygon, from, to, fractions);
    std::ranges::sort(fractions);
    for (std::size_t i = 1; i < fractions.size(); ++i) {
        const Vec2 first = lerp(from, to, fractions[i - 1]);
        const Vec2 last = lerp(from, to, fractions[i]);
        if (!contains(polygon, lerp(first, last, 0.5))) continue;
        for (int step = 1; step < 100; ++step)
            least = std::min(least, signedDistance(polygon, lerp(first, last, step / 100.0)));
    }
    return least;
}

// Between two meetings with outlines, the segment is all on one side of each. It is blocked if both its flanks are.
bool isClear(const Obstacles& obstacles, Vec2 from, Vec2 to) {
    const double length = distance(from, to);
    if (length < 10 * touching) return !isBuried(obstacles, from);
    std::vector<double> fractions{0, 1};
    for (const Polygon& polygon : obstacles) addMeetings(polygon, from, to, fractions);
    std::ranges::sort(fractions);
    const Vec2 flank = (to - from).perpendicular() * (touching / length);
    for (std::size_t i = 1; i < fractions.size(); ++i) {
        if ((fractions[i] - fractions[i - 1]) * length < 10 * touching) continue;
        const Vec2 middle = lerp(from, to, (fractions[i - 1] + fractions[i]) / 2);
        if (isInsideAny(obstacles, middle + flank) && isInsideAny(obstacles, middle - flank)) return false;
    }
    return true;
}

Network visibilityGraph(const Obstacles& obstacles, const std::vector<Vec2>& points) {
    Network graph;
    for (const Vec2 point : points) graph.addNode(point);
    for (const Polygon& polygon : obstacles) {
        for (const Vec2 corner : polygon) {
            if (!isBuried(obstacles, corner)) graph.addNode(corner);
        }
    }
    for (int a = 0; a < graph.nodeCount(); ++a) {
        for (int b = 0; b < a; ++b) {
            if (isClear(obstacles, graph.position(a), graph.position(b))) graph.join(a, b);
        }
    }
    return graph;
}

std::vector<Vec2> shortestPath(const Obstacles& obstacles, Vec2 start, Vec2 goal) {
    const Network graph = visibilityGraph(obstacles, {start, goal});
    Search search(graph, 0, 1, Strategy::AStar);
    search.run();
    std::vector<Vec2> path;
    for (const int node : search.pathTo(1)) path.push_back(graph.position(node));
    return path;
}

Polygon grown(const Polygon& polygon, double radius) {
    const ClipperLib::Paths outlines = grownPaths({toClipper(polygon)}, radius);
    return outlines.empty() ? polygon : fromClipper(std::ranges::max(outlines, {}, ClipperLib::Area));
}

} // namespace fulcrum::ai
