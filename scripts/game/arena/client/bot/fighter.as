// How a bot fights: keep at the weapon's range, leave the marked zone, and roll if there is no time to.

#include "../../shared/buttons.as"
#include "../warning.as"
#include "footwork.as"

namespace bot {

const double REACTION_SECONDS = 0.35; // About a person's. The network's delay counts towards it.
const double PATIENCE_SECONDS = 45;
const double THROWING_RANGE = 8;

class Fighter {
    private double waitStart;

    // While there is no living hero, or no living boss.
    void rest() {
        standStill();
        waitStart = app::time();
    }

    void update(ghosts::Ghost@ hero) {
        if (scene::isSheltered(hero.position)) {
            standStill();
            if (!isWaitingForOthers()) leaveSanctuary(hero);
            return;
        }
        double warningAge = app::time() - warning::startTime + stats::roundTrip();
        bool hasNoticed = warning::zone !is null && warningAge >= REACTION_SECONDS;
        array<Vec2>@ danger = hasNoticed ? warning::zone.outline() : null;
        double range = reachOf(hero);
        input::steer(chooseDirection(hero.position, range - 0.5, danger));
        attack(hero, range);
        if (danger !is null && mustRoll(hero, danger)) input::tap(ROLL_BUTTON);
    }

    private void standStill() {
        input::steer(Vec2());
        input::hold(ATTACK_BUTTON, false);
    }

    // It is rude to start while someone is still choosing, unless the fight has begun or they take too long.
    private bool isWaitingForOthers() {
        bool isAnyoneChoosing = ghosts::find("Match").getInt("choosing") > 0;
        return isAnyoneChoosing && scene::healthOf(scene::boss()) == 1 && app::time() - waitStart < PATIENCE_SECONDS;
    }

    // It lines up with the gate, and then goes through.
    private void leaveSanctuary(ghosts::Ghost@ hero) {
        Vec2 toGate = ghosts::find("Gate").position - hero.position;
        input::stopFacing();
        input::steer(Vec2(1, clamp(toGate.y, -1.5, 1.5)).normalized());
    }

    // Between its centre and the boss's.
    private double reachOf(ghosts::Ghost@ hero) {
        if (hero.dataBlock == "Hunter") return THROWING_RANGE;
        double weaponRange = text::toNumber(ghosts::dataField(hero.getField("weapon"), "range"));
        return weaponRange + hero.getNumber("radius") + scene::boss().getNumber("radius");
    }

    private void attack(ghosts::Ghost@ hero, double range) {
        Vec2 toBoss = scene::boss().position - hero.position;
        input::face(toBoss.angle());
        input::hold(ATTACK_BUTTON, toBoss.length() < range * 1.4);
        bool canSpare = hero.energy >= hero.getNumber("abilityStamina") + hero.getNumber("rollStamina");
        if (hero.getFlag("isAbilityReady") && canSpare && toBoss.length() < range) input::tap(ABILITY_BUTTON);
    }

    // The warning came late and the Move will arrive late, which costs a round trip; a lost packet costs another.
    private bool mustRoll(ghosts::Ghost@ hero, array<Vec2>@ danger) {
        double depth = -geo::signedDistance(danger, hero.position);
        double secondsLeft = warning::secondsLeft() - 2 * stats::roundTrip();
        return depth > 0 && depth / hero.getNumber("maxSpeed") > secondsLeft;
    }
}

}
