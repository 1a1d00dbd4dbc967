#include "view/view.hpp"

#include "on_display.hpp"

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

#include <cstdlib>
#include <functional>

namespace fulcrum::view {
namespace {

using testing::HasSubstr;

/// Over after five ticks.
class ShortShow final : public Show {
public:
    explicit ShortShow(client::FedReplica& fed) : m_fed(fed) {}

    void tick(const Move& /*move*/) override {
        m_fed.deliver();
        afterTick();
    }

    bool isOver() const override { return replica().tick() >= 5; }
    const client::Replica& replica() const override { return m_fed.replica; }

    std::function<void()> afterTick = [] {};

private:
    client::FedReplica& m_fed;
};

std::string complaintOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return describe(error.diagnostic());
    }
    return "nothing was thrown";
}

using View = OnDisplay;

TEST_F(View, AScreenshotFramesTheSceneOnPaper) {
    add(client::box(Look::Block, {2, 2}, palette::green), {5000, -3000});
    deliver();
    const auto file = folder.path() / "new folder" / "shot.png";
    saveScreenshot(replica, file);

    sf::Image image;
    ASSERT_TRUE(image.loadFromFile(file));
    EXPECT_EQ(image.getSize(), sf::Vector2u(1280, 720));
    EXPECT_EQ(image.getPixel(2, 2), sf::Color(0xF6F4EFFF));
    EXPECT_EQ(image.getPixel(640, 80), sf::Color(0x009E73FF));
    EXPECT_EQ(image.getPixel(640, 620), sf::Color(0x009E73FF));
    EXPECT_NE(image.getPixel(200, 360), sf::Color(0x009E73FF));
}

TEST_F(View, ABadScreenshotPathIsTheUsersFault) {
    const auto file = folder.write("plain", "text");
    EXPECT_THAT(complaintOf([&] { saveScreenshot(replica, file / "shot.png"); }), HasSubstr("cannot write"));
    EXPECT_THAT(complaintOf([&] { saveScreenshot(replica, folder.path() / "shot.gif"); }), HasSubstr(".png"));
}

TEST_F(View, PlaysToTheEndAndSavesTheLastPicture) {
    ShortShow show(*this);
    play(show, {.screenshot = folder.path() / "last.png", .closesWhenOver = true});
    EXPECT_EQ(replica.tick(), 5);
    EXPECT_TRUE(sf::Image().loadFromFile(folder.path() / "last.png"));
}

TEST_F(View, WhatTheShowThrowsPassesOut) {
    ShortShow show(*this);
    show.afterTick = [] { throw std::domain_error("from the show"); };
    EXPECT_THROW(play(show), std::domain_error);
}

class NoDisplay : public testing::Test, public client::FedReplica {
public:
    NoDisplay() {
        if (const char* name = std::getenv("DISPLAY")) m_before = name;
        unsetenv("DISPLAY");
    }
    ~NoDisplay() override {
        if (m_before) {
            setenv("DISPLAY", m_before->c_str(), 1);
        } else {
            unsetenv("DISPLAY");
        }
    }

private:
    std::optional<std::string> m_before;
};

TEST_F(NoDisplay, EachEntrySuggestsItsWayOut) {
    ShortShow show(*this);
    EXPECT_THAT(complaintOf([&] { play(show); }), HasSubstr("--headless"));
    EXPECT_THAT(complaintOf([&] { saveScreenshot(replica, "unused.png"); }), HasSubstr("xvfb-run"));
}

TEST_F(NoDisplay, OneThatCannotBeOpenedIsNamed) {
    setenv("DISPLAY", "not a display", 1);
    ShortShow show(*this);
    EXPECT_THAT(complaintOf([&] { play(show); }), HasSubstr("'not a display' cannot be reached"));
}

} // namespace
} // namespace fulcrum::view
