#pragma once

#include "ai/maps/map.hpp"
#include "ai/maps/scenery.hpp"

#include <array>

namespace fulcrum::ai {

/// The air over a room, in boxes that are small only near the surface of an obstacle. Each leaf is a cell and a node.
class Octree final : public Map {
public:
    static constexpr std::size_t mostLeaves = 500'000;

    /// A box that an obstacle cuts is halved until it is at most `finest` long, and is then solid. Throws InputError if
    /// that makes too many.
    Octree(const Bounds& room, double ceiling, const std::vector<Prism>& obstacles, double finest);

    bool isClear(Place from, Place to) const;

    int nodeCount() const override { return static_cast<int>(m_leaves.size()); }
    void edgesFrom(int node, std::vector<Edge>& edges) const override;
    Place place(int node) const override;
    bool isOpen(Place place) const override;
    Place nearestOpen(Place place) const override;
    std::vector<Edge> entrances(Place start) const override;
    double directCost(Place start, Place goal) const override;
    Route routeThrough(Place start, const std::vector<int>& nodes, Place goal) const override;
    Route smoothRouteThrough(Place start, const std::vector<int>& nodes, Place goal) const override;
    int cellCount() const override { return nodeCount(); }
    Patch cell(int index) const override;
    int cellAt(Place place) const override;

private:
    using Point = std::array<double, 3>;

    struct Box {
        Point low;
        Point high;

        Place center() const;
        Bounds footprint() const { return {{low[0], low[1]}, {high[0], high[1]}}; }
        /// Whether the segment comes within `margin` of it.
        bool isMetBy(Place from, Place to, double margin) const;
        /// Inside out, along some axis, if they have nothing in common.
        Box sharedWith(const Box& other) const;
        /// Along how many axes it has some length; -1 if it is inside out.
        int dimensions() const;
    };
    struct Branch {
        Box box;
        int firstChild = 0;
        int childCount = 0;
        int leaf = noCell;
        bool isSolid = false;
    };

    void divide(int branch, const std::vector<const Prism*>& near, double finest);
    /// Goes into each box that `enters` accepts, until `visit` returns true of a leaf.
    bool anyLeaf(int branch, auto enters, auto visit) const;
    const Branch& leaf(int index) const { return m_branches[m_leaves[index]]; }

    std::vector<Branch> m_branches;
    std::vector<int> m_leaves;
};

} // namespace fulcrum::ai
