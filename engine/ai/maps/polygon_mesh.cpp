#include "ai/maps/polygon_mesh.hpp"

#include "ai/obstacles.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <optional>

namespace fulcrum::ai {
namespace {

constexpr double meshTolerance = 1e-6;

bool isWithin(const Bounds& bounds, Vec2 point) {
    return point.x >= bounds.low.x && point.x <= bounds.high.x && point.y >= bounds.low.y && point.y <= bounds.high.y;
}

/// What two edges that run opposite ways have in common, for one who crosses the first from its left.
std::optional<Portal> overlapOf(Vec2 from, Vec2 to, Vec2 otherFrom, Vec2 otherTo) {
    const Vec2 along = (to - from).normalized();
    if (std::abs(cross(along, otherFrom - from)) > meshTolerance ||
        std::abs(cross(along, otherTo - from)) > meshTolerance)
        return {};
    const Portal shared{dot(along, otherFrom - to) < 0 ? otherFrom : to,
                        dot(along, otherTo - from) > 0 ? otherTo : from};
    return dot(along, shared.left - shared.right) > meshTolerance ? std::optional(shared) : std::nullopt;
}

} // namespace

PolygonMesh::PolygonMesh(const std::vector<Polygon>& polygons) {
    std::vector<Face> faces;
    for (const Polygon& polygon : polygons) {
        const Polygon outline = tidied(polygon);
        if (!isSimple(outline))
            throw InputError(fmt::format("polygon {} has no inside, or crosses itself", faces.size()));
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 corner = outline[(i + 1) % outline.size()];
            if (cross((corner - outline[i]).normalized(), outline[(i + 2) % outline.size()] - corner) < -meshTolerance)
                throw InputError(
                    fmt::format("polygon {} is not convex at ({:g}, {:g})", faces.size(), corner.x, corner.y));
        }
        faces.push_back({outline, std::vector<double>(outline.size())});
    }
    setFaces(std::move(faces), 0);
}

void PolygonMesh::setFaces(std::vector<Face> faces, double climb) {
    m_faces = std::move(faces);
    m_climb = climb;
    m_faceBounds.assign(m_faces.size(), {});
    for (std::size_t face = 0; face < m_faces.size(); ++face) {
        for (const Vec2 corner : m_faces[face].outline) m_faceBounds[face].include(corner, meshTolerance);
    }
    findGates();
}

void PolygonMesh::findGates() {
    ++m_revision;
    m_gates.clear();
    m_gatesOut.assign(m_faces.size(), {});
    std::vector<int> leftToRight(m_faces.size());
    std::iota(leftToRight.begin(), leftToRight.end(), 0);
    std::ranges::stable_sort(leftToRight, {}, [&](int face) { return m_faceBounds[face].low.x; });
    for (auto first = leftToRight.begin(); first != leftToRight.end(); ++first) {
        const Bounds& bounds = m_faceBounds[*first];
        for (auto second = first + 1; second != leftToRight.end(); ++second) {
            const Bounds& other = m_faceBounds[*second];
            ++m_work;
            if (other.low.x > bounds.high.x) break;
            if (other.low.y <= bounds.high.y && other.high.y >= bounds.low.y) joinIfAdjacent(*first, *second);
        }
    }
    for (int link = 0; link < std::ssize(m_links); ++link) {
        const Vec2 from = m_links[link].from.point;
        const Vec2 to = m_links[link].to.point;
        const int first = cellAt(m_links[link].from);
        const int second = cellAt(m_links[link].to);
        if (first == noCell || second == noCell) continue;
        const Gate gate{first, second, {from, from}, {from, heightAt(first, from)}, {to, heightAt(second, to)}, link};
        const double span = distanceBetween(gate.entry, gate.exit);
        if (span > 0) m_leastCostPerMetre = std::min(m_leastCostPerMetre, m_links[link].cost / span);
        addGate(gate);
    }
}

