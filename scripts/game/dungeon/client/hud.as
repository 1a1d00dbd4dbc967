// Copies what the hero's ghost shares into the controls of hud.gui.

#include "objective.as"

namespace hud {

void update(ghosts::Ghost@ hero) {
    gui::get("Hud").setVisible(hero !is null);
    if (hero is null) return;
    gui::get("Health").setValue(hero.health / hero.maxHealth);
    gui::get("HealthText").setText(text::fixed(ceil(hero.health), 0));
    gui::get("Stamina").setValue(hero.energy / hero.maxEnergy);
    gui::get("Stamina").setColor(hero.energy >= hero.getNumber("rollEnergy") ? draw::sky : draw::gray);
    gui::get("Potions").setText(hero.getField("potions"));
    gui::get("Arrows").setText(hero.getField("arrows"));
    showKey("SilverKey", hero.getInt("silverKeys") > 0);
    showKey("GoldKey", hero.getInt("goldKeys") > 0);
    gui::get("RoomName").setText(hero.getField("room"));
    gui::get("Objective").setText(objective::current().words);

    ghosts::Ghost@ guardian = ghosts::find("TheGuardian");
    bool isFighting = guardian !is null && guardian.getFlag("isAwake");
    gui::get("GuardianHealth").setVisible(isFighting);
    if (isFighting) gui::get("GuardianHealth").setValue(guardian.health / guardian.maxHealth);
}

void showKey(const string&in icon, bool isHeld) {
    gui::get(icon).setColor(draw::white.faded(isHeld ? 1.0 : 0.15));
}

}
