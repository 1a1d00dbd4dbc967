#include "client/camera.hpp"

#include <gtest/gtest.h>

namespace fulcrum::client {
namespace {

/// 10 pixels to the metre, with the world's (20, 10) at pixel (300, 250).
Camera framed() {
    Camera camera;
    camera.setViewport({{90, 50}, {510, 450}});
    camera.frame({{0, 0}, {40, 20}}, 10);
    return camera;
}

TEST(Camera, FitsTheTighterSideAndFlipsY) {
    const Camera camera = framed();
    EXPECT_EQ(camera.scale(), 10);
    EXPECT_EQ(camera.toPixel({0, 0}), (Vec2{100, 350}));
    EXPECT_EQ(camera.toPixel({40, 20}), (Vec2{500, 150}));
    EXPECT_EQ(camera.toWorld({110, 340}), (Vec2{1, 1}));
    EXPECT_EQ(camera.visible(), (Bounds{{-1, -10}, {41, 30}}));
}

TEST(Camera, FramesNothingAPointAndALine) {
    Camera camera = framed();
    camera.frame({});
    EXPECT_EQ(camera.toPixel({0, 10}), (Vec2{300, 50}));
    camera.frame({{5, 5}, {5, 5}});
    EXPECT_EQ(camera.toPixel({5, 15}), (Vec2{300, 50}));
    camera.frame({{0, 0}, {0, 4000}});
    EXPECT_DOUBLE_EQ(camera.scale(), 0.1);
}

TEST(Camera, ThePictureFollowsADrag) {
    Camera camera = framed();
    camera.pan({30, -20});
    EXPECT_EQ(camera.toPixel({0, 0}), (Vec2{130, 330}));
}

TEST(Camera, ZoomsAboutAPixel) {
    Camera camera = framed();
    camera.zoom(2, {100, 350});
    EXPECT_EQ(camera.toPixel({0, 0}), (Vec2{100, 350}));
    EXPECT_EQ(camera.toPixel({1, 1}), (Vec2{120, 330}));
}

TEST(Camera, ZoomHasLimits) {
    Camera camera = framed();
    camera.zoom(1e300, {100, 350});
    EXPECT_EQ(camera.scale(), Camera::mostScale);
    EXPECT_LT(distance(camera.toPixel({0, 0}), {100, 350}), 1e-3);
    camera.zoom(0, {100, 350});
    EXPECT_EQ(camera.scale(), Camera::leastScale);
}

TEST(Camera, IgnoresWhatIsNotFinite) {
    Camera camera = framed();
    camera.frame({{0, 0}, {HUGE_VAL, 1}});
    camera.pan({NAN, 0});
    camera.zoom(NAN, {});
    camera.zoom(2, {0, HUGE_VAL});
    EXPECT_EQ(camera.visible(), framed().visible());
}

TEST(Camera, SurvivesAViewportSmallerThanItsMargin) {
    Camera camera;
    camera.setViewport({{0, 0}, {4, 4}});
    camera.frame({{0, 0}, {10, 10}}, 30);
    EXPECT_GT(camera.scale(), 0);
}

} // namespace
} // namespace fulcrum::client
