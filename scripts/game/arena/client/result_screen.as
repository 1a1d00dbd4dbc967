// The table of damage dealt, once the boss is dead.

#include "scene.as"

namespace result {

const double DELAY_SECONDS = 1.5; // To watch the boss fall.

gui::Control@ screen;
double lastAliveTime;

void install() {
    @screen = gui::load("client/result.gui");
}

void reset() {
    screen.setVisible(false);
}

void update() {
    if (!scene::boss().isDead) lastAliveTime = app::time();
    else if (!screen.isVisible && app::time() - lastAliveTime > DELAY_SECONDS) show();
}

void show() {
    array<ghosts::Ghost@>@ ranked = scene::heroes();
    ranked.sort(function(a, b) { return a.getInt("score") > b.getInt("score"); });
    for (int i = 0; i < MOST_PLAYERS; i++) {
        gui::get("Rank" + i).setVisible(i < ranked.length());
        if (i < ranked.length()) showRank("Rank" + i, ranked[i], ranked[0].getInt("score"));
    }
    double seconds = ghosts::find("Match").getNumber("seconds");
    gui::get("ResultTime").setText("The Colossus fell in " + text::fixed(seconds, 0) + " seconds.");
    screen.setSize(Vec2(480, 166 + 74 * ranked.length()));
    screen.setVisible(true);
    audio::play("WinSound");
}

void showRank(const string&in prefix, ghosts::Ghost@ hero, int bestScore) {
    int deaths = hero.getInt("deaths");
    gui::get(prefix + "Portrait").setImage(scene::portraitOf(hero));
    gui::get(prefix + "Name").setText(hero.label);
    gui::get(prefix + "Deaths").setText(deaths + (deaths == 1 ? " death" : " deaths"));
    gui::get(prefix + "Damage").setValue(hero.getNumber("score") / max(1, bestScore));
    gui::get(prefix + "Damage").setText(text::grouped(hero.getInt("score")) + " damage");
}

}
