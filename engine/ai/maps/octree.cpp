#include "ai/maps/octree.hpp"

#include "ai/limits.hpp"
#include "ai/obstacles.hpp"
#include "core/diagnostic.hpp"

#include <algorithm>
#include <optional>

namespace fulcrum::ai {
namespace {

constexpr double hair = 1e-9;
constexpr std::size_t axes = 3;

std::array<double, axes> coordinatesOf(Place place) {
    return {place.point.x, place.point.y, place.height};
}

} // namespace

Place Octree::Box::center() const {
    return {footprint().center(), (low[2] + high[2]) / 2};
}

bool Octree::Box::isMetBy(Place from, Place to, double margin) const {
    const Point start = coordinatesOf(from);
    const Point end = coordinatesOf(to);
    double enters = 0;
    double leaves = 1;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        const double toLow = low[axis] - margin - start[axis];
        const double toHigh = high[axis] + margin - start[axis];
        const double way = end[axis] - start[axis];
        if (way == 0 && (toLow > 0 || toHigh < 0)) return false;
        if (way == 0) continue;
        enters = std::max(enters, std::min(toLow / way, toHigh / way));
        leaves = std::min(leaves, std::max(toLow / way, toHigh / way));
    }
    return enters <= leaves;
}

Octree::Box Octree::Box::sharedWith(const Box& other) const {
    Box shared{};
    for (std::size_t axis = 0; axis < axes; ++axis) {
        shared.low[axis] = std::max(low[axis], other.low[axis]);
        shared.high[axis] = std::min(high[axis], other.high[axis]);
    }
    return shared;
}

int Octree::Box::dimensions() const {
    int count = 0;
    for (std::size_t axis = 0; axis < axes; ++axis) {
        if (high[axis] < low[axis]) return -1;
        if (high[axis] > low[axis]) ++count;
    }
    return count;
}

Octree::Octree(const Bounds& room, double ceiling, const std::vector<Prism>& obstacles, double finest) {
    requireWithin(ceiling, 0.01, 1e5, "the ceiling");
    requireWithin(finest, 0.01, 1e5, "the finest size");
    std::vector<const Prism*> all;
    for (const Prism& obstacle : obstacles) all.push_back(&obstacle);
    m_branches.push_back({{{room.low.x, room.low.y, 0}, {room.high.x, room.high.y, ceiling}}});
    divide(0, all, finest);
}

void Octree::divide(int branch, const std::vector<const Prism*>& near, double finest) {
    const Box box = m_branches[branch].box;
    const Place center = box.center();
    std::vector<const Prism*> cutting;
    bool isBuried = false;
    for (const Prism* prism : near) {
        if (prism->top <= box.low[2] || prism->bottom >= box.high[2]) continue;
        m_work += 4 * prism->outline.size();
        bool isCut = false;
        Vec2 before = prism->outline.back();
        for (const Vec2 corner : prism->outline)
            isCut =
                box.isMetBy({std::exchange(before, corner), center.height}, {corner, center.height}, -hair) || isCut;
        if (!isCut && !contains(prism->outline, center.point)) continue;
        cutting.push_back(prism);
        isBuried = isBuried || (!isCut && prism->bottom <= box.low[2] && prism->top >= box.high[2]);
    }

    const double longest = std::max({box.high[0] - box.low[0], box.high[1] - box.low[1], box.high[2] - box.low[2]});
    if (cutting.empty() || isBuried || longest <= finest) {
        if (m_leaves.size() == mostLeaves)
            throw InputError("the octree would have more than 500,000 leaves", "make the finest ones larger");
        m_branches[branch].leaf = nodeCount();
        m_branches[branch].isSolid = !cutting.empty();
        return m_leaves.push_back(branch);
    }
    // A flat box is halved only along its long sides, until its parts are nearly cubes.
    std::vector<Box> parts{box};
    for (std::size_t axis = 0; axis < axes; ++axis) {
        if (box.high[axis] - box.low[axis] < longest * 0.7) continue;
        for (std::size_t part = parts.size(); part-- > 0;) {
            parts.push_back(parts[part]);
            parts[part].high[axis] = parts.back().low[axis] = coordinatesOf(center)[axis];
        }
    }
    const int first = m_branches[branch].firstChild = static_cast<int>(m_branches.size());
    m_branches[branch].childCount = static_cast<int>(parts.size());
    for (const Box& part : parts) m_branches.push_back({part});
    for (int child = 0; child < std::ssize(parts); ++child) divide(first + child, cutting, finest);
}

