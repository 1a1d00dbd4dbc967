#include "client/painter.hpp"

#include "fed_replica.hpp"

#include <gmock/gmock.h>

namespace fulcrum::client {
namespace {

using testing::ElementsAre;

struct PainterTest : testing::Test, FedReplica {
    PainterTest() { show(20); }

    /// So many metres from top to bottom, about the origin.
    void show(double height) { viewpoint.camera.frame({{0, -height / 2}, {0, height / 2}}); }

    template <class Kind>
    std::vector<Kind> painted() const {
        std::vector<Kind> found;
        paint(replica, viewpoint, [&](const draw::Figure& figure) {
            if (const auto* each = std::get_if<Kind>(&figure)) found.push_back(*each);
        });
        return found;
    }

    std::vector<std::string> labels() const {
        std::vector<std::string> texts;
        for (const draw::Text& text : painted<draw::Text>()) texts.push_back(text.text);
        return texts;
    }

    Viewpoint viewpoint;
};

TEST_F(PainterTest, ObjectsLieBetweenTheNegativeLayersAndTheRest) {
    const auto dot = [](double x) { return draw::Circle{{x, 0}, 1, palette::red}; };
    draw(dot(6), 0);
    draw(dot(2), -1);
    draw(dot(1), -20);
    add(disc(Look::Pin, 0, palette::gray), {5, 0});
    add(disc(Look::Block, 1, palette::slate), {4, 0});
    deliver();
    replica.localCanvas().add(dot(7));
    replica.localCanvas().beginLayer("floor", -1);
    replica.localCanvas().add(dot(3));

    std::vector<double> order;
    for (const draw::Circle& circle : painted<draw::Circle>()) order.push_back(circle.center.x);
    EXPECT_THAT(order, ElementsAre(1, 2, 3, 4, 5, 6, 7));
}

TEST_F(PainterTest, ABlockIsTurnedThenPlaced) {
    add(box(Look::Block, {4, 2}, palette::slate), {3, 1}, pi / 2);
    deliver();
    const Bounds bounds = draw::extentOf(painted<draw::Area>().at(0));
    EXPECT_LT(distance(bounds.low, {2, -1}), 1e-9);
    EXPECT_LT(distance(bounds.high, {4, 3}), 1e-9);
}

TEST_F(PainterTest, ACharacterIsDrawnPartWayAndPointsWhereItFaces) {
    const ObjectId id = add(disc(Look::Character, 0.5, palette::blue), {0, 0}, pi / 2);
    deliver();
    move(id, {2, 0}, pi / 2);
    deliver();
    viewpoint.fraction = 0.5;

    const draw::Circle body = painted<draw::Circle>().back();
    EXPECT_EQ(body.center, (Vec2{1, 0}));
    EXPECT_EQ(body.radius, 0.5);
    EXPECT_EQ(body.fill, palette::blue);
    const Vec2 tip = painted<draw::Area>().at(0).corners.at(0);
    EXPECT_NEAR((tip - body.center).angle(), pi / 2, 1e-9);
}

TEST_F(PainterTest, TheControlledCharacterHasARing) {
    const ObjectId id = add(disc(Look::Character, 0.5, palette::blue), {});
    deliver();
    const std::size_t without = painted<draw::Circle>().size();
    next.controlled = id;
    deliver();
    EXPECT_EQ(painted<draw::Circle>().size(), without + 1);
}

TEST_F(PainterTest, AZoneHasADashedLoopAndLightsUp) {
    Appearance zone = box(Look::Zone, {4, 4}, palette::orange);
    const ObjectId id = add(zone, {});
    deliver();
    const draw::Line edge = painted<draw::Line>().at(0);
    EXPECT_TRUE(edge.isDashed);
    EXPECT_EQ(edge.points.front(), edge.points.back());
    const int idleAlpha = painted<draw::Area>().at(0).fill.alpha;

    zone.isActive = true;
    next.styled.push_back({id, zone});
    deliver();
    EXPECT_GT(painted<draw::Area>().at(0).fill.alpha, 2 * idleAlpha);
}

TEST_F(PainterTest, ARoutesWaypointsAreInTheWorld) {
    add({Look::Route, {0, {{0, 0}, {4, 0}}}, palette::purple, ""}, {500, 500});
    add({Look::Route, {}, palette::purple, "No markers yet"}, {});
    deliver();
    const std::vector<draw::Line> lines = painted<draw::Line>();
    EXPECT_EQ(lines.at(0).points, (Polygon{{0, 0}, {4, 0}}));
    EXPECT_TRUE(lines.at(1).hasArrowhead);
}

TEST_F(PainterTest, APinIsTheSameSizeOnScreenAtAnyZoom) {
    add(disc(Look::Pin, 0, palette::gray), {});
    deliver();
    for (const double height : {10.0, 5000.0}) {
        show(height);
        EXPECT_DOUBLE_EQ(painted<draw::Circle>().at(0).radius * 720 / height, 5);
    }
}

TEST_F(PainterTest, ADistantCharacterIsOneVisibleDot) {
    add(disc(Look::Character, 0.5, palette::red), {});
    deliver();
    show(7200);
    ASSERT_EQ(painted<draw::Circle>().size(), 1);
    EXPECT_GE(painted<draw::Circle>().at(0).radius, 20);
    EXPECT_TRUE(painted<draw::Area>().empty());
}

TEST_F(PainterTest, LeavesOutWhatIsHiddenOrOutOfView) {
    Appearance hidden = disc(Look::Pin, 0, palette::gray, "Hidden");
    hidden.isHidden = true;
    add(hidden, {});
    add(disc(Look::Pin, 0, palette::gray, "Far"), {1000, 0});
    add(disc(Look::Pin, 0, palette::gray, "Lost"), {NAN, 0});
    deliver();
    EXPECT_TRUE(painted<draw::Circle>().empty());
    EXPECT_TRUE(labels().empty());
}

TEST_F(PainterTest, OverlappingLabelsYieldToTheMoreImportantUntilThereIsRoom) {
    add(disc(Look::Pin, 0, palette::gray, "Rock"), {-5, 0});
    add(disc(Look::Character, 0.5, palette::red, "Ghoul"), {0, 0});
    next.controlled = add(disc(Look::Character, 0.5, palette::blue, "Hero"), {5, 0});
    deliver();
    EXPECT_THAT(labels(), ElementsAre("Hero", "Ghoul", "Rock"));
    show(2000);
    EXPECT_THAT(labels(), ElementsAre("Hero"));
}

TEST_F(PainterTest, ALabelAtTheEdgeSlidesIntoView) {
    add(disc(Look::Pin, 0, palette::gray, "A rather long name"), viewpoint.camera.toWorld({10, 360}));
    deliver();
    EXPECT_GT(viewpoint.camera.toPixel(painted<draw::Text>().at(0).position).x, 60);
}

} // namespace
} // namespace fulcrum::client
