#pragma once

#include "ai/position.hpp"

namespace fulcrum::ai {

/// A game that is given as its tree, built from the leaves up. Functions throw InputError.
class GameTree {
public:
    struct Node {
        int player = 1;
        double outcome = 0;
        std::vector<int> children{};
        std::vector<double> chances{};
    };

    /// Both return the node's number, which is also its position's key.
    int addLeaf(double outcome);
    /// `chances` is for chance alone, and adds up to 1.
    int addBranch(int player, std::vector<int> children, std::vector<double> chances);

    /// A move is the index of a child.
    std::unique_ptr<Position> positionAt(int node) const;

private:
    void checkNode(int node) const;

    /// Nodes are only ever added, so positions can share them.
    std::shared_ptr<std::vector<Node>> m_nodes = std::make_shared<std::vector<Node>>();
};

} // namespace fulcrum::ai
