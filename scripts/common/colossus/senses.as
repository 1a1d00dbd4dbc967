// All that the boss knows when it chooses. It is mostly plain numbers, so that any kind of brain can read it.

#include "states.as"
#include "weak_points.as"

const double GRUDGE_HALF_LIFE = 5; // Seconds.
const double HEARING_METERS = 14;
const double TREMOR_METERS = 5.5;
const double THREAT_METERS = 8;

// A hero who is alive and outside the sanctuary, and whom the boss can perceive.
class Sighting {
    Player@ hero;
    double distance; // Metres between the centres.
    double bearing;  // Radians to the left of straight ahead.
    double health;   // From 0 to 1.
    double grudge;   // The damage that the hero has done lately.
    bool isInSight;
    bool isMoving;
}

class Senses {
    double health;  // From 0 to 1.
    double stamina; // From 0 to 1.
    double maxHealth;
    double fullRestSeconds; // How long it must rest to go from no stamina to all.
    bool isEnraged;
    bool isAlone;        // No hero is in the fight, perceived or not.
    bool isThreatened;   // A spear or a blow is on its way, and the boss is not fortified.
    double lostSenses;   // From 0 to 1.
    double hidingMeters; // To the nearest hiding spot.
    double damageDealt;  // To heroes, in all.
    string lastState;
    array<Sighting@> heroes; // The nearest first.

    private Colossus@ boss;
    private AIPlayer@ body;
    private Dictionary<int, double> grudgesById;
    private double lastUpdateTime;

    void update(Colossus@ owner) {
        @boss = owner;
        @body = owner.self;
        health = body.health / body.maxHealth;
        maxHealth = body.maxHealth;
        const double recovery = boss.stateNamed("Rest").self.getNumber("staminaPerSecond");
        fullRestSeconds = body.maxEnergy / (recovery + body.getNumber("energyRegen"));
        stamina = body.energy / body.maxEnergy;
        isEnraged = body.getFlag("isEnraged");
        lastState = body.getField("state");
        lostSenses = boss.weakPoints.brokenShare();
        hidingMeters = body.position.distanceTo(boss.nearestHidingSpot());
        damageDealt = boss.damageDealt;
        fadeGrudges();
        heroes.clear();
        array<Player@>@ foes = boss.foes();
        isAlone = foes.isEmpty();
        for (int i = 0; i < foes.length(); i++) {
            Sighting@ seen = sight(foes[i]);
            if (isPerceived(seen)) heroes.insertLast(seen);
        }
        heroes.sort(function(a, b) { return a.distance < b.distance; });
        isThreatened = !boss.isFortified() && (isSpearComing() || isBlowComing());
    }

    void noteDamage(SimObject@ source, double amount) {
        grudgesById[source.id] += amount;
    }

    int countWithin(double meters) {
        int count = 0;
        while (count < heroes.length() && heroes[count].distance <= meters) count++;
        return count;
    }

    // Whether the boss has the stamina for that state, and a target if the state needs one.
    bool canUse(const string&in name, Player@ target) {
        BossState@ state = boss.stateNamed(name);
        return body.energy >= state.stamina() && (isObject(target) || !state.needsTarget());
    }

    private Sighting@ sight(Player@ hero) {
        Sighting seen;
        @seen.hero = hero;
        seen.distance = body.distanceTo(hero);
        seen.bearing = wrapAngle((hero.position - body.position).angle() - body.angle);
        seen.health = hero.health / hero.maxHealth;
        seen.grudge = grudgesById.get(hero.id, 0);
        seen.isInSight = boss.weakPoints.works(SIGHT) && body.checkInLos(hero);
        seen.isMoving = hero.velocity.length() > 1;
        return seen;
    }

    // Without weak points, it always knows where everyone is.
    private bool isPerceived(Sighting@ seen) {
        WeakPoints@ organs = boss.weakPoints;
        if (organs.points.isEmpty() || seen.isInSight) return true;
        if (organs.works(TREMOR) && seen.distance <= TREMOR_METERS) return true;
        return organs.works(HEARING) && seen.distance <= HEARING_METERS && seen.isMoving;
    }

    private bool isSpearComing() {
        array<SimObject@>@ shots = sim::findAll("Projectile");
        for (int i = 0; i < shots.length(); i++) {
            Vec2 way = body.position - shots[i].position;
            if (way.length() < THREAT_METERS && abs(wrapAngle(way.angle() - shots[i].angle)) < 0.4) return true;
        }
        return false;
    }

    private bool isBlowComing() {
        for (int i = 0; i < countWithin(TREMOR_METERS); i++) {
            if (!heroes[i].hero.weaponName().isEmpty() && heroes[i].hero.weaponState() == "Windup") return true;
        }
        return false;
    }

    private void fadeGrudges() {
        double kept = pow(0.5, (sim::time() - lastUpdateTime) / GRUDGE_HALF_LIFE);
        lastUpdateTime = sim::time();
        array<int>@ ids = grudgesById.keys();
        for (int i = 0; i < ids.length(); i++) grudgesById[ids[i]] *= kept;
    }
}
