#include "view/renderer.hpp"

#include "on_display.hpp"

#include <SFML/Graphics/Image.hpp>

namespace fulcrum::view {
namespace {

constexpr Color black = Color::fromHex(0x000000);

/// One metre is one pixel, on a white floor that hides the grid.
struct Rendering : OnDisplay {
    void render() {
        draw(draw::Area{boxPolygon({4000, 4000}), palette::white}, -100);
        deliver();
        Renderer renderer;
        camera.setViewport(renderer.layOut(defaultSize, replica).stage);
        renderer.save(folder.path() / "frame.png", defaultSize, replica, camera);
        ASSERT_TRUE(image.loadFromFile(folder.path() / "frame.png"));
    }

    Color at(Vec2 point) const {
        const Vec2 pixel = camera.toPixel(point);
        const sf::Color color = image.getPixel(static_cast<unsigned>(pixel.x), static_cast<unsigned>(pixel.y));
        return {color.r, color.g, color.b, color.a};
    }

    /// The area that black ink would need to darken the square as much.
    double inkAround(Vec2 center, int reach) const {
        double ink = 0;
        for (int y = -reach; y < reach; ++y) {
            for (int x = -reach; x < reach; ++x) ink += 1 - at(center + Vec2{x + 0.5, y + 0.5}).red / 255.0;
        }
        return ink;
    }

