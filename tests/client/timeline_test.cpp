#include "client/replica.hpp"

#include <gtest/gtest.h>

namespace fulcrum::client {
namespace {

TEST(Timelines, APoseOutlivesLateSnapshotsThatDropItsGhostAndBringItBack) {
    Ghosts ghosts;
    Timeline timeline;
    const auto apply = [&](net::Snapshot snapshot) {
        ghosts.apply(snapshot, {});
        timeline.pose(ghosts, 0);
    };
    apply({.tick = 1, .moved = {{7, {{1, 0}, 0}}}});
    timeline.add({.tick = 30, .poses = {net::PackedPose::of(7, {{3, 0}, 0}, false)}});
    timeline.hearOf(40);
    for (int tick = 0; tick < 20; ++tick) {
        timeline.advance();
        timeline.pose(ghosts, 0);
    }
    ASSERT_EQ(ghosts.find(7)->current.position.x, 3);
    apply({.tick = 10, .removed = {7}});
    apply({.tick = 20, .moved = {{7, {{2, 0}, 0}}}});
    EXPECT_EQ(ghosts.find(7)->current.position.x, 3);
}

} // namespace
} // namespace fulcrum::client
