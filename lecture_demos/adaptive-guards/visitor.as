// The player, who comes to the gate again and again. Nothing that a guard can see tells one manner from another.

enum Manner { talk, rush, snipe }
const array<string> mannerNames = {"talk", "rush", "snipe"};

// Metres along the road.
const double roadStart = 2;
const double sniperSpot = 7;
const double postSpot = 17;
const double gateSpot = 20;

const double visitorSpeed = 9; // m/s.
const double pistolRange = 4;  // Metres.
const double aimingSeconds = 0.6;
const double hitChance = 0.9; // Of anybody's shot.

class Visitor {
    Manner manner;
    Vec2 position;
    bool hasFired;
    bool isDead;
    private double secondsAiming;

    Visitor(Manner manner, double roadY) {
        this.manner = manner;
        position = Vec2(roadStart, roadY);
    }

    void move() {
        if (isAiming()) secondsAiming += sim::tickSeconds;
        else position.x += visitorSpeed * sim::tickSeconds;
    }

    bool wantsToFireAt(const Vec2&in target) const {
        if (hasFired || manner == talk) return false;
        return manner == rush ? position.distanceTo(target) <= pistolRange : secondsAiming >= aimingSeconds;
    }

    // A sniper has one shot, and then leaves.
    bool givesUp() const { return secondsAiming > aimingSeconds + 0.1; }
    bool isThrough() const { return position.x >= gateSpot; }
    private bool isAiming() const { return manner == snipe && position.x >= sniperSpot; }
}

// A scripted player: mostly one manner for a number of visits, and then mostly the next.
class Habits {
    int visitsPerStyle;
    double consistency; // The share of visits that are in the style. The rest are in either other manner.

    Manner styleAt(int visit) const { return Manner(visit / visitsPerStyle % mannerNames.length()); }

    Manner pick(int visit) const {
        const int offset = random::chance(consistency) ? 0 : random::between(1, mannerNames.length() - 1);
        return Manner((styleAt(visit) + offset) % mannerNames.length());
    }
}