bool Octree::anyLeaf(int branch, auto enters, auto visit) const {
    const Branch& here = m_branches[branch];
    ++m_work;
    if (!enters(here.box)) return false;
    if (here.leaf != noCell) return visit(here);
    for (int child = 0; child < here.childCount; ++child) {
        if (anyLeaf(here.firstChild + child, enters, visit)) return true;
    }
    return false;
}

bool Octree::isClear(Place from, Place to) const {
    return isOpen(from) && isOpen(to) &&
           !anyLeaf(
               0, [&](const Box& box) { return box.isMetBy(from, to, hair); },
               [](const Branch& met) { return met.isSolid; });
}

void Octree::edgesFrom(int node, std::vector<Edge>& edges) const {
    edges.clear();
    const Branch& here = leaf(node);
    if (here.isSolid) return;
    const auto addIfOpen = [&](const Branch& other) {
        const Place door = here.box.sharedWith(other.box).center();
        if (!other.isSolid && &other != &here)
            edges.push_back(
                {other.leaf, distanceBetween(here.box.center(), door) + distanceBetween(door, other.box.center())});
        return false;
    };
    anyLeaf(
        0, [&](const Box& box) { return box.sharedWith(here.box).dimensions() >= 2; }, addIfOpen);
}

Place Octree::place(int node) const {
    return leaf(node).box.center();
}

Patch Octree::cell(int index) const {
    const Box& box = leaf(index).box;
    return {outlineOf(box.footprint()), box.low[2], box.high[2], leaf(index).isSolid ? HUGE_VAL : 1};
}

// On a face between the two, air wins over solid.
int Octree::cellAt(Place place) const {
    int found = noCell;
    anyLeaf(
        0, [&](const Box& box) { return box.isMetBy(place, place, 0); },
        [&](const Branch& met) {
            found = met.leaf;
            return !met.isSolid;
        });
    return found;
}

bool Octree::isOpen(Place place) const {
    const int index = cellAt(place);
    return index != noCell && !leaf(index).isSolid;
}

Place Octree::nearestOpen(Place place) const {
    if (isOpen(place)) return place;
    m_work += m_leaves.size();
    std::optional<Place> best;
    for (int index = 0; index < nodeCount(); ++index) {
        const auto& [low, high] = leaf(index).box;
        const Place candidate{{std::clamp(place.point.x, low[0], high[0]), std::clamp(place.point.y, low[1], high[1])},
                              std::clamp(place.height, low[2], high[2])};
        if (!leaf(index).isSolid && (!best || distanceBetween(candidate, place) < distanceBetween(*best, place)))
            best = candidate;
    }
    if (!best) throw InputError("there is no open air at all");
    return *best;
}

std::vector<Edge> Octree::entrances(Place start) const {
    const int index = cellAt(start);
    return {{index, distanceBetween(start, place(index))}};
}

double Octree::directCost(Place start, Place goal) const {
    return cellAt(start) == cellAt(goal) ? distanceBetween(start, goal) : HUGE_VAL;
}

// A line between the centres of two boxes of different sizes may cut a third, so it goes by their shared face.
Route Octree::routeThrough(Place start, const std::vector<int>& nodes, Place goal) const {
    Route route;
    route.add(start);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (i > 0) route.add(leaf(nodes[i - 1]).box.sharedWith(leaf(nodes[i]).box).center());
        route.add(place(nodes[i]));
    }
    route.add(goal);
    return route;
}

// The centres of large boxes are far from the corners to be rounded, so each pass cuts from along the legs of the last.
Route Octree::smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const {
    constexpr int passes = 4; // Even, since each turns the route round.
    constexpr int piecesOfLeg = 8;
    const auto clear = [&](Place from, Place to) { return isClear(from, to); };
    Route route = pulledTaut(routeThrough(start, nodes, goal), clear);
    for (int pass = 0; pass < passes && route.stops.size() > 1; ++pass) {
        Route back;
        for (std::size_t leg = route.stops.size() - 1; leg > 0; --leg) {
            const Place from = route.stops[leg].place;
            const Place to = route.stops[leg - 1].place;
            for (int piece = 0; piece < piecesOfLeg; ++piece) {
                const double fraction = 1.0 * piece / piecesOfLeg;
                back.add({lerp(from.point, to.point, fraction), std::lerp(from.height, to.height, fraction)});
            }
        }
        back.add(route.stops.front().place);
        route = pulledTaut(back, clear);
    }
    return route;
}

} // namespace fulcrum::ai
