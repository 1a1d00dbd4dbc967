// A level in which to play your game. The hero tours it until you press a movement key. None of the rules are here:
// this only loads your datablocks, steers, and shows the hero's fields.

#include "common/ending.as"
#include "scoreboard.as"
#include "tour.as"

const Vec2 levelSize(28, 15); // Metres.

Player@ hero;
net::Client@ person;
bool isSteered;

void main() {
    draw::title("Your first game");
    draw::caption("The hero is on a tour. Press W, A, S, D or an arrow key to take over; F5 starts again.");
    draw::focus(levelSize / -2, levelSize / 2);
    sim::loadMission("data/missions/stand-ins.mis");
    sim::createSubmitted("datablocks.mis");
    sim::loadMission("data/missions/level.mis");
    @hero = cast<Player>(sim::find("TheHero"));
    startTour();
    draw::beginLayer("floor", -1);
    draw::box(Vec2(), levelSize, draw::white);
    draw::endLayer();
}

void onClientEnterGame(net::Client@ client) {
    @person = client;
}

void onTick() {
    if (!isObject(hero)) {
        draw::caption("Your code has deleted the hero. Move it with setPosition instead.");
        ending::quitIfUnattended();
        return;
    }
    if (!isSteered && person !is null && person.moveDirection != Vec2()) {
        isSteered = true;
        person.setControlObject(hero);
        draw::caption("W, A, S, D or the arrow keys move the hero; F5 starts again.");
    }
    if (!isSteered) followTour(hero);
    showScoreboard(hero);
    if (isTourOver()) {
        recordOutcome(hero);
        ending::quitIfUnattended();
    }
}
