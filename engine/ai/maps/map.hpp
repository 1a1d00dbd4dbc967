#pragma once

#include "ai/graph.hpp"
#include "core/polygon.hpp"

#include <functional>
#include <utility>

namespace fulcrum::ai {

/// A point of the plane, and how far above it.
struct Place {
    Vec2 point;
    double height = 0;

    bool operator==(const Place&) const = default;
};

inline double distanceBetween(Place a, Place b) {
    return std::sqrt((a.point - b.point).lengthSquared() + (a.height - b.height) * (a.height - b.height));
}

struct Route {
    struct Stop {
        Place place;
        bool isJumpedTo = false;
    };

    /// Leaves out a place that it is at already.
    void add(Place place, bool isJumpedTo = false);
    double length() const;

    std::vector<Stop> stops;
};

/// A piece of a map, to draw.
struct Patch {
    Polygon outline;
    double bottom = 0;
    double top = 0;
    double value = 0; ///< Of a cell: its cost, which is infinite for a wall.
};

/// A graph that stands for a space, so that a search can run between any two places.
class Map : public Graph {
public:
    static constexpr int noCell = -1;

    virtual Place place(int node) const = 0;
    virtual bool isOpen(Place place) const = 0;
    /// The place itself if it is open. Throws InputError if nothing is.
    virtual Place nearestOpen(Place place) const = 0;

    /// These three are for open places. The nodes where one can get on, and off, with what that costs.
    virtual std::vector<Edge> entrances(Place start) const = 0;
    virtual std::vector<Edge> exits(Place goal) const { return entrances(goal); }
    /// Of going straight there, by no node; infinite if the map does not allow it.
    virtual double directCost(Place start, Place goal) const = 0;
    virtual Route routeThrough(Place start, const std::vector<int>& nodes, Place goal) const;
    virtual Route smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const = 0;

    /// A map of points and lines has no cells.
    virtual int cellCount() const { return 0; }
    virtual Patch cell(int /*index*/) const { return {}; }
    virtual int cellAt(Place /*place*/) const { return noCell; }
    /// The cell that one is in at a node.
    virtual int cellOf(int node) const { return cellCount() > 0 ? node : noCell; }
    /// Throws InputError unless it is one of the map's.
    void checkCell(int index) const;

    double leastCostPerMetre() const { return m_leastCostPerMetre; }
    double lowerBound(int from, int to) const final;

    /// Rises whenever the map changes.
    int revision() const { return m_revision; }
    /// Roughly how many small things it has looked at since the last call.
    virtual std::size_t takeWork() const { return std::exchange(m_work, 0); }

protected:
    /// Skips each stop that a later one can be seen past.
    static Route pulledTaut(const Route& route, const std::function<bool(Place, Place)>& isClear);

    double m_leastCostPerMetre = 1;
    int m_revision = 0;
    mutable std::size_t m_work = 0;
};

/// Throws InputError unless it is positive. Infinity is allowed.
double checkedCost(double cost);

} // namespace fulcrum::ai
