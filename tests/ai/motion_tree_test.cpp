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

TEST(MotionTrees, PrioritiesSurviveAPathTooLongForTheirProduct) {
    MotionTree tree = treeAmongClips(1);
    tree.advance(1100); // The least double is a half to the power 1,074.
    while (tree.now() < 4 * 1090) tree.advance(0);
    EXPECT_EQ(tree.nodes().at(1).priority, 0.5);
}

} // namespace
} // namespace fulcrum::ai
