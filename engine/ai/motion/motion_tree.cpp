#include "ai/motion/motion_tree.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ai {

MotionTree::MotionTree(std::shared_ptr<const FiringRange> range, const Motion& first, Growth growth)
    : m_range(std::move(range)), m_growth(growth), m_now(first.start), m_nodes{{first, -1, 1, 0}} {
    m_range->graph().clip(first.clip);
    enqueue(0);
}

void MotionTree::enqueue(int index) {
    const Node& node = m_nodes[index];
    if (!node.isExpanded && !node.isBlocked())
        m_leaves.emplace(m_growth == Growth::BestFirst ? node.priority : -node.depth, -index);
}

void MotionTree::keepFrom(int root) {
    const std::vector<Node> old = std::exchange(m_nodes, {});
    std::vector<int> places(old.size(), -1);
    m_leaves = {};
    m_work += 4 * old.size();
    for (int index = root; index < std::ssize(old); ++index) {
        Node node = old[index];
        node.parent = index == root ? -1 : places[node.parent];
        if (index != root && (node.parent < 0 || m_nodes[node.parent].isBlocked())) continue;
        if (index == root) node.blockedAt = FiringRange::never; // It is too late for that one.
        // Far down a long path the product underflows, and no division would bring it back.
        const bool isLost = index != root && !std::isnormal(node.priority);
        node.priority = isLost ? m_nodes[node.parent].priority * m_range->graph().clip(node.motion.clip).basePriority()
                               : node.priority / old[root].priority;
        node.depth -= old[root].depth;
        node.isExpanded = node.isExpanded && !node.isBlocked();
        places[index] = static_cast<int>(m_nodes.size());
        m_nodes.push_back(node);
        enqueue(places[index]);
    }
}

void MotionTree::prune() {
    if (m_shotsKnown == m_range->shots().size()) return;
    for (Node& node : m_nodes)
        node.blockedAt = std::min(node.blockedAt, m_range->firstStrike(node.motion, m_shotsKnown));
    m_shotsKnown = m_range->shots().size();
    keepFrom(0);
}

void MotionTree::addChild(int index, int clip) {
    const Node parent = m_nodes[index];
    const Clip& before = m_range->graph().clip(parent.motion.clip);
    const Motion motion{clip, parent.motion.position + before.poses.back().offset,
                        parent.motion.start + before.length()};
    m_nodes.push_back({motion, index, parent.priority * m_range->graph().clip(clip).basePriority(), parent.depth + 1,
                       m_range->staysOffWalls(motion) ? m_range->firstStrike(motion) : -1});
    enqueue(static_cast<int>(m_nodes.size() - 1));
    m_credit -= 1;
    m_work += 16;
}

void MotionTree::expand(int index) {
    m_nodes[index].isExpanded = true;
    for (const int clip : m_range->graph().clip(m_nodes[index].motion.clip).next) addChild(index, clip);
}

// Among leaves the cheapest that is feasible would be chosen, so none after it need be tested.
void MotionTree::improvise() {
    const MotionGraph& graph = m_range->graph();
    std::vector<int> clips = graph.clip(m_nodes[0].motion.clip).next;
    std::ranges::stable_sort(clips,
                             [&](int a, int b) { return graph.clip(a).basePriority() > graph.clip(b).basePriority(); });
    m_nodes[0].isExpanded = true;
    for (const int clip : clips) {
        addChild(0, clip);
        if (!m_nodes.back().isBlocked()) return;
    }
}

// A node's children are tested all at once, and what that overdraws comes out of the next tick's budget.
void MotionTree::grow(double budget) {
    m_credit = std::min(m_credit, 0.0) + budget;
    while (m_credit > 0 && !m_leaves.empty() && m_nodes.size() < mostNodes) {
        const int index = -m_leaves.top().second;
        m_leaves.pop();
        expand(index);
    }
}

std::vector<double> MotionTree::goodness() const {
    std::vector<double> paths(m_nodes.size());
    std::vector<double> sums(m_nodes.size());
    for (std::size_t index = 1; index < m_nodes.size(); ++index)
        paths[index] = paths[m_nodes[index].parent] + m_nodes[index].priority;
    for (std::size_t index = m_nodes.size() - 1; index > 0; --index) {
        const Node& node = m_nodes[index];
        if (!node.isExpanded && !node.isBlocked()) sums[index] = paths[index];
        sums[node.parent] += sums[index];
    }
    return sums;
}

// If every way ends in a hit, it takes the one where that comes latest, and of those the cheapest.
int MotionTree::chooseChild() const {
    const std::vector<double> sums = goodness();
    std::vector<int> survival(m_nodes.size(), -1);
    int best = -1;
    const auto merit = [&](int index) { return std::tuple(sums[index], survival[index], m_nodes[index].priority); };
    for (int index = static_cast<int>(m_nodes.size()) - 1; index > 0; --index) {
        const Node& node = m_nodes[index];
        if (node.isBlocked()) survival[index] = node.blockedAt;
        survival[node.parent] = std::max(survival[node.parent], survival[index]);
        if (node.parent == 0 && node.blockedAt >= 0 && (best < 0 || merit(index) >= merit(best))) best = index;
    }
    if (best > 0) return best;
    throw InputError(fmt::format("no clip can follow '{}' here", m_range->graph().clip(m_nodes[0].motion.clip).name),
                     "give each posture a clip that stays where it is, and start on open ground");
}

void MotionTree::advance(double budget) {
    prune();
    grow(budget);
    const Motion current = m_nodes[0].motion;
    if (m_now + 1 == current.start + m_range->graph().clip(current.clip).length()) {
        if (!m_nodes[0].isExpanded) improvise();
        keepFrom(chooseChild());
    }
    ++m_now;
}

} // namespace fulcrum::ai
