#include "core/move.hpp"
#include "core/polygon.hpp"
#include "core/random.hpp"
#include "core/tick.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

namespace fulcrum {
namespace {

// The values that Rosetta Code's "Pseudo-random numbers/Splitmix64" publishes.
TEST(Random, IsSplitMix64) {
    Random random(1234567);
    for (const std::uint64_t published : {6457827717110365317U, 3203168211198807973U, 9817491932198370423U,
                                          4593380528125082431U, 16408922859458223821U}) {
        EXPECT_EQ(random.next(), published);
    }
    EXPECT_EQ(random.draws(), 5);

    random = Random(987654321);
    std::array<int, 5> counts{};
    for (int i = 0; i < 100'000; ++i) ++counts.at(static_cast<std::size_t>(random.uniform() * 5));
    EXPECT_EQ(counts, (std::array{20027, 19892, 20073, 19978, 20030}));
}

TEST(Random, BelowIsFairWhereARemainderWouldNotBe) {
    constexpr std::uint64_t quarter = std::uint64_t{1} << 62U;
    Random random(1);
    int low = 0;
    for (int i = 0; i < 9000; ++i) low += random.below(3 * quarter) < quarter ? 1 : 0;
    EXPECT_NEAR(low, 3000, 200); // A plain remainder gives 4,500.
    EXPECT_EQ(random.below(1), 0);
}

TEST(Random, NormalHasTheBellsMeanAndSpread) {
    constexpr int count = 100'000;
    Random random(1);
    double sum = 0;
    double withinOne = 0;
    for (int i = 0; i < count; ++i) {
        const double value = random.normal();
        sum += value;
        withinOne += std::abs(value) < 1 ? 1 : 0;
    }
    EXPECT_NEAR(sum / count, 0, 0.015);
    EXPECT_NEAR(withinOne / count, 0.6827, 0.007);
}

TEST(Random, NeighboringSeedsAndPurposesShareNoStream) {
    std::set<std::uint64_t> derived;
    for (int seed = 0; seed < 100; ++seed) {
        for (int trial = 0; trial < 100; ++trial) derived.insert(deriveSeed(seed, std::to_string(trial)));
    }
    EXPECT_EQ(derived.size(), 100 * 100);
}

TEST(Tick, ADelayRoundsUpToWholeTicks) {
    EXPECT_EQ(ticksFor(0), 1);
    for (int milliseconds = 1; milliseconds <= 100'000; ++milliseconds) {
        ASSERT_EQ(ticksFor(milliseconds / 1000.0), (milliseconds + 31) / 32) << milliseconds;
    }
}

TEST(Vec2, AnglesRunCounterClockwise) {
    EXPECT_NEAR(distance(Vec2{2, 1}.rotated(pi / 2), {-1, 2}), 0, 1e-12);
    EXPECT_NEAR(wrapAngle(3.5 * pi), -pi / 2, 1e-12);
    EXPECT_EQ(Vec2{}.normalized(), Vec2{});
    EXPECT_EQ((Vec2{6, 8}.limited(5)), (Vec2{3, 4}));
}

TEST(Move, SpeedAndAccelerationAreCapped) {
    EXPECT_NEAR(Gait({5, 0}).advance({{1, 1}}, {}).length(), 5, 1e-12);
    EXPECT_EQ(Gait({4, 0}).advance({{0.5, 0}}, {0, 9}), (Vec2{2, 0}));
    EXPECT_NEAR(Gait({5, 10}).advance({{1, 0}}, {1, 0}).x, 1.32, 1e-12);
    EXPECT_EQ(Gait({5, 10}).advance({}, {0.25, 0}), Vec2{});
}

TEST(Polygon, TidyingKeepsOnlyTrueCornersCounterClockwise) {
    const Polygon clockwise{{0, 0}, {0, 1}, {0, 2}, {2, 2}, {2, 2}, {2, 0}, {0, 0}};
    EXPECT_EQ(signedArea(clockwise), -4);
    EXPECT_EQ(tidied(clockwise), (Polygon{{2, 0}, {2, 2}, {0, 2}, {0, 0}}));
}

TEST(Polygon, AnOutlineThatTouchesItselfIsNotSimple) {
    EXPECT_FALSE(isSimple({{0, 0}, {4, 4}, {4, 0}, {0, 2}}));                 // A bow tie.
    EXPECT_FALSE(isSimple({{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}));         // A corner on an edge.
    EXPECT_FALSE(isSimple({{0, 0}, {4, 0}, {6, 0}, {4, 0}, {4, 4}, {0, 4}})); // A spike.
    EXPECT_FALSE(isSimple({{0, 0}, {1, 1}, {2, 2}}));
    EXPECT_FALSE(isSimple({}));
}

TEST(Polygon, ContainsItsEdgesButNotItsNotch) {
    const Polygon ell{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}};
    EXPECT_TRUE(isSimple(ell));
    EXPECT_FALSE(isConvex(ell));
    EXPECT_TRUE(isConvex(boxPolygon({2, 3})));
    EXPECT_TRUE(contains(ell, {0.5, 1}));
    EXPECT_TRUE(contains(ell, {3, 1}));
    EXPECT_FALSE(contains(ell, {2, 2}));
    EXPECT_FALSE(contains(ell, {-1, 1}));
}

double shoelace(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 next = polygon[(i + 1) % polygon.size()];
        twice += polygon[i].x * next.y - next.x * polygon[i].y;
    }
    return twice / 2;
}

TEST(Polygon, TrianglesCoverASkylineExactlyOnce) {
    EXPECT_TRUE(rc::check([] {
        // Few heights, so that many corners are in line.
        const auto heights = *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(1, 5)));
        Polygon skyline{{0, 0}};
        double x = 0;
        for (const double height : heights) {
            skyline.push_back({x, height});
            skyline.push_back({++x, height});
        }
        skyline.push_back({x, 0});

        std::vector<Polygon> pieces;
        for (const Triangle& triangle : triangulate(skyline)) pieces.emplace_back(triangle.begin(), triangle.end());
        for (std::size_t column = 0; column < heights.size(); ++column) {
            for (int row = 0; row < 5; ++row) {
                const Vec2 point{static_cast<double>(column) + pi / 10, row + std::sqrt(0.5)};
                const auto covers = std::ranges::count_if(pieces, [&](const Polygon& p) { return contains(p, point); });
                RC_ASSERT(covers == (row < heights[column] ? 1 : 0));
            }
        }
    }));
}

TEST(Polygon, TrianglesHaveTheShoelaceAreaOfAnySimpleOutline) {
    Random random(7);
    for (int tested = 0; tested < 3000;) {
        // Tenths are not exact in binary, so corners are nearly in line as well as exactly.
        const double unit = tested % 2 == 0 ? 1 : 0.1;
        Polygon polygon(4 + random.below(6));
        for (Vec2& corner : polygon) {
            corner = Vec2{static_cast<double>(random.below(7)), static_cast<double>(random.below(7))} * unit;
        }
        if (!isSimple(tidied(polygon))) continue;
        ++tested;
        double area = 0;
        for (const Triangle& triangle : triangulate(polygon)) area += shoelace({triangle.begin(), triangle.end()});
        ASSERT_NEAR(area, std::abs(shoelace(polygon)), 1e-9) << "outline " << tested;
    }
}

} // namespace
} // namespace fulcrum
