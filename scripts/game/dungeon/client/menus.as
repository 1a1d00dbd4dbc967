// The way from the title through play and pause to the end, and round again. The screens are in menus.gui.

#include "common/options.as"

namespace menus {

const double unattendedSeconds = 60;

string shown; // Empty during play.
bool hasPlayed;

void show(const string&in screen) {
    if (shown != "") gui::get(shown).setVisible(false);
    shown = screen;
    if (shown != "") gui::get(shown).setVisible(true);
    app::setPaused(shown == "PauseScreen");
}

// The first mission waits for Play. A later one was asked for, so it begins at once.
void onMissionReady() {
    gui::get("Play").setEnabled(true);
    if (hasPlayed) {
        net::commandToServer("Begin");
    } else if (gui::focused() is null) {
        gui::get("Play").focus();
    }
}

// With no window and no bot, nothing else would end the run.
void quitIfUnattended() {
    if (hasPlayed || app::hasWindow() || app::time() < unattendedSeconds) return;
    print("Nobody pressed Play. Add --bot, or leave out --headless.");
    app::quit();
}

void click() {
    if (net::isInGame()) audio::play("ClickSound"); // Sounds are datablocks, which come from the server.
}

void play() {
    click();
    hasPlayed = true;
    net::commandToServer("Begin");
}

void playAgain() {
    click();
    app::setPaused(false); // A paused server reads no commands.
    net::commandToServer("Restart");
}

void pause() {
    gui::get("PauseHeading").setText(net::isOnline() ? "Play goes on" : "Paused");
    show("PauseScreen");
    gui::get("Resume").focus();
}

void resume() {
    click();
    show("");
}

void openOptions() {
    click();
    options::open();
}

void quit() {
    app::quit();
}

void showEnd(const string&in heading, const draw::Color&in color, const string&in sentence) {
    gui::get("EndHeading").setText(heading);
    gui::get("EndHeading").setColor(color);
    gui::get("EndSummary").setText(sentence);
    show("EndScreen");
    gui::get("PlayAgain").focus();
    print(sentence);
}

}

void clientCmdBegun() {
    menus::show("");
}

void clientCmdWon(const string&in summary) {
    audio::play("WinSound");
    menus::showEnd("Daylight!", draw::yellow, "Won " + summary + ".");
}

void clientCmdLost(const string&in summary) {
    audio::play("LoseSound");
    menus::showEnd("You have fallen", draw::red, "Lost " + summary + ".");
}
