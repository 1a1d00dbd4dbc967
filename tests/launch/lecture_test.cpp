#include "core/text.hpp"
#include "launch/lecture.hpp"
#include "launch/live_workbench.hpp"
#include "launch/metrics_file.hpp"
#include "launch/sweep.hpp"
#include "sim/world.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace fulcrum::launch {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A random walk, with a fixed parameter, a live one, a key and a drag.
struct Lectures : testing::Test {
    Lectures() {
        folder.write("client/main.as", "#include \"common/forward_drag.as\"");
        folder.write("main.as", R"(#include "common/dragging.as"
            double total = param::integer("start", 0, 0, 100);
            dragging::Pin pin(Vec2(1, 1), 0.5);
            double pace() { return param::number("pace", 1, 0, 10); }
            void main() { pace(); dragging::add(pin); metrics::plot("Walk", {"total"}); }
            void serverCmdKey(net::Client@ client, string key) { total *= 2; print(key); }
            void onTick() {
                total += pace() * random::uniform();
                draw::caption("" + total + " " + pin.position);
                metrics::record("total", total);
                metrics::endRow();
            })");
        lecture.emplace(findGame(folder.path()), Settings{.isWatched = true}, Console{output, output});
    }

    std::string after(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) lecture->tick();
        return lecture->game().client().replica().overlay().caption;
    }

    support::ScratchFolder folder;
    std::ostringstream output;
    std::optional<Lecture> lecture;
};

TEST_F(Lectures, RewindingRepeatsEveryActionQuietly) {
    after(5);
    lecture->notify({.key = "k"});
    lecture->setParameter("pace", "3");
    const std::string middle = after(5);
    lecture->notify({.key = "j"});
    const std::string end = after(5);

    lecture->seek(10);
    EXPECT_EQ(after(0), middle);
    EXPECT_EQ(output.str(), "k\nj\n");
    EXPECT_EQ(after(5), end);
}

TEST_F(Lectures, ANewActionAfterARewindDropsTheOldFuture) {
    after(20);
    lecture->seek(5);
    EXPECT_EQ(lecture->length(), 20);
    lecture->notify({.key = "k"});
    after(1);
    EXPECT_EQ(lecture->length(), 6);
}

TEST_F(Lectures, ALiveParameterActsAtOnceAndAFixedOneRestarts) {
    const std::string before = after(5);
    lecture->setParameter("pace", "0");
    EXPECT_EQ(after(5), before);
    lecture->setParameter("start", "50");
    EXPECT_EQ(lecture->now(), 0);
    EXPECT_EQ(after(5), "50 (1, 1)");
}

TEST_F(Lectures, ASliderOfOneModeDoesNotStopAnother) {
    folder.write("main.as", R"(void main() {
        draw::caption(param::flag("plain", false) ? "plain" : "" + param::integer("size", 1, 0, 9));
    })");
    lecture.emplace(findGame(folder.path()), Settings{.isWatched = true}, Console{output, output});
    lecture->setParameter("size", "4");
    EXPECT_EQ(after(2), "4");
    lecture->setParameter("plain", "true");
    EXPECT_EQ(after(2), "plain");
}

TEST_F(Lectures, TheInspectorHasTheLiveDiagramsOfAnAgentsOwnMinds) {
    folder.write("main.as", R"(
        class Feet { fsm::StateMachine gait; }
        class Scout : AIPlayerBehavior {
            bt::BehaviorTree tree(bt::action("look"));
            Feet feet;
            Scout@ friend;
            void onAdd() override { feet.gait.addState("Stride"); }
            void onTick() override { tree.tick(this); }
            bt::Status look() { return bt::running; }
        }
        void main() {
            sim::create('new AIPlayer(A) { class = "Scout"; }; new AIPlayer(B) { class = "Scout"; position = "5 0"; };');
            @cast<Scout>(sim::find("A").behavior).friend = cast<Scout>(sim::find("B").behavior);
        })");
    lecture.emplace(findGame(folder.path()), Settings{.isWatched = true}, Console{output, output});
    LiveWorkbench workbench(*lecture, {}, {output, output});
    const auto diagrams = [&] {
        return workbench.diagramsOf(lecture->game().server().runtime().world().find("A")->id());
    };
    const auto fillOfLeaf = [&] { return std::get<draw::Area>(diagrams().at(0).figures.at(0)).fill; };
    ASSERT_EQ(diagrams().size(), 2U);
    EXPECT_EQ(std::get<draw::Text>(diagrams()[1].figures.back()).text, "Stride");
    EXPECT_EQ(fillOfLeaf(), palette::white);
    after(3);
    EXPECT_EQ(fillOfLeaf(), palette::blue);
}

