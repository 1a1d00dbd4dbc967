#include "ai/game_tree.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace fulcrum::ai {
namespace {

class TreePosition final : public Position {
public:
    TreePosition(std::shared_ptr<const std::vector<GameTree::Node>> nodes, int index, int lastMover = -1)
        : m_nodes(std::move(nodes)), m_index(index), m_lastMover(lastMover) {}

    std::unique_ptr<Position> copy() const override { return std::make_unique<TreePosition>(*this); }
    // As on a board, the turn passes even when the game is over. Negamax relies on that.
    int player() const override { return isOver() ? -m_lastMover : node().player; }
    bool isOver() const override { return node().children.empty(); }
    double outcome() const override { return node().outcome; }
    double chanceOf(int move) const override { return node().chances[move]; }
    std::uint64_t key() const override { return m_index; }

    std::vector<int> moves() const override {
        std::vector<int> indices(node().children.size());
        std::iota(indices.begin(), indices.end(), 0);
        return indices;
    }

    std::unique_ptr<Position> after(int move) const override {
        return std::make_unique<TreePosition>(m_nodes, node().children[move],
                                              player() == chance ? m_lastMover : player());
    }

private:
    const GameTree::Node& node() const { return (*m_nodes)[m_index]; }

    std::shared_ptr<const std::vector<GameTree::Node>> m_nodes;
    int m_index;
    int m_lastMover;
};

} // namespace

void GameTree::checkNode(int node) const {
    if (node < 0 || node >= std::ssize(*m_nodes)) throw InputError(fmt::format("the tree has no node {}", node));
}

int GameTree::addLeaf(double outcome) {
    if (!std::isfinite(outcome)) throw InputError("a leaf's outcome must be finite");
    m_nodes->push_back({.outcome = outcome});
    return static_cast<int>(m_nodes->size()) - 1;
}

int GameTree::addBranch(int player, std::vector<int> children, std::vector<double> chances) {
    if (player < -1 || player > 1) throw InputError("the player must be 1, -1, or 0 for chance");
    if (children.empty()) throw InputError("a branch needs a child");
    for (const int child : children) checkNode(child);
    const bool areProbabilities = chances.size() == children.size() && std::ranges::min(chances) >= 0 &&
                                  std::abs(std::accumulate(chances.begin(), chances.end(), 0.0) - 1) < 1e-9;
    if (player == Position::chance && !areProbabilities) {
        throw InputError("chance needs a probability for each child, and they must add up to 1");
    }
    m_nodes->push_back({player, 0, std::move(children), std::move(chances)});
    return static_cast<int>(m_nodes->size()) - 1;
}

std::unique_ptr<Position> GameTree::positionAt(int node) const {
    checkNode(node);
    return std::make_unique<TreePosition>(m_nodes, node);
}

} // namespace fulcrum::ai
