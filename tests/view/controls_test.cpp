#include "on_display.hpp"

#include "view/controls.hpp"
#include "view/renderer.hpp"
#include "view/view.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <future>

namespace fulcrum::view {
namespace {

TEST(Sliders, TheyGiveRoundValuesAndReachBothEnds) {
    const Parameter share{"share", Parameter::Kind::Number, "0.5", 0.033, 1};
    EXPECT_EQ(valueAt(share, 0), "0.033");
    EXPECT_EQ(valueAt(share, 0.277), "0.3");
    EXPECT_EQ(valueAt(share, 1), "1");
    EXPECT_EQ(valueAt({"count", Parameter::Kind::Integer, "0", -3, 3}, 0.45), "0");
    EXPECT_EQ(valueAt({"count", Parameter::Kind::Integer, "0", 0, 2'000'000'000}, 0.5), "1000000000");
}

/// Notes what the window asks of it, and is over once it hears the key Q.
class Witness final : public Show {
public:
    explicit Witness(const client::Replica& replica) : m_replica(replica) {}

    void tick(const Move& /*move*/) override { hasTicked = true; }
    bool isOver() const override { return !log.empty() && log.back() == "q"; }
    const client::Replica& replica() const override { return m_replica; }
    Tick position() const override { return 100; }
    Tick length() const override { return 100; }
    void seek(Tick position) override { note(fmt::format("seek {}", position)); }
    std::optional<std::uint64_t> seed() const override { return 7; }
    void restart(std::uint64_t seed) override { note(fmt::format("restart {}", seed)); }
    void notify(const Gesture& gesture) override {
        note(std::vector<std::string>{gesture.key, "click", "grab", "drag", "drop"}.at(
            static_cast<std::size_t>(gesture.kind)));
    }
    bool wantsDrags() const override { return true; }
    std::vector<Parameter> parameters() const override {
        return {{"size", Parameter::Kind::Integer, "0", 0, 10},
                {"wraps", Parameter::Kind::Choice, "true", 0, 0, {"false", "true"}}};
    }
    void setParameter(const std::string& name, const std::string& value) override { note(name + "=" + value); }

    std::atomic<bool> hasTicked = false;
    std::vector<std::string> log;

private:
    void note(const std::string& event) {
        if (log.empty() || log.back() != event) log.push_back(event);
    }

    const client::Replica& m_replica;
};

using RealWindow = OnDisplay;

TEST_F(RealWindow, TheMouseAndKeysWorkEveryControl) {
    Witness show(replica);
    const Status status{.showsControls = true, .seed = 7, .parameters = show.parameters()};
    const std::vector<Control> controls = placeControls(Renderer().layOut(defaultSize, replica, 2), status);
    const auto click = [&](Control::Kind kind) {
        const Vec2 at = std::ranges::find(controls, kind, &Control::kind)->box.center();
        return fmt::format(" mousemove {:.0f} {:.0f} click 1", at.x, at.y);
    };
    const std::string actions = "xdotool search --name Witness windowmove 0 0 windowfocus --sync && xdotool" +
                                click(Control::Kind::Slider) + click(Control::Kind::Choice) +
                                click(Control::Kind::Timeline) + click(Control::Kind::Restart) +
                                click(Control::Kind::NewSeed) + click(Control::Kind::Rewind) +
                                " mousemove 300 300 click 1 mousedown 1 mousemove 400 350 mouseup 1"
                                " mousedown 3 mousemove 500 300 mouseup 3 key b F5 q";
    auto person = std::async(std::launch::async, [&] {
        while (!show.hasTicked) std::this_thread::sleep_for(std::chrono::milliseconds(20));
        return std::system(actions.c_str());
    });
    play(show, {.title = "Witness", .closesWhenOver = true});
    EXPECT_EQ(person.get(), 0);
    EXPECT_THAT(show.log, testing::ElementsAre("size=5", "wraps=false", "seek 50", "restart 7", "restart 8", "seek 37",
                                               "click", "grab", "drag", "drop", "seek 99", "restart 7", "q"));
}

} // namespace
} // namespace fulcrum::view
