#include "ai/motion/motion_tree.hpp"

#include <gtest/gtest.h>

namespace fulcrum::ai {
namespace {

/// Among clips of 4 ticks that can all follow each other. The last is the cheapest, with a base priority of a half.
MotionTree treeAmongClips(int count) {
    MotionGraph graph;
    for (int clip = 0; clip < count; ++clip)
        graph.add({"wait", 1.0 * (count - clip), "up", "up", std::vector<Pose>(4)});
    return MotionTree(std::make_shared<FiringRange>(graph, nullptr), Motion{0, {}, 0}, MotionTree::Growth::BestFirst);
}

TEST(MotionTrees, ABudgetTooSmallToTestEveryClipIsKeptTo) {
    const auto workOn = [](double budget) {
        MotionTree tree = treeAmongClips(12);
        for (int tick = 1; tick <= 400; ++tick) {
            tree.advance(budget);
            EXPECT_EQ(tree.nodes()[0].motion.clip, tick < 4 ? 0 : 11);
        }
        return static_cast<double>(tree.takeWork());
    };
    EXPECT_NEAR(workOn(1) / workOn(3), 1.0 / 3, 0.05);
}

} // namespace
} // namespace fulcrum::ai