void PolygonMesh::joinIfAdjacent(int first, int second) {
    const Polygon& ours = m_faces[first].outline;
    const Polygon& theirs = m_faces[second].outline;
    m_work += ours.size() * theirs.size();
    for (std::size_t i = 0; i < ours.size(); ++i) {
        for (std::size_t j = 0; j < theirs.size(); ++j) {
            const auto portal =
                overlapOf(ours[i], ours[(i + 1) % ours.size()], theirs[j], theirs[(j + 1) % theirs.size()]);
            if (!portal) continue;
            const Vec2 point = lerp(portal->left, portal->right, 0.5);
            const Place middle{point, heightAt(first, point)};
            if (std::abs(middle.height - heightAt(second, point)) > m_climb + meshTolerance) continue;
            addGate({first, second, *portal, middle, middle});
            addGate({second, first, {portal->right, portal->left}, middle, middle});
        }
    }
}

void PolygonMesh::addGate(const Gate& gate) {
    m_gatesOut[gate.from].push_back(nodeCount());
    m_gates.push_back(gate);
}

void PolygonMesh::checkArea(int area) {
    if (area < 0 || area >= areaCount)
        throw InputError(fmt::format("there is no area {}: they run from 0 to {}", area, areaCount - 1));
}

void PolygonMesh::setArea(int area, double costPerMetre, std::uint32_t flags) {
    checkArea(area);
    m_areas[area] = {checkedCost(costPerMetre), flags};
    m_leastCostPerMetre = std::min(m_leastCostPerMetre, costPerMetre);
    ++m_revision;
}

void PolygonMesh::addLink(const Link& link) {
    if (!(link.cost >= 0 && link.cost <= 1e12))
        throw InputError(fmt::format("a link cannot cost {:g}: a cost is from 0 to 1e12", link.cost));
    m_links.push_back(link);
    findGates();
}

void PolygonMesh::avoid(std::uint32_t flags) {
    if (std::exchange(m_avoided, flags) != flags) ++m_revision;
}

Portal PolygonMesh::portalOf(int node) const {
    checkNode(node);
    return m_gates[node].portal;
}

double PolygonMesh::costIn(int face) const {
    const Area& area = m_areas[m_faces[face].area];
    return (area.flags & m_avoided) != 0 ? HUGE_VAL : area.cost;
}

// From the triangle of a fan that the point is most surely in.
double PolygonMesh::heightAt(int face, Vec2 point) const {
    const auto& [corners, heights, area] = m_faces[face];
    double height = heights[0];
    double deepest = -HUGE_VAL;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const double whole = cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        if (whole < meshTolerance) continue;
        const double second = cross(point - corners[0], corners[i] - corners[0]) / whole;
        const double third = cross(corners[i - 1] - corners[0], point - corners[0]) / whole;
        const double depth = std::min({1 - second - third, second, third});
        if (depth > deepest)
            height = heights[0] + (heights[i - 1] - heights[0]) * second + (heights[i] - heights[0]) * third;
        deepest = std::max(deepest, depth);
    }
    return height;
}

Patch PolygonMesh::cell(int index) const {
    const Face& face = m_faces[index];
    return {face.outline, std::ranges::min(face.heights), std::ranges::max(face.heights), costIn(index)};
}

int PolygonMesh::cellAt(Place place) const {
    m_work += m_faces.size();
    int best = noCell;
    double least = HUGE_VAL;
    for (int face = 0; face < cellCount(); ++face) {
        if (!isWithin(m_faceBounds[face], place.point)) continue;
        if (signedDistance(m_faces[face].outline, place.point) > meshTolerance) continue;
        // On the edge of a closed area, the open side counts.
        const double gap = std::abs(heightAt(face, place.point) - place.height) + (std::isinf(costIn(face)) ? 0.1 : 0);
        if (gap < least) best = face;
        least = std::min(least, gap);
    }
    return best;
}

bool PolygonMesh::isOpen(Place place) const {
    const int face = cellAt(place);
    return face != noCell && std::isfinite(costIn(face));
}

Place PolygonMesh::nearestOpen(Place place) const {
    if (isOpen(place)) return {place.point, heightAt(cellAt(place), place.point)};
    std::optional<Place> best;
    for (int face = 0; face < cellCount(); ++face) {
        const Polygon& outline = m_faces[face].outline;
        for (std::size_t i = 0; i < outline.size() && std::isfinite(costIn(face)); ++i, m_work += 4) {
            const Vec2 point = nearestOn(outline[i], outline[(i + 1) % outline.size()], place.point);
            const Place candidate{point, heightAt(face, point)};
            if (!best || distanceBetween(candidate, place) < distanceBetween(*best, place)) best = candidate;
        }
    }
    if (!best) throw InputError("there is no open ground at all");
    return *best;
}

