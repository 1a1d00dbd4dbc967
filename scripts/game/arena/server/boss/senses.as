// All that the boss knows when it chooses. It is mostly plain numbers, so that any kind of brain can read it.

#include "states.as"

const double GRUDGE_HALF_LIFE = 5; // Seconds.

// A hero who is alive and outside the sanctuary.
class Sighting {
    Player@ hero;
    double distance; // Metres between the centres.
    double bearing;  // Radians to the left of straight ahead.
    double health;   // From 0 to 1.
    double grudge;   // The damage that the hero has done lately.
    bool isInSight;
}

class Senses {
    double health;  // From 0 to 1.
    double stamina; // From 0 to 1.
    bool isEnraged;
    string lastState;
    array<Sighting@> heroes; // The nearest first.

    private AIPlayer@ body;
    private Dictionary<int, double> grudgesById;
    private double lastUpdateTime;

    void update(AIPlayer@ boss) {
        @body = boss;
        health = body.health / body.maxHealth;
        stamina = body.energy / body.maxEnergy;
        isEnraged = body.getFlag("isEnraged");
        lastState = body.getField("state");
        fadeGrudges();
        heroes.clear();
        array<Hero@>@ party = currentMatch().heroes;
        for (int i = 0; i < party.length(); i++) {
            if (!party[i].self.isDead && !party[i].isSheltered()) heroes.insertLast(sight(party[i].self));
        }
        heroes.sort(function(a, b) { return a.distance < b.distance; });
    }

    void noteDamage(SimObject@ source, double amount) {
        grudgesById[source.id] += amount;
    }

    int countWithin(double metres) {
        int count = 0;
        while (count < heroes.length() && heroes[count].distance <= metres) count++;
        return count;
    }

    // Whether the boss has the stamina for that state, and a target if the state needs one.
    bool canUse(const string&in name, Player@ target) {
        BossState@ state = stateNamed(name);
        return body.energy >= state.stamina() && (isObject(target) || !state.needsTarget());
    }

    private Sighting@ sight(Player@ hero) {
        Sighting seen;
        @seen.hero = hero;
        seen.distance = body.distanceTo(hero);
        seen.bearing = wrapAngle((hero.position - body.position).angle() - body.angle);
        seen.health = hero.health / hero.maxHealth;
        seen.grudge = grudgesById.get(hero.id, 0);
        seen.isInSight = body.checkInLos(hero);
        return seen;
    }

    private void fadeGrudges() {
        double kept = pow(0.5, (sim::time() - lastUpdateTime) / GRUDGE_HALF_LIFE);
        lastUpdateTime = sim::time();
        array<int>@ ids = grudgesById.keys();
        for (int i = 0; i < ids.length(); i++) grudgesById[ids[i]] *= kept;
    }
}
