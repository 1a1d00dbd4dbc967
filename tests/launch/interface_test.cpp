#include "launch/local_game.hpp"
#include "sim/world.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace fulcrum::launch {
namespace {

using testing::HasSubstr;
using InputKind = ui::Input::Kind;

/// A game with one player, whose client script and files are the test's.
struct Interface : testing::Test {
    void start(const std::string& clientScript, const std::string& mission = "", Settings settings = {}) {
        folder.write("main.as", "void main() { sim::loadMission('level.mis'); } void serverCmdPlay(net::Client@ c, "
                                "string name, double x) { sim::playEffect(name, Vec2(x, 0)); }");
        folder.write("level.mis", "new Player(Hero);" + mission);
        folder.write("client/main.as", clientScript);
        settings.preferences = folder.path() / "prefs.toml";
        game.reset();
        game.emplace(findGame(folder.path()), settings, Console{output, warnings});
    }

    std::string faultIn(const std::string& clientScript) {
        try {
            start(clientScript);
        } catch (const ScriptError& error) {
            return error.what();
        }
        return "(accepted)";
    }

    void key(const std::string& name, double value) { game->client().handle({InputKind::Key, name, value}); }
    void tap(const std::string& name) {
        key(name, 1);
        key(name, 0);
    }
    void type(const std::string& text) { game->client().handle({InputKind::Text, text}); }
    void click(Vec2 at) {
        game->client().handle({InputKind::Pointer, {}, 0, at});
        tap("mouse1");
    }
    void run(int ticks) {
        for (; ticks > 0; --ticks) game->tick();
    }
    ui::Presentation& shown() { return game->client().frontend().presentation(); }
    sim::SimObject& hero() { return game->server().runtime().world().require("Hero"); }
    std::string printed() { return std::exchange(output, {}).str(); }

    support::ScratchFolder folder;
    std::ostringstream output;
    std::ostringstream warnings;
    std::optional<LocalGame> game;
};

constexpr const char* playKeys = R"(
    new ActionMap(Menu) { exclusive = true; new Action(back) { keys = "f"; command = back; }; };
    new ActionMap(Always) { global = true; new Action(shot) { keys = "f2 p"; command = back; }; };
    new ActionMap(Play) { aimsAtPointer = true;
        new Action(east) { keys = "l stickright"; steer = "1 0"; }; new Action(north) { keys = "I"; steer = "0 1"; };
        new Action(fire) { keys = "f mouse1"; button = 2; command = fire; }; };)";
constexpr const char* playScript = R"(
    void fire(double value) { print('fire ' + value); }
    void back() { print('back'); }
    void onKey(const string&in key) {
        if (key == 'm') input::get('Menu').push();
        if (key == 'r') input::captureNext(function(key) { input::get('Play').rebind('north', key); });
    }
    void main() { input::load('client/play.keys').push(); input::get('Always').push(); })";

TEST_F(Interface, ActionsMakeTheMoveAndNoTapIsLost) {
    folder.write("client/play.keys", playKeys);
    start(playScript);
    tap("f");
    key("w", 1);
    key("stickright", 0.5);
    EXPECT_EQ(shown().takeMove(), (Move{{0.5, 0}, {}, 4}));
    key("l", 1);
    key("i", 1);
    game->client().handle({InputKind::Pointer, {}, 0, {640, 0}});
    const Move move = shown().takeMove();
    EXPECT_LT(distance(move.direction, Vec2::fromAngle(pi / 4)), 1e-12);
    EXPECT_NEAR(move.facing.value_or(0), pi / 2, 1e-9);
    EXPECT_EQ(move.buttons, 0);
    game->client().handle({InputKind::Blur});
    EXPECT_EQ(shown().takeMove().direction, Vec2{});
}

TEST_F(Interface, TheTopMapTakesAPressButTheReleaseGoesWhereThePressDid) {
    folder.write("client/play.keys", playKeys);
    start(playScript);
    key("f", 1);
    tap("m");
    key("f", 0);
    tap("f");
    tap("mouse1");
    tap("p");
    EXPECT_EQ(printed(), "fire 1\nfire 0\nback\nback\n");
}

TEST_F(Interface, ARebindingTakesTheKeyFromItsRivalAndOutlastsTheRun) {
    folder.write("client/play.keys", playKeys);
    start(playScript);
    tap("r");
    tap("f");
    start(playScript);
    tap("f");
    tap("i");
    EXPECT_EQ(shown().takeMove(), (Move{{0, 1}}));
    EXPECT_EQ(printed(), "");
    EXPECT_THAT(readText(folder.path() / "prefs.toml"), testing::StartsWith("format = 1\n"));
}

