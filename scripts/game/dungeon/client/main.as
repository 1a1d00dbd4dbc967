// The client's script: what the player sees, hears and presses. It decides nothing, and asks the server for all.

#include "common/help.as"
#include "common/metrics_overlay.as"
#include "common/options.as"
#include "hints.as"
#include "hud.as"
#include "lighting.as"
#include "markings.as"
#include "menus.as"
#include "popups.as"

void main() {
    input::load("client/controls.keys");
    input::ActionMap@ controls = input::get("Play");
    controls.push();
    input::get("Menu").push();
    input::get("StickAim").push();

    gui::load("client/hud.gui");
    gui::load("client/menus.gui");
    options::install(controls);
    help::install();
    help::listKeysOf(controls);
    help::listKeysOf(input::get("Menu"));
    overlay::install();

    lighting::install();
    audio::playMusic("client/sounds/music.wav");
    menus::show("TitleScreen");
}

void onEnterGame() {
    menus::onMissionReady();
}

void onTick() {
    ghosts::Ghost@ hero = ghosts::own(); // Null on the title screen, and after the stairs.
    hud::update(hero);
    lighting::update(hero);
    markings::update(hero);
    popups::update();
    help::hint(hero is null || hero.isDead ? "" : hints::choose(hero));
    help::update();
    overlay::update();
    menus::quitIfUnattended();
}
