#pragma once

#include "ai/motion/clips.hpp"

#include <queue>

namespace fulcrum::ai {

/// Chen and Li's feasible motion tree: the clips that a character could play next, kept from tick to tick.
class MotionTree {
public:
    enum class Growth : int { BestFirst, BreadthFirst };

    static constexpr std::size_t mostNodes = 20'000;

    struct Node {
        Motion motion;
        int parent;
        double priority; ///< The product of the base priorities from the root's children down to it.
        int depth;
        int blockedAt = FiringRange::never; ///< The tick in which it is struck; -1 for a wall.
        bool isExpanded = false;

        bool isBlocked() const { return blockedAt != FiringRange::never; }
    };

    /// Throws InputError for an unknown clip.
    MotionTree(std::shared_ptr<const FiringRange> range, const Motion& first, Growth growth);

    /// Drops what new shots would strike; tests `budget` more clips, on average; and if the clip ends in this tick,
    /// goes on to the child whose paths add up to the most, and keeps its subtree. Throws InputError if no clip can
    /// follow.
    void advance(double budget);

    int now() const { return m_now; }
    /// A parent comes before its children. The root, node 0, is what it is doing.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// For each node, the sum over the unblocked leaves under it of the priorities on the way from the root.
    std::vector<double> goodness() const;
    const FiringRange& range() const { return *m_range; }
    std::size_t takeWork() { return std::exchange(m_work, 0) + m_range->takeWork(); }

private:
    void prune();
    void grow(double budget);
    void addChild(int index, int clip);
    void expand(int index);
    /// Finds a clip to follow a root that is ending before the budget has reached it.
    void improvise();
    int chooseChild() const;
    /// Keeps that node and what is under it, less what is under a blocked one.
    void keepFrom(int root);
    void enqueue(int index);

    std::shared_ptr<const FiringRange> m_range;
    Growth m_growth;
    int m_now;
    std::vector<Node> m_nodes;
    std::priority_queue<std::pair<double, int>>
        m_leaves; ///< Urgency, and minus the node, so that the oldest wins a tie.
    std::size_t m_shotsKnown = 0;
    double m_credit = 0;
    std::size_t m_work = 0;
};

} // namespace fulcrum::ai