TEST_F(Interface, PreferencesKeepAnyTextAndADamagedFileIsReportedAndLeft) {
    const std::string script =
        R"(void main() { print(prefs::text('a."b', '') + prefs::number('volume', 1)); prefs::set('a."b', 'x\n["é]'); })";
    folder.write("prefs.toml", "[preferences]\r\nvolume = 0.25\r\n");
    start(script);
    start(script);
    EXPECT_EQ(printed(), "0.25\nx\n[\"é]0.25\n");
    for (const char* text : {"[preferences\n", "format = 2\n"}) {
        folder.write("prefs.toml", text);
        start(script);
        EXPECT_THAT(std::exchange(warnings, {}).str(), HasSubstr("left as it is"));
        EXPECT_EQ(readText(folder.path() / "prefs.toml"), text);
    }
}

TEST_F(Interface, AnchorsSurviveAResize) {
    folder.write("client/hud.gui", R"(datablock GuiData(Small) { position = "10 20"; size = "100 50"; };
        new GuiPanel() { anchor = fill;
            new GuiText(Corner) { dataBlock = Small; anchor = "bottom right"; };
            new GuiText(Middle) { dataBlock = Small; anchor = center; };
            new GuiBar(Strip) { dataBlock = Small; anchor = "left right top"; }; };)");
    start("void main() { gui::load('client/hud.gui'); }");
    for (const Vec2 window : {Vec2{1280, 720}, Vec2{3440, 1440}, Vec2{600, 900}}) {
        const Vec2 size = window / ui::Gui::scaleFor(window);
        shown().gui.resize(size);
        EXPECT_TRUE(size.x >= 960 && size.y >= 720);
        EXPECT_EQ(shown().gui.require("Corner").box, (Bounds{size - Vec2{110, 70}, size - Vec2{10, 20}}));
        EXPECT_EQ(shown().gui.require("Middle").box.center(), (size / 2 + Vec2{10, 20}));
        EXPECT_EQ(shown().gui.require("Strip").box, (Bounds{{10, 20}, {size.x - 10, 70}}));
    }
}

constexpr const char* formGui = R"(new GuiPanel(Form) { anchor = fill; modal = true;
    new GuiEntry(Name) { maxLength = 6; command = report; };
    new GuiList(Kind) { position = "0 100"; size = "200 60"; item = a; item = b; item = c; command = report; };
    new GuiBar(Level) { position = "0 200"; command = report; };
    new GuiButton(Off) { position = "0 300"; enabled = false; command = report; };
    new GuiButton(Close) { position = "0 400"; cancel = true; command = ask; }; };)";
constexpr const char* formScript = R"(
    void report(gui::Control@ c) { print(c.name + ' ' + c.text + ' ' + c.selected + ' ' + c.value); }
    void ask() { gui::messageBox('Close?', '', {'Yes', 'No'}, function(button) { print(button); if (button == 0) gui::get('Form').remove(); }); }
    void main() { gui::load('client/form.gui'); })";

TEST_F(Interface, ControlsAnswerTheMouse) {
    folder.write("client/form.gui", formGui);
    start(formScript);
    click({50, 140});
    tap("wheeldown");
    click({50, 140});
    click({50, 220});
    click({50, 320});
    EXPECT_EQ(printed(), "Kind  1 0\nKind  2 0\nLevel  -1 0.25\n");
    click({50, 420});
    click({50, 220}); // Behind the message box.
    click({565, 450});
    EXPECT_EQ(printed(), "0\n");
    EXPECT_TRUE(shown().gui.screen().children.empty());
}

TEST_F(Interface, ControlsAnswerTheKeyboardAndAGamepadAndKeepThemFromTheGame) {
    folder.write("client/form.gui", formGui);
    start(formScript);
    tap("tab");
    type("aé\nb€z");
    for (const char* name :
         {"left", "backspace", "w", "enter", "tab", "down", "dpaddown", "pad1", "tab", "right", "escape", "escape"})
        tap(name);
    EXPECT_EQ(printed(), "Name ab -1 0\nKind  1 0\nLevel  -1 0.1\n1\n");
    EXPECT_EQ(shown().takeMove(), Move{});
}

TEST_F(Interface, FaultsInDataFilesAreNamedAtTheirLines) {
    const auto faultOf = [&](const char* loader, const char* text) {
        folder.write("client/a.gui", text);
        return faultIn(std::string("void play() {} void main() { ") + loader + "::load('client/a.gui'); }");
    };
    EXPECT_THAT(faultOf("gui", "new GuiButon();"), HasSubstr("did you mean 'GuiButton'"));
    EXPECT_THAT(faultOf("gui", "new GuiButton() {\n command = paly; };"),
                testing::AllOf(HasSubstr("a.gui:2:"), HasSubstr("did you mean 'play'")));
    EXPECT_THAT(faultOf("gui", "new GuiText() { anchor = \"top rigth\"; };"), HasSubstr("did you mean 'right'"));
    EXPECT_THAT(faultOf("gui", "new GuiText(A); new GuiText(a);"), HasSubstr("already"));
    EXPECT_THAT(faultOf("input", "new ActionMap(M) { new Action(a) { keys = spcae; }; };"),
                HasSubstr("did you mean 'space'"));
    EXPECT_THAT(faultIn("void main() { gui::load('level.mis'); }"), HasSubstr("a client cannot read"));
    faultOf("gui", "new GuiText() { colour = red; };");
    EXPECT_THAT(warnings.str(), HasSubstr("did you mean 'color'"));
}

