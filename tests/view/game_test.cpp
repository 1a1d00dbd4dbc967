#include "launch/local_game.hpp"
#include "on_display.hpp"
#include "view/game_window.hpp"

#include <SFML/Graphics/Image.hpp>
#include <gmock/gmock.h>

#include <cstring>
#include <future>
#include <sstream>

namespace fulcrum::view {
namespace {

using testing::HasSubstr;

const sf::Color sheetGreen(0, 255, 0);

/// The camera is at the origin, with 40 pixels to the metre. client/sheet.png has a frame that is red on the left and
/// blue on the right, and then a green one.
struct GameView : OnDisplay, GameShow {
    void start(const std::string& mission, const std::string& script = "", const std::string& more = "") {
        sf::Image sheet;
        sheet.create(32, 16, sheetGreen);
        for (unsigned pixel = 0; pixel < 256; ++pixel)
            sheet.setPixel(pixel % 16, pixel / 16, pixel % 16 < 8 ? sf::Color::Red : sf::Color::Blue);
        sheet.saveToFile(folder.write("client/sheet.png", "").string());
        folder.write("main.as", "void main() { sim::loadMission('level.mis'); }");
        folder.write(
            "level.mis",
            R"(datablock SpriteData(Sheet) { image = "client/sheet.png"; frameSize = "16 16"; size = "2 2"; };)" +
                mission);
        folder.write("client/main.as",
                     "void main() { camera::lookAt(Vec2()); camera::setBackground(draw::Color(0, 0, 0));" + script +
                         "}" + more);
        game.emplace(launch::findGame(folder.path()), launch::Settings{.isWatched = true},
                     launch::Console{words, words});
        tick();
    }

    void photograph() {
        saveScreenshot(*this, folder.path() / "shot.png");
        ASSERT_TRUE(picture.loadFromFile(folder.path() / "shot.png"));
    }
    sf::Color at(double x, double y) const {
        return picture.getPixel(static_cast<unsigned>(640 + 40 * x), static_cast<unsigned>(360 - 40 * y));
    }

    void tick() override {
        game->tick();
        hasTicked = true;
    }
    bool handle(const ui::Input& input) override { return game->client().handle(input); }
    ui::Presentation& presentation() override { return game->client().frontend().presentation(); }
    bool isPaused() override { return false; }
    bool isOver() override { return game->isOver() || presentation().now() > 60; }
    void warn(const Diagnostic& warning) override { words << describe(warning); }

