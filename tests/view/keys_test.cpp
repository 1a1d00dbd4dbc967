#include "view/keys.hpp"

#include <gtest/gtest.h>

namespace fulcrum::view {
namespace {

TEST(Keys, HaveLowerCaseNames) {
    EXPECT_EQ(keyName(sf::Keyboard::R), "r");
    EXPECT_EQ(keyName(sf::Keyboard::Num1), "1");
    EXPECT_EQ(keyName(sf::Keyboard::Numpad9), "9");
    EXPECT_EQ(keyName(sf::Keyboard::F10), "f10");
    EXPECT_EQ(keyName(sf::Keyboard::Tab), "tab");
    EXPECT_EQ(keyName(sf::Keyboard::LShift), "");
    EXPECT_EQ(keyName(sf::Keyboard::Unknown), "");
}

TEST(Steering, ADiagonalIsNoFaster) {
    Steering steering;
    steering.press("w");
    steering.press("up");
    steering.press("left");
    EXPECT_LT(distance(steering.takeMove().direction, Vec2::fromAngle(3 * pi / 4)), 1e-12);
}

TEST(Steering, OppositeKeysCancelAndOthersAreNotItsOwn) {
    Steering steering;
    EXPECT_TRUE(steering.press("a"));
    EXPECT_TRUE(steering.press("d"));
    EXPECT_FALSE(steering.press("r"));
    EXPECT_EQ(steering.takeMove(), Move{});
}

TEST(Steering, ATapBetweenTicksCountsOnceAndAHeldKeyGoesOn) {
    Steering steering;
    steering.press("s");
    steering.release("s");
    EXPECT_EQ(steering.takeMove().direction, (Vec2{0, -1}));
    EXPECT_EQ(steering.takeMove(), Move{});

    steering.press("d");
    steering.takeMove();
    EXPECT_EQ(steering.takeMove().direction, (Vec2{1, 0}));
    steering.releaseAll();
    EXPECT_EQ(steering.takeMove(), Move{});
}

} // namespace
} // namespace fulcrum::view
