#include "ai/obstacles.hpp"

#include <boost/polygon/voronoi.hpp>

#include <algorithm>
#include <map>

namespace fulcrum::ai {
namespace {

/// Boost's diagram takes 32-bit integers: this many span the room.
constexpr double unitsAcross = 1e8;

void addSamples(const Polygon& polygon, double spacing, std::vector<Vec2>& samples) {
    Vec2 before = polygon.back();
    for (const Vec2 corner : polygon) {
        const int count = static_cast<int>(std::ceil(distance(before, corner) / spacing));
        for (int step = 0; step < count; ++step) samples.push_back(lerp(before, corner, 1.0 * step / count));
        before = corner;
    }
}

} // namespace

// Points as sites, unlike segments, need no curved edges and cope with obstacles that overlap.
Network voronoiRoadmap(const Obstacles& obstacles, const Bounds& room, double radius, double spacing) {
    const Polygon walls = placed(boxPolygon(room.size()), room.center(), 0);
    std::vector<Vec2> sites;
    for (const Polygon& polygon : obstacles) addSamples(polygon, spacing, sites);
    std::erase_if(sites, [&](Vec2 site) { return !contains(walls, site); });
    addSamples(walls, spacing, sites);

    const double unit = room.size().length() / unitsAcross;
    boost::polygon::default_voronoi_builder builder;
    for (const Vec2 site : sites) {
        builder.insert_point(static_cast<int>((site.x - room.low.x) / unit),
                             static_cast<int>((site.y - room.low.y) / unit));
    }
    boost::polygon::voronoi_diagram<double> diagram;
    builder.construct(&diagram);

    const auto placeOf = [&](const auto* vertex) { return room.low + Vec2{vertex->x(), vertex->y()} * unit; };
    Network roadmap;
    std::map<const void*, int> nodes;
    const auto nodeFor = [&](const auto* vertex) {
        return nodes.contains(vertex) ? nodes[vertex] : nodes[vertex] = roadmap.addNode(placeOf(vertex));
    };
    for (const auto& edge : diagram.edges()) {
        if (edge.is_infinite() || edge.vertex0() > edge.vertex1()) continue;
        // One between neighbouring samples only leads to their wall.
        if (distance(sites[edge.cell()->source_index()], sites[edge.twin()->cell()->source_index()]) < 1.5 * spacing)
            continue;
        const Vec2 from = placeOf(edge.vertex0());
        const Vec2 to = placeOf(edge.vertex1());
        const auto isNear = [&](const Polygon& polygon) {
            return contains(polygon, from) || clearance(polygon, from, to) <= radius;
        };
        if (std::max(signedDistance(walls, from), signedDistance(walls, to)) >= -radius) continue;
        if (std::ranges::any_of(obstacles, isNear)) continue;
        const int first = nodeFor(edge.vertex0());
        roadmap.join(first, nodeFor(edge.vertex1()));
    }
    return roadmap;
}

} // namespace fulcrum::ai