void PolygonMesh::edgesAcross(int face, Place from, std::vector<Edge>& edges) const {
    edges.clear();
    if (std::isinf(costIn(face))) return;
    for (const int node : m_gatesOut[face]) {
        const Gate& gate = m_gates[node];
        const Link* link = gate.link < 0 ? nullptr : &m_links[gate.link];
        if (std::isinf(costIn(gate.to)) || (link && (link->flags & m_avoided) != 0)) continue;
        edges.push_back({node, costIn(face) * distanceBetween(from, gate.entry) + (link ? link->cost : 0)});
    }
    m_work += edges.size();
}

void PolygonMesh::edgesFrom(int node, std::vector<Edge>& edges) const {
    const Gate& gate = m_gates[node];
    edgesAcross(gate.to, gate.exit, edges);
    // To turn straight back would put one portal in the corridor twice.
    std::erase_if(edges, [&](const Edge& edge) {
        return gate.link < 0 && m_gates[edge.to].link < 0 && m_gates[edge.to].to == gate.from;
    });
}

std::vector<Edge> PolygonMesh::entrances(Place start) const {
    std::vector<Edge> edges;
    edgesAcross(cellAt(start), start, edges);
    return edges;
}

std::vector<Edge> PolygonMesh::exits(Place goal) const {
    const int face = cellAt(goal);
    std::vector<Edge> edges;
    m_work += m_gates.size();
    for (int node = 0; node < nodeCount(); ++node) {
        if (m_gates[node].to == face) edges.push_back({node, costIn(face) * distanceBetween(m_gates[node].exit, goal)});
    }
    return edges;
}

double PolygonMesh::directCost(Place start, Place goal) const {
    const int face = cellAt(start);
    return face == cellAt(goal) ? costIn(face) * distanceBetween(start, goal) : HUGE_VAL;
}

Route PolygonMesh::routeThrough(Place start, const std::vector<int>& nodes, Place goal) const {
    Route route;
    route.add(start);
    for (const int node : nodes) {
        route.add(m_gates[node].entry);
        route.add(m_gates[node].exit, true);
    }
    route.add(goal);
    return route;
}

void PolygonMesh::walk(Route& route, const std::vector<int>& gates, Place goal) const {
    std::vector<Portal> portals;
    for (const int gate : gates) portals.push_back(m_gates[gate].portal);
    Funnel funnel(route.stops.back().place.point, portals, goal.point);
    while (funnel.step()) m_work += 4;

    const auto isSloped = [&](int face) {
        return std::ranges::max(m_faces[face].heights) - std::ranges::min(m_faces[face].heights) > m_climb;
    };
    const std::vector<Funnel::Corner>& corners = funnel.corners();
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        const Vec2 from = corners[leg - 1].point;
        const Vec2 way = corners[leg].point - from;
        // A stop at each end of a slope keeps the route on the ground.
        for (int index = corners[leg - 1].portal + 1; index < corners[leg].portal; ++index) {
            const Gate& gate = m_gates[gates[index]];
            const Vec2 across = gate.portal.left - gate.portal.right;
            if ((!isSloped(gate.from) && !isSloped(gate.to)) || std::abs(cross(way, across)) < meshTolerance) continue;
            const Vec2 point = from + way * (cross(gate.portal.right - from, across) / cross(way, across));
            if (distance(point, from) > meshTolerance && distance(point, from + way) > meshTolerance)
                route.add({point, heightAt(gate.to, point)});
        }
        if (corners[leg].point != goal.point)
            route.add({corners[leg].point, heightAt(m_gates[gates[corners[leg].portal]].to, corners[leg].point)});
    }
    route.add(goal);
}

Route PolygonMesh::smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const {
    Route route;
    route.add(start);
    std::vector<int> stretch;
    for (const int node : nodes) {
        if (m_gates[node].link < 0) {
            stretch.push_back(node);
            continue;
        }
        walk(route, std::exchange(stretch, {}), m_gates[node].entry);
        route.add(m_gates[node].exit, true);
    }
    walk(route, stretch, goal);
    return route;
}

} // namespace fulcrum::ai