    std::ostringstream words;
    std::optional<launch::LocalGame> game;
    sf::Image picture;
    std::atomic<bool> hasTicked = false;
};

TEST_F(GameView, SpritesTurnFlipAndTileAndOnlyThoseInViewAreDrawn) {
    start(R"(datablock SpriteData(Flipped : Sheet) { orientation = flip; };
        new Marker() { position = "0 4"; sprite = Sheet; angle = 1.5708; };
        new Marker() { position = "4 4"; sprite = Flipped; angle = 3; };
        new Marker() { position = "99 0"; sprite = Sheet; };
        new TileLayer() { position = "-4 0"; tileSize = 2; sprite = Sheet; symbols = "ab"; row = "b a"; };)");
    photograph();
    EXPECT_EQ((std::array{at(0, 4.5), at(0, 3.5), at(3.5, 4), at(4.5, 4)}),
              (std::array{sf::Color::Blue, sf::Color::Red, sf::Color::Blue, sf::Color::Red}));
    EXPECT_EQ((std::array{at(-3, -1), at(-1, -1), at(0.5, -1), at(1.5, -1)}),
              (std::array{sheetGreen, sf::Color::Black, sf::Color::Red, sf::Color::Blue}));
    EXPECT_EQ(presentation().ghostsDrawn, 3);
}

TEST_F(GameView, ASpriteThatIsTooSmallOrUnreadableIsItsPlainShape) {
    folder.write("client/bad.png", "not a picture");
    start(
        R"(datablock SpriteData(Fine : Sheet) { leastPixels = 81; }; datablock SpriteData(Bad) { image = "client/bad.png"; };
        new StaticShape() { sprite = Fine; color = "#FFFF00"; }; new StaticShape() { position = "3 0"; sprite = Bad; color = "#FFFF00"; };)");
    photograph();
    EXPECT_EQ((std::array{at(0, 0), at(3, 0)}), (std::array{sf::Color::Yellow, sf::Color::Yellow}));
    EXPECT_THAT(words.str(), HasSubstr("bad.png: warning: this cannot be used as an image"));
}

TEST_F(GameView, AShaderRedrawsThePictureUnderTheGuiAndABrokenOneIsAWarning) {
    folder.write("client/swap.frag",
                 "uniform sampler2D texture; uniform float lift;"
                 "void main() { gl_FragColor = texture2D(texture, gl_TexCoord[0].xy).bgra + vec4(0, lift, 0, 0); }");
    folder.write("client/broken.frag", "void main() { oops; }");
    folder.write(
        "client/hud.gui",
        R"(new GuiBar() { anchor = "bottom"; size = "400 80"; value = 0.25; color = "#FF0000"; background = "#0000FF"; };
        new GuiMinimap() { size = "208 208"; range = 10; };)");
    start(R"(datablock SpriteData(Odd : Sheet) { shader = "client/broken.frag"; };
        new StaticShape() { position = "0 5"; sprite = Odd; color = "#00FF00"; };)",
          "camera::setShader('client/swap.frag'); camera::setUniform('lift', 1); gui::load('client/hud.gui');");
    photograph();
    EXPECT_EQ((std::array{at(-0.5, 5), at(0.5, 5)}), (std::array{sf::Color::Cyan, sf::Color::Yellow}));
    EXPECT_EQ((std::array{at(-2.7, -8), at(-2.3, -8)}), (std::array{sf::Color::Red, sf::Color::Blue}));
    EXPECT_EQ(picture.getPixel(104, 54), sf::Color::Green);
    EXPECT_NE(picture.getPixel(104, 154), sf::Color::Green);
    EXPECT_THAT(words.str(), testing::AllOf(HasSubstr("broken.frag: warning"), HasSubstr("oops")));
}

TEST_F(GameView, LongTextThatIsSetAtTheBottomShowsItsEnd) {
    folder.write("client/chat.gui", R"(new GuiText(Chat) { verticalAlign = bottom; };)");
    start("", "gui::load('client/chat.gui');");
    const auto pictureOf = [&](const std::string& text) {
        presentation().gui.require("Chat").setText(text);
        photograph();
        return readBytes(folder.path() / "shot.png");
    };
    const std::string alone = pictureOf("newest");
    EXPECT_TRUE(pictureOf(std::string(3000, 'x') + "\nnewest") == alone);
    EXPECT_FALSE(pictureOf("other") == alone);
}

TEST_F(GameView, ARealWindowTakesKeysTypingAndClicksAndSurvivesAResize) {
    folder.write("client/form.gui", R"(new GuiEntry(Line) { command = said; };
        new GuiButton() { anchor = "bottom right"; size = "100 100"; command = done; };)");
    start("", "gui::load('client/form.gui');",
          "void onKey(const string&in key) { if (key == 't') gui::get('Line').focus(); }"
          "void said(gui::Control@ line) { print(line.text); } void done() { print(gui::screenSize()); app::quit(); }");
    hasTicked = false;
    auto person = std::async(std::launch::async, [&] {
        while (!hasTicked) std::this_thread::sleep_for(std::chrono::milliseconds(20));
        return std::system(
            "xdotool search --name Played windowmove 0 0 windowsize --sync 720 360 windowfocus --sync &&"
            "xdotool key t type 'Hi, xy' && xdotool key BackSpace Return sleep 1 mousemove 700 340 click 1");
    });
    playGame(*this, {.title = "Played"});
    EXPECT_EQ(person.get(), 0);
    EXPECT_EQ(words.str(), "Hi, x\n(1440, 720)\n");
}

// OpenAL can write what it would have played to a file.
TEST_F(GameView, ASoundOnTheLeftComesFromTheLeftSpeaker) {
    const std::filesystem::path heard = folder.path() / "heard.wav";
    const auto settings = folder.write(
        "al.conf",
        "[general]\ndrivers=wave\nchannels=stereo\nsample-type=int16\n[wave]\nfile=" + heard.string() + "\n");
    setenv("ALSOFT_CONF", settings.c_str(), 1);
    folder.write("client/bang.wav", readBytes(courseFolder() / "scripts/game/dungeon/client/sounds/blast.wav"));
    start(R"(datablock SoundData(Bang) { file = "client/bang.wav"; };)", "",
          "void onEnterGame() { effects::play('Bang', Vec2(-8, 0)); }");
    {
        Speakers speakers([&](const Diagnostic& warning) { warn(warning); });
        speakers.play(presentation(), false);
        for (int wait = 0; wait < 1000 && std::filesystem::file_size(heard) < 60'000; ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    const std::string bytes = readBytes(heard);
    std::array<double, 2> loudness{};
    for (std::size_t at = bytes.find("data") + 8, channel = 0; at + 2 <= bytes.size(); at += 2, ++channel) {
        std::int16_t sample = 0;
        std::memcpy(&sample, &bytes[at], sizeof sample);
        loudness.at(channel % 2) += std::abs(sample);
    }
    EXPECT_GT(loudness[0], 1e5);
    EXPECT_GT(loudness[0], 2 * loudness[1]);
}

TEST(Gamepads, AnAxisIsTwoKeysWithADeadZone) {
    Devices devices;
    const auto push = [&](float position) {
        sf::Event event{};
        event.type = sf::Event::JoystickMoved;
        event.joystickMove = {0, sf::Joystick::X, position};
        std::string seen;
        for (const ui::Input& input : devices.translate(event, 1))
            seen += input.name + '=' + std::to_string(input.value).substr(0, 3) + ' ';
        return seen;
    };
    EXPECT_EQ(push(15), "");
    EXPECT_EQ(push(60), "stickright=0.5 ");
    EXPECT_EQ(push(-100), "stickleft=1.0 stickright=0.0 ");
    EXPECT_EQ(push(0), "stickleft=0.0 ");
}

} // namespace
} // namespace fulcrum::view
