// The bars and the minimap that stay on the screen during a fight.

#include "hints.as"

namespace hud {

gui::Control@ panel;
double bossTrail;      // It lags behind the boss's health, to show what was just lost.
double abilityUseTime; // The last time that the ability was seen ready.

void install() {
    @panel = gui::load("client/hud.gui");
}

void update() {
    ghosts::Ghost@ hero = ghosts::own();
    panel.setVisible(hero !is null);
    if (hero is null || !draw::isWatched()) return;
    showBoss(scene::boss());
    showOwn(hero);
    showTeamMates(hero);
}

void showBoss(ghosts::Ghost@ boss) {
    bossTrail = max(scene::healthOf(boss), lerp(bossTrail, scene::healthOf(boss), 0.06));
    gui::get("BossTrail").setValue(bossTrail);
    showHealth("BossHealth", boss);
    gui::get("BossStamina").setValue(boss.energy / boss.maxEnergy);
    gui::get("BossCondition").setText(conditionOf(boss));
    gui::get("BossPanel").setPosition(Vec2(0, overlay::panel.isVisible ? 68 : 12)); // F3's figures go here too.
}

string conditionOf(ghosts::Ghost@ boss) {
    if (boss.isDead) return "slain";
    array<string> words;
    string state = boss.getField("state");
    if (state == "Rest") words.insertLast("winded");
    else if (state == "Snared" || state == "Dazed") words.insertLast(state.lower());
    if (boss.getFlag("isFortified")) words.insertLast("fortified");
    if (boss.getFlag("isEnraged")) words.insertLast("enraged");
    if (!boss.getField("ailments").isEmpty()) words.insertLast(boss.getField("ailments"));
    return text::join(words, ", ");
}

void showOwn(ghosts::Ghost@ hero) {
    showHero("Own", hero);
    gui::get("OwnStamina").setValue(hero.energy / hero.maxEnergy);
    showMove("RollSlot", hints::keyFor("roll") + ": Roll", hero.energy / hero.getNumber("rollStamina"));

    double readiness = hero.energy / hero.getNumber("abilityStamina");
    if (hero.getFlag("isAbilityReady")) abilityUseTime = app::time();
    else readiness = min(0.99, (app::time() - abilityUseTime) / hero.getNumber("abilitySeconds"));
    showMove("AbilitySlot", hints::keyFor("ability") + ": " + hero.getField("abilityName"), readiness);
}

void showMove(const string&in name, const string&in words, double readiness) {
    gui::Control@ slot = gui::get(name);
    slot.setText(words);
    slot.setValue(readiness);
    slot.setColor(readiness >= 1 ? draw::blue : draw::slate);
}

void showTeamMates(ghosts::Ghost@ own) {
    array<ghosts::Ghost@> mates;
    array<ghosts::Ghost@>@ heroes = scene::heroes();
    for (int i = 0; i < heroes.length(); i++) {
        if (heroes[i].id != own.id) mates.insertLast(heroes[i]);
    }
    for (int i = 0; i < MOST_PLAYERS - 1; i++) {
        gui::get("Mate" + i).setVisible(i < mates.length());
        if (i < mates.length()) showHero("Mate" + i, mates[i]);
    }
}

// Fills in the controls whose names begin with `prefix`.
void showHero(const string&in prefix, ghosts::Ghost@ hero) {
    gui::get(prefix + "Name").setText(hero.label);
    gui::get(prefix + "Portrait").setImage(scene::portraitOf(hero));
    gui::get(prefix + "Portrait").setColor(hero.isDead ? draw::slate : draw::white);
    gui::get(prefix + "Element").setImage(scene::elementIconOf(hero));
    showHealth(prefix + "Health", hero);
}

void showHealth(const string&in name, ghosts::Ghost@ ghost) {
    gui::Control@ bar = gui::get(name);
    bar.setValue(scene::healthOf(ghost));
    int most = int(round(ghost.maxHealth));
    bar.setText(text::grouped(min(most, int(ceil(ghost.health)))) + " / " + text::grouped(most));
}

}
