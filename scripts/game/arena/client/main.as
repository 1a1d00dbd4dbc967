// The arena's client. Its screens follow the ghosts, so a player who joins late sees the same as everyone else.

#include "common/chat.as"
#include "common/help.as"
#include "common/metrics_overlay.as"
#include "common/options.as"
#include "feedback.as"
#include "hints.as"
#include "hud.as"
#include "loadout_screen.as"
#include "pause_menu.as"
#include "result_screen.as"
#include "warning.as"
#include "weak_points.as"

void main() {
    input::load("client/controls.keys").push();
    input::ActionMap@ controls = input::get("Play");
    controls.push();

    // From back to front.
    hud::install();
    result::install();
    chat::install();
    loadoutScreen::install();
    pause::install();
    options::install(controls);
    options::sampleSound = "HitSound";
    help::install();
    help::listKeysOf(controls);
    overlay::install();

    camera::setHeight(20);
    camera::setBackground(draw::Color(0.1, 0.07, 0.14));
    camera::setShader("client/shaders/screen.frag");
    audio::playMusic("client/sounds/music.wav");
}

void onEnterGame() {
    loadoutScreen::reset();
    result::reset();
}

void onTick() {
    if (net::isInGame()) {
        loadoutScreen::update();
        result::update();
        warning::update();
        weakPoints::update();
        hud::update();
        feedback::update();
        help::hint(hints::current());
    }
    chat::update();
    help::update();
    overlay::update();
}

void clientCmdLoadoutRefused(const string&in reason) {
    loadoutScreen::showRefusal(reason);
}

void clientCmdShowAmount(int victimId, int amount, const string&in kind) {
    feedback::showAmount(victimId, amount, kind);
}