TEST_F(Lectures, TheSameSeedRepeatsAndANewOneDoesNot) {
    const std::string first = after(5);
    lecture->restart(1);
    EXPECT_EQ(after(5), first);
    lecture->restart(2);
    EXPECT_NE(after(5), first);
}

TEST_F(Lectures, APinFollowsADragThatStartsOnIt) {
    ASSERT_TRUE(lecture->game().client().frontend().wantsDrags());
    for (const Vec2 start : {Vec2{1.25, 1}, Vec2{9, 9}}) {
        lecture->notify({Gesture::Kind::Grab, start});
        lecture->notify({Gesture::Kind::Drag, start + Vec2{2, 3}});
        lecture->notify({Gesture::Kind::Drop, start + Vec2{2, 3}});
        EXPECT_THAT(after(1), HasSubstr("(3, 4)"));
    }
}

TEST_F(Lectures, APlotIsASampleThatEndsAtTheLatestRow) {
    after(1000);
    const std::vector<double> values = lecture->game().client().replica().overlay().plots.at(0).series.at(0).values;
    EXPECT_THAT(values.size(), testing::AllOf(testing::Ge(60U), testing::Le(121U)));
    EXPECT_EQ(values.back(), lecture->game().server().runtime().metrics().numberAt(999, "total"));
}

TEST_F(Lectures, AScriptCanRestartItsPlotsAndChangeAChoiceButNoText) {
    folder.write("main.as", R"(
        int count = 0;
        void main() { param::choice("side", {"left", "right"}); param::text("file", ""); metrics::plot("", {"count"}); }
        void onTick() {
            metrics::record("count", ++count);
            if (count == 3) metrics::restartPlots();
            if (count == 3) param::choose("side", "right");
            if (count == 6) param::choose("file", "other.txt");
            metrics::endRow();
            draw::caption(param::choice("side", {"left", "right"}));
        })");
    lecture.emplace(findGame(folder.path()), Settings{.isWatched = true}, Console{output, output});
    EXPECT_EQ(after(2), "left");
    EXPECT_EQ(after(3), "right");
    EXPECT_THAT(lecture->game().client().replica().overlay().plots.at(0).series.at(0).values,
                testing::ElementsAre(3, 4, 5));
    EXPECT_THROW(after(1), ScriptError);
}

TEST_F(Lectures, ASweepGivesWhatEachRunWouldAlone) {
    const Sweep sweep = parseSweep("start=10:30:10", 2);
    std::size_t done = 0;
    const api::Metrics results =
        runSweep(findGame(folder.path()), {.ticks = 9}, sweep, [&](std::size_t count, std::size_t) { done = count; });
    EXPECT_EQ(done, 6U);
    EXPECT_THAT(toCsv(results), testing::StartsWith("start,seed,ticks,total\n10,1,9,"));

    LocalGame alone(findGame(folder.path()), {.seed = 2, .parameters = {{"start", "20"}}, .ticks = 9},
                    {output, output});
    alone.runToTheEnd();
    EXPECT_EQ(results.numberAt(3, "total"), alone.server().runtime().metrics().numberAt(8, "total"));

    const std::string svg = sweepPlot(results, sweep, "<b> & co");
    EXPECT_EQ(split(svg, "<circle").size(), 1 + 6U);
    EXPECT_THAT(svg, HasSubstr("&lt;b&gt; &amp; co"));
    EXPECT_THROW(runSweep(findGame(folder.path()), {.ticks = 9}, parseSweep("start=0:200:100", 1), {}), InputError);
}

TEST(Sweeps, AValueTooLargeForAnAxisIsNotPlotted) {
    api::Metrics results;
    results.record("size", 1e308);
    results.record("total", 1.0);
    EXPECT_THAT(sweepPlot(results, Sweep{"size", {"1e308"}}, ""), testing::Not(HasSubstr("<circle")));
}

TEST(Sweeps, ValuesIncludeBothEndsWithoutRoundingErrors) {
    EXPECT_THAT(parseSweep("a=0.1:0.4:0.1", 1).values, ElementsAre("0.1", "0.2", "0.3", "0.4"));
    EXPECT_THAT(parseSweep("a=0.3:-0.1:-0.1", 1).values, ElementsAre("0.3", "0.2", "0.1", "0", "-0.1"));
    for (const char* text :
         {"a", "a=1:2", "=1:2:1", "1:2:1", "a=1:2:0", "a=2:1:1", "a=0,1:2:1", "a=0:1e9:1", "a=1:1:0"}) {
        EXPECT_THROW(parseSweep(text, 1), InputError) << text;
    }
}

} // namespace
} // namespace fulcrum::launch
