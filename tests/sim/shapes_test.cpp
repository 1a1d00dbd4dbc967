#include "core/random.hpp"
#include "sim/stage.hpp"

#include <fmt/core.h>

namespace fulcrum::sim {
namespace {

std::string wall(const Polygon& corners) {
    std::string points;
    for (const Vec2 corner : corners) points += fmt::format("{} {} ", corner.x, corner.y);
    return "new StaticShape(Wall) { points = \"" + points + "\"; };";
}

std::string found(Stage& stage, const Shape& shape, Vec2 center, double angle = 0, Mask kinds = mask::all) {
    std::string names;
    for (const Body* body : stage.world.physics().overlapping(shape, center, angle, kinds)) names += body->name();
    return names;
}

/// Where the ray ends.
Vec2 reach(Stage& stage, Vec2 from, Vec2 to, Mask kinds = mask::all, const SimObject* ignored = nullptr) {
    return stage.world.physics().castRay(from, to, kinds, ignored).value_or(RayHit{nullptr, to, {}}).point;
}

TEST(Shapes, HaveTheSizeAndTurnThatTheFieldsGive) {
    Stage stage(R"(new StaticShape() { position = "10 0"; scale = "4 2"; };
                   new StaticShape() { position = "0 10"; radius = 1.5; scale = "2 2"; };
                   new StaticShape() { position = "-10 0"; scale = "2 2"; angle = 0.785398163; };
                   new StaticShape() { position = "0 -10"; points = "-1 0  0 1  1 0"; scale = "1 4"; };)");
    EXPECT_TRUE(isNear(reach(stage, {}, {20, 0}), {8, 0}));
    EXPECT_TRUE(isNear(reach(stage, {}, {0, 20}), {0, 7}));
    EXPECT_TRUE(isNear(reach(stage, {}, {-20, 0}), {-10 + std::sqrt(2), 0}));
    EXPECT_TRUE(isNear(reach(stage, {0.5, 0}, {0.5, -20}), {0.5, -8}));
}

TEST(Shapes, AConcaveOneKeepsItsNotch) {
    Stage stage(wall({{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 2}, {2, 2}, {2, 6}, {0, 6}}) +
                R"(new Player(P) { position = "3 8"; };)");
    EXPECT_TRUE(isNear(reach(stage, {3, 7}, {3, -1}), {3, 2}));
    stage.get<Player>("P").setMove({{0, -1}});
    stage.run(60);
    EXPECT_TRUE(isNear(stage.get("P").position(), {3, 2.5}, 0.02));
}

TEST(Shapes, AStarOfManyCornersIsSolidExactlyWhereItIsDrawn) {
    Random random(3);
    for (const int count : {7, 8, 9, 40, 1000}) {
        Polygon star;
        for (int i = 0; i < count; ++i)
            star.push_back(Vec2::fromAngle(-2 * pi * i / count) * (5 + 5 * random.uniform()));
        Stage stage(wall(star));
        for (int i = 0; i < count; ++i) {
            const Vec2 middle = lerp(star[i], star[(i + 1) % count], 0.5);
            ASSERT_EQ(found(stage, {}, middle * 0.99), "Wall") << count << " corners, edge " << i;
            ASSERT_TRUE(isNear(reach(stage, middle * 3, {}), middle, 0.01)) << count << " corners, edge " << i;
        }
    }
}

TEST(Shapes, NeedlessCornersDoNoHarm) {
    const std::vector<Polygon> squares{
        {{0, 0}, {1, 0}, {2, 0}, {4, 0}, {4, 4}, {4, 4}, {0, 4}, {0, 3}, {0, 2}, {0, 1}, {0, 0}},
        {{0, 0}, {4, 0}, {4, 4 - 1e-9}, {4 - 1e-9, 4}, {0, 4}},
        {{0, 0}, {4, 0}, {4, 3.999}, {3.999, 4}, {0, 4}},
    };
    for (const Polygon& square : squares) {
        Stage stage(wall(square));
        EXPECT_TRUE(isNear(reach(stage, {9, 2}, {2, 2}), {4, 2})) << wall(square);
    }
}

TEST(Shapes, WhatBox2dWouldAbortOnIsAnErrorAtItsLine) {
    std::string tooMany;
    for (int i = 0; i <= 1000; ++i) tooMany += fmt::format("{} {} ", i, i * i % 7);
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(points = "0 0 1 1 2 2")", "encloses an area"},
        {R"(points = "1 1 1 1 1 1")", "encloses an area"},
        {R"(points = "0 0 4 4 4 0 0 2")", "never touches itself"},
        {R"(points = "0 0 0.001 0 0 0.001")", "at least a square centimetre"},
        {R"(points = "0 0 1 1")", "three or more corners"},
        {R"(points = "0 0 1 0 1 1 0")", "three or more corners"},
        {R"(points = "0 0 1 0 nan 1")", "three or more corners"},
        {"points = \"" + tooMany + '"', "at most 1,000 corners"},
        {R"(scale = "4 0")", "at least 0.01 each way"},
        {R"(scale = "-1 1")", "at least 0.01 each way"},
        {R"(radius = 1; scale = "2 1")", "the same both ways"},
        {"radius = 0", "from 0.01"},
        {"shape = polygon", "needs the field 'points'"},
        {"shape = cirle", "did you mean 'circle'?"},
    };
    for (const char* className : {"StaticShape", "Trigger"}) {
        for (const auto& each : cases) {
            EXPECT_THAT(refusal([&] { Stage().load(fmt::format("new {}() {{\n{}; }};", className, each.first)); }),
                        testing::AllOf(testing::StartsWith("m.mis:2:"), HasSubstr(each.second)));
        }
    }
}

TEST(Shapes, SliversOfEverySizeSurviveBeingThrownTogether) {
    Random random(5);
    int accepted = 0;
    for (int trial = 0; trial < 100; ++trial) {
        Stage stage(R"(new Trigger() { mask = StaticShape; scale = "0.01 0.01"; };)");
        for (int body = 0; body < 6; ++body) {
            const Vec2 size{std::pow(10, 6 * random.uniform() - 2), std::pow(10, 7 * random.uniform() - 5)};
            std::string points;
            for (std::uint64_t corners = 3 + random.below(3); corners > 0; --corners) {
                const Vec2 corner = Vec2{size.x * random.uniform(), size.y * random.uniform()}.rotated(body);
                points += fmt::format("{} {} ", corner.x, corner.y);
            }
            const std::string text =
                fmt::format(R"(new StaticShape() {{ points = "{}"; mass = {}; velocity = "{} 9"; }};)", points,
                            std::array{0.0, 0.001, 1e6}.at(random.below(3)), 20 * body - 50);
            accepted += refusal([&] { stage.create(text); }) == "(accepted)" ? 1 : 0;
        }
        stage.run(10);
        for (const auto& [id, object] : stage.world.objects()) ASSERT_TRUE(object->position().isFinite()) << trial;
    }
    EXPECT_GT(accepted, 200);
}

TEST(Rays, HitTheNearestBodyThatTheMaskAllows) {
    Stage stage(R"(new StaticShape(Wall) { position = "9 0"; }; new AIPlayer() { position = "6 0"; };
                   new Item(Coin) { position = "3 0"; }; new Player(); new Trigger() { position = "1.5 0"; };)");
    const RayHit hit = stage.world.physics().castRay({}, {20, 0}, mask::all, nullptr).value_or(RayHit{});
    EXPECT_EQ(hit.body, &stage.get("Coin"));
    EXPECT_TRUE(isNear(hit.point, {2.7, 0}));
    EXPECT_TRUE(isNear(hit.normal, {-1, 0}));
    EXPECT_TRUE(isNear(reach(stage, {}, {20, 0}, mask::all, hit.body), {5.5, 0}));
    EXPECT_TRUE(isNear(reach(stage, {}, {20, 0}, mask::staticShapes), {8.5, 0}));
    EXPECT_TRUE(isNear(reach(stage, {}, {20, 0}, mask::players), {20, 0}));
    stage.remove("Coin");
    stage.get("Wall").place({2, 0}, 0);
    EXPECT_TRUE(isNear(reach(stage, {}, {20, 0}), {1.5, 0}));
}

TEST(Rays, FromInsideAShapeDoNotHitItsSeams) {
    Stage stage(wall({{0, 0}, {6, 0}, {6, 2}, {2, 2}, {2, 6}, {0, 6}}));
    EXPECT_TRUE(isNear(reach(stage, {5, 1}, {-3, 1}), {-3, 1}));
    EXPECT_TRUE(stage.world.physics().isClear({5, 1}, {-3, 1}, nullptr));
    EXPECT_FALSE(stage.world.physics().isClear({-3, 1}, {5, 1}, nullptr));
}

TEST(Rays, DoNotSlipBetweenWallsThatTouch) {
    Stage stage(R"(new StaticShape() { position = "0.5 0.5"; }; new StaticShape() { position = "0.5 -0.5"; };)");
    EXPECT_FALSE(stage.world.physics().isClear({-3, 0}, {3, 0}, nullptr));
}

TEST(Rays, WithoutLengthOrWithNanAreErrors) {
    Stage stage("new StaticShape();");
    EXPECT_THAT(refusal([&] { reach(stage, {1, 2}, {1, 2}); }), HasSubstr("no length: it starts and ends at (1, 2)"));
    EXPECT_THAT(refusal([&] { reach(stage, {999, 0}, {999 + 1e-5, 0}); }), HasSubstr("no length"));
    EXPECT_THAT(refusal([&] { reach(stage, {}, {NAN, 2}); }), HasSubstr("the end of the ray is (NaN, 2)"));
    EXPECT_THAT(refusal([&] { reach(stage, {1e30, 0}, {}); }), HasSubstr("the limit is 100000"));
    EXPECT_TRUE(stage.world.physics().isClear({1, 2}, {1, 2}, nullptr));
}

TEST(Areas, FindWhatTrulyOverlapsOnceAndInOrderOfId) {
    Stage stage(R"(new Player(P) { position = "3 3"; }; new Item(I) { position = "-2 0"; };
                   new StaticShape(S) { points = "0 0  6 0  6 1  1 1  1 6  0 6"; };)");
    EXPECT_EQ(found(stage, {.radius = 20}, {}), "PIS");
    EXPECT_EQ(found(stage, {.radius = 20}, {}, 0, mask::items | mask::staticShapes), "IS");
    EXPECT_EQ(found(stage, {.radius = 0.9}, {4, 4}), ""); // The centres are 1.414 apart.
    EXPECT_EQ(found(stage, {.radius = 0.93}, {4, 4}), "P");
    EXPECT_EQ(found(stage, {.corners = boxPolygon({4, 0.2})}, {-2, 2}), "S");
    EXPECT_EQ(found(stage, {.corners = boxPolygon({4, 0.2})}, {-2, 2}, pi / 2), "I");
}

TEST(Areas, WithBadValuesAreErrors) {
    Stage stage("new StaticShape();");
    EXPECT_THAT(refusal([&] { found(stage, {.radius = NAN}, {}); }), HasSubstr("the radius is NaN"));
    EXPECT_THAT(refusal([&] { found(stage, {.radius = -1}, {}); }), HasSubstr("the radius is -1"));
    EXPECT_THAT(refusal([&] { found(stage, {.radius = 1}, {0, INFINITY}); }), HasSubstr("not finite"));
    EXPECT_THAT(refusal([&] { found(stage, {.radius = 1}, {}, NAN); }), HasSubstr("the angle is NaN"));
    EXPECT_THAT(refusal([&] { found(stage, {.corners = boxPolygon({NAN, 1})}, {}); }), HasSubstr("a corner is (NaN"));
    EXPECT_THAT(refusal([&] { found(stage, {.corners = boxPolygon({0, 1})}, {}); }), HasSubstr("no inside"));
}

} // namespace
} // namespace fulcrum::sim
