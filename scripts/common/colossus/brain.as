// Which state comes next. A brain reads the senses and changes nothing in the world, so one can replace another.

#include "senses.as"

class Choice {
    string state; // A name in colossus.mis.
    Player@ target;

    Choice(const string&in state, Player@ target = null) {
        this.state = state;
        @this.target = target;
    }
}

interface Brain {
    Choice@ choose(Senses@ senses);
}

const double ENRAGE_HEALTH = 0.35;
const double TIRED_STAMINA = 0.2;
const double CLOSE_METERS = 4.2;
const double FAR_METERS = 6.5;

// The plain brain. The first rule that fits wins.
class RuleBrain : Brain {
    Choice@ choose(Senses@ senses) {
        if (senses.heroes.isEmpty()) return Choice("Wait");
        if (senses.lastState == "Wait") return Choice("Roar");
        if (senses.health < ENRAGE_HEALTH && !senses.isEnraged) return Choice("Enrage");
        if (senses.stamina < TIRED_STAMINA) return Choice("Rest");

        Sighting@ target = pickTarget(senses);
        string attack = target.distance <= CLOSE_METERS ? closeAttack(senses, target) : farAttack(senses, target);
        if (!attack.isEmpty() && senses.canUse(attack, target.hero)) return Choice(attack, target.hero);
        return Choice(target.distance <= CLOSE_METERS ? "Swipe" : "Chase", target.hero);
    }

    // A lottery, with a ticket for each point of recent damage, so that keeping far away is not enough.
    private Sighting@ pickTarget(Senses@ senses) {
        double tickets = 0;
        for (int i = 0; i < senses.heroes.length(); i++) tickets += senses.heroes[i].grudge;
        double drawn = random::uniform() * tickets;
        for (int i = 0; i < senses.heroes.length(); i++) {
            drawn -= senses.heroes[i].grudge;
            if (drawn < 0) return senses.heroes[i];
        }
        return senses.heroes[0]; // Nobody has hurt it yet.
    }

    private string closeAttack(Senses@ senses, Sighting@ target) {
        bool isSurrounded = senses.countWithin(CLOSE_METERS) > 1 || abs(target.bearing) > PI / 2;
        return senses.lastState != "Stomp" && random::chance(isSurrounded ? 0.6 : 0.25) ? "Stomp" : "Swipe";
    }

    // Empty when it would rather come closer.
    private string farAttack(Senses@ senses, Sighting@ target) {
        if (target.distance < FAR_METERS || random::chance(0.35)) return "";
        return target.isInSight && senses.lastState != "Charge" && random::chance(0.55) ? "Charge" : "Throw";
    }
}