    client::Camera camera;
    sf::Image image;
};

TEST_F(Rendering, CirclesRingsAndLinesCoverTheirTrueAreas) {
    draw(draw::Circle{{-300, 0}, 50, black});
    draw(draw::Circle{{0, 0}, 50, palette::none, black, 4});
    draw(draw::Line{{{270, -40}, {330, 40}}, black, 20});
    draw(draw::Line{{{-30, 160}, {30, 240}}, black, 0.5});
    render();
    EXPECT_NEAR(inkAround({-300, 0}, 70), pi * 50 * 50, 60);
    EXPECT_NEAR(inkAround({0, 0}, 70), 2 * pi * 50 * 4, 15);
    EXPECT_NEAR(inkAround({300, 0}, 70), 100 * 20 + pi * 10 * 10, 20);
    EXPECT_NEAR(inkAround({0, 200}, 70), 100 * 0.5, 3);
}

TEST_F(Rendering, ASlantedEdgeHasManyShades) {
    draw(draw::Area{{{-100, 0}, {100, 7}, {0, -100}}, black});
    render();
    std::set<int> shades;
    for (int x = -50; x < 50; ++x) shades.insert(at({x + 0.5, 3.5}).red);
    EXPECT_GT(shades.size(), 16);
}

TEST_F(Rendering, ATranslucentLineIsEvenAndRoundAtAJoin) {
    draw(draw::Line{{{-100, 0}, {0, 0}, {0, 100}}, black.faded(0.5), 40});
    render();
    EXPECT_NEAR(at({-60, 0}).red, 127, 1);
    for (const Vec2 point : {Vec2{-10, 10}, Vec2{0, 0}, Vec2{10, -10}}) EXPECT_EQ(at(point), at({-60, 0}));
    EXPECT_EQ(at({18, -18}), palette::white);
}

TEST_F(Rendering, DashesLeaveGapsAndAnArrowheadEndsAtTheTip) {
    draw(draw::Line{{{-200, 200}, {200, 200}}, black, 2, false, true});
    draw(draw::Line{{{-200, 0}, {0, 0}}, black, 8, true});
    render();
    EXPECT_NEAR(inkAround({0, 200}, 62), 2 * 124 * 0.6, 25);
    EXPECT_EQ(at({-22, 7}), black);
    EXPECT_EQ(at({-60, 7}), palette::white);
    EXPECT_EQ(at({4, 0}), palette::white);
}

TEST_F(Rendering, AConcaveAreaKeepsItsNotch) {
    draw(draw::Area{{{0, 0}, {90, 0}, {90, 90}, {60, 90}, {60, 30}, {30, 30}, {30, 90}, {0, 90}}, black});
    render();
    EXPECT_EQ(at({45, 60}), palette::white);
    EXPECT_NEAR(inkAround({45, 45}, 60), 90 * 90 - 30 * 60, 1);
}

TEST_F(Rendering, AWallThinnerThanAPixelStillShows) {
    draw(draw::Area{{{-50, 0.1}, {50, 0.1}, {50, 0.2}, {-50, 0.2}}, black});
    render();
    EXPECT_GT(inkAround({}, 60), 50);
}

TEST_F(Rendering, CellsAreCrispWithRowZeroOnTop) {
    draw(draw::Cells{{0, 100}, 50, 2, {palette::red, palette::green, palette::none, palette::blue}});
    render();
    EXPECT_EQ(at({47, 53}), palette::red);
    EXPECT_EQ(at({53, 53}), palette::green);
    EXPECT_EQ(at({47, 47}), palette::white);
    EXPECT_EQ(at({53, 47}), palette::blue);
}

TEST_F(Rendering, CellsSmallerThanAPixelAreAveraged) {
    draw::Cells stripes{{-128, 128}, 0.25, 1024, {}};
    for (int i = 0; i < 1024 * 1024; ++i) stripes.colors.push_back(i % 4 == 0 ? black : palette::none);
    draw(std::move(stripes));
    render();
    EXPECT_NEAR(at({10, 10}).red, 191, 2);
    EXPECT_NEAR(inkAround({}, 140), 256 * 256 / 4.0, 300);
}

TEST_F(Rendering, TextIsCentredLiftedAndHaloed) {
    draw(draw::Area{placed(boxPolygon({200, 200}), {300, 0}, 0), black});
    draw(draw::Text{{0, 0}, "HOH", black, 30, 100});
    draw(draw::Text{{300, 0}, "HOH", black, 30});
    render();
    EXPECT_EQ(inkAround({0, 0}, 50), 0);
    EXPECT_GT(inkAround({-40, 100}, 40), 100);
    EXPECT_NEAR(inkAround({-40, 100}, 40), inkAround({40, 100}, 40), 25);
    EXPECT_NEAR(inkAround({0, 140}, 40), inkAround({0, 60}, 40), 40);
    EXPECT_LT(inkAround({300, 0}, 50), 100 * 100 - 500);
}

TEST_F(Rendering, ShapesFarLargerThanTheWindowAreStillExact) {
    draw(draw::Area{{{-1e11, -100}, {1e11, -100}, {0, -1e11}}, palette::green});
    draw(draw::Line{{{-1e11, 0}, {1e11, 0}}, palette::blue, 10});
    draw(draw::Circle{{0, 1e5 + 100}, 1e5, palette::red});
    render();
    EXPECT_EQ(at({0, -103}), palette::green);
    EXPECT_EQ(at({0, -97}), palette::white);
    EXPECT_EQ(at({0, 0}), palette::blue);
    EXPECT_EQ(at({0, 97}), palette::white);
    EXPECT_EQ(at({0, 103}), palette::red);
}

TEST_F(Rendering, NoNumberInAFigureUpsetsIt) {
    const std::vector<double> numbers{NAN, HUGE_VAL, -HUGE_VAL, 1e300, -1e18, 1e13, 1e-300, 0, -5, 30};
    for (const double a : numbers) {
        for (const double b : numbers) {
            draw(draw::Line{{{0, 0}, {a, b}, {b, 3}, {a, a}}, black, b, true, true});
            draw(draw::Line{{{a, 0}, {0, 0}, {a, 0}}, black, b, true});
            draw(draw::Circle{{a, 0}, b, black, black, a});
            draw(draw::Area{{{0, 0}, {a, 1}, {b, a}, {1, b}}, black, black, b});
            draw(draw::Text{{0, a}, "\xFF\n\xE2\x82", black, b, a});
            draw(draw::Cells{{a, 0}, b, 2, {black, black, black}});
            add(client::disc(Look::Zone, a, black, "Zone"), {b, 0}, a);
            add(client::disc(Look::Character, a, black, "Hero"), {b, 0}, a);
        }
    }
    draw(draw::Line{{}, black, 2, true, true});
    draw(draw::Area{{}, black, black});
    draw(draw::Cells{{}, 1, -3, {black}});
    draw(draw::Circle{{}, 20, palette::green}, 2);
    render();
    EXPECT_EQ(at({}), palette::green);
}

TEST_F(Rendering, ThePictureAndTheWordsNeverCoverEachOther) {
    const std::string essay(3000, 'W');
    overlay() = {essay, essay, {40, {essay, essay}}, {40, {essay, black}}, {40, essay}, {}, {}};
    draw(draw::Circle{{}, 3000, palette::green});
    render();

    const Bounds stage = camera.viewport();
    EXPECT_GT(stage.size().x, 900);
    EXPECT_GT(stage.size().y, 500);
    int green = 0;
    for (unsigned y = 0; y < image.getSize().y; ++y) {
        for (unsigned x = 0; x < image.getSize().x; ++x) green += image.getPixel(x, y) == toSfml(palette::green);
    }
    EXPECT_NEAR(green, (stage.size().x - 2) * (stage.size().y - 2), 150); // Less its border and round corners.
}

TEST_F(Rendering, TextWrapsAtSpacesThenAnywhereThenEndsInAnEllipsis) {
    using Lines = std::vector<std::string>;
    const Typesetter typesetter;
    const TextStyle style;
    const double width = typesetter.widthOf("ééé ééé", style) + 1;
    EXPECT_EQ(typesetter.wrap("ééé ééé éé\né", width, style, 9), (Lines{"ééé ééé", "éé", "é"}));
    EXPECT_EQ(typesetter.wrap("éééééééé", width, style, 9), (Lines{"éééééé", "éé"}));
    EXPECT_EQ(typesetter.wrap("é\né", width, style, 1), (Lines{"é…"}));
    EXPECT_EQ(typesetter.wrap("ab", -5, style, 9), (Lines{"a", "b"}));
}

} // namespace
} // namespace fulcrum::view