TEST_F(Interface, TheLogHasInputAndEventsButNothingTypedAndNoFormula) {
    folder.write("client/form.gui", formGui);
    const std::filesystem::path file = folder.path() / "log.csv";
    start(std::string(formScript) + "void onEnterGame() { events::log('=start', '-3\\n'); }", "",
          {.name = "@Ann", .log = std::make_shared<EventLog>(file)});
    run(2);
    key("tab", 1);
    tap("s");
    tap("enter");
    EXPECT_EQ(readText(file),
              "tick,seconds,source,kind,name,value\n0,0.000,'@Ann,client,joined,\n1,0.032,'@Ann,event,'=start,-3\n"
              "2,0.064,'@Ann,key,tab,1\n2,0.064,'@Ann,gui,Name,\n");
    EXPECT_THROW(EventLog{file}, InputError);
}

TEST_F(Interface, AnExplosionShowsShakesAndSoundsByItsDistanceAndThenEnds) {
    folder.write("client/bang.wav", "");
    start("", R"(datablock ExplosionData(Bang) { particles = Sparks; sound = Noise; shake = 1; shakeRange = 10; };
        datablock ParticleData(Sparks) { count = 30; speed = 5; variance = 0; lifetimeMS = 500; };
        datablock SoundData(Noise) { file = "client/bang.wav"; range = 20; volume = 0.8; };)");
    const auto playAt = [&](const char* x) {
        game->client().replica().send(net::Command{"Play", {"Bang", x}});
        run(1);
    };
    playAt("-5");
    EXPECT_NEAR(shown().effects.shakeOffset(0).length(), 0.5, 1e-9);
    const client::Cue cue = shown().effects.takeCues().at(0);
    EXPECT_DOUBLE_EQ(cue.gain, 0.8 * 0.75);
    EXPECT_EQ(cue.pan, -0.5);
    run(10);
    ASSERT_EQ(shown().effects.particles().size(), 30);
    for (const client::Particle& spark : shown().effects.particles())
        EXPECT_NEAR(distance(spark.position, {-5, 0}), 1.6, 1e-9);
    run(6);
    playAt("100");
    EXPECT_TRUE(shown().effects.particles().empty() && shown().effects.takeCues().empty());
    EXPECT_EQ(shown().effects.shakeOffset(0), Vec2{});
    for (int count = 0; count < 500; ++count) shown().effects.play("Sparks", {});
    EXPECT_EQ(shown().effects.particles().size(), client::Effects::mostParticles);
}

TEST_F(Interface, ASpriteIdlesWalksPlaysOnceAndDiesAndAMissingImageIsNamed) {
    folder.write("client/knight.png", "");
    start("", R"(datablock SpriteData(Knight) { image = "client/kinght.png"; framesPerSecond = 15.6251;
        animation[walk] = "1 2"; animation[attack] = "3 4"; animation[die] = "5 6"; };)");
    hero().setField("sprite", "Knight");
    hero().setField("maxHealth", "1");
    const auto frames = [&](int ticks, const Move& move = {}) {
        std::string seen;
        for (; ticks > 0; --ticks) {
            game->tick(move);
            seen += std::to_string(
                shown().animator.frameOf(hero().id(), *game->client().replica().find(hero().id()), shown().now()));
        }
        return seen;
    };
    EXPECT_EQ(frames(2), "00");
    EXPECT_EQ(frames(6, {{1, 0}}), "112211");
    frames(6);
    hero().world().play({"attack", {}, 0, hero().id()});
    EXPECT_EQ(frames(6), "334400");
    hero().setHealth(0);
    EXPECT_EQ(frames(8), "55666666");
    EXPECT_THAT(warnings.str(), HasSubstr("did you mean 'client/knight.png'"));
}

TEST_F(Interface, APauseStopsTheServerUnlessOthersCouldJoin) {
    for (const bool isOnline : {false, true}) {
        start("void main() { app::setPaused(true); }", "", {.isOnline = isOnline});
        run(5);
        EXPECT_EQ(hero().world().now(), isOnline ? 5 : 0);
    }
}

TEST_F(Interface, AGhostThatHasGoneIsAnErrorThatSaysWhy) {
    start("ghosts::Ghost@ kept; void onEnterGame() { @kept = ghosts::own(); } void onTick() { print(kept.exists); "
          "print(kept.name); }");
    run(1);
    hero().world().remove(hero());
    EXPECT_THAT([&] { run(1); }, testing::ThrowsMessage<ScriptError>(HasSubstr("test `exists`")));
    EXPECT_EQ(printed(), "true\nHero\nfalse\n");
}

} // namespace
} // namespace fulcrum::launch
