// How the bot fights: it gets clear of what is about to hurt, shoots what is far, and strikes what is near.

#include "walker.as"

namespace bot {

// As in controls.keys.
const int swordButton = 0;
const int bowButton = 1;
const int rollButton = 4;

// Metres from edge to edge.
const double closeGap = 0.8;
const double swordGap = 2; // More than its range: by the time that the blow lands, they are nearer.
const double leastBowGap = 3;
const double mostBowGap = 8;

class Fighter {
    private Walker@ walker;

    Fighter(Walker@ walker) {
        @this.walker = walker;
    }

    // False when there is nothing to fight or to flee.
    bool fight(ghosts::Ghost@ hero) {
        ghosts::Ghost@ foe = nearestFoe(hero);
        if (foe !is null) {
            attack(hero, foe);
            sidestepArchers(hero);
        }
        ghosts::Ghost@ threat = findThreat(hero);
        if (threat !is null) flee(hero, threat);
        return foe !is null || threat !is null;
    }

    void attack(ghosts::Ghost@ hero, ghosts::Ghost@ foe) {
        double gap = gapBetween(hero, foe);
        input::face((foe.position - hero.position).angle());
        if (gap < swordGap) input::tap(swordButton);

        // The guardian is the best use for arrows, so a few are kept for it.
        int spareArrows = hero.getInt("arrows") - (foe.name == "TheGuardian" ? 0 : 4);
        bool hasShot = gap > leastBowGap && gap < mostBowGap && ghosts::isClear(hero.position, foe.position, 0.1);
        if (spareArrows > 0 && hasShot) input::tap(bowButton);

        // A ghoul comes by itself, and each blow knocks it out of reach of a hero who stands still.
        bool waits = foe.dataBlock == "Ghoul" && gap < leastBowGap && ghosts::isClear(hero.position, foe.position);
        if (waits || gap < closeGap) {
            input::steer(Vec2());
        } else {
            walker.walk(hero, foe.position);
        }
    }

    // An archer's aim is fixed while it draws, so a step out of that line is enough.
    private void sidestepArchers(ghosts::Ghost@ hero) {
        array<ghosts::Ghost@>@ archers = ghosts::findAll("Skeleton");
        for (int i = 0; i < archers.length(); i++) {
            if (archers[i].getField("windingUp") == "") continue;
            Vec2 left = polar(1, archers[i].angle).perpendicular();
            double offset = left.dot(hero.position - archers[i].position);
            if (abs(offset) > 1.2) continue;
            Vec2 way = offset > 0 ? left : left * -1;
            if (ghosts::isClear(hero.position, hero.position + way, 0.4)) input::steer(way);
        }
    }

    // It takes the clear way that is nearest to straight back, and rolls if it can.
    private void flee(ghosts::Ghost@ hero, ghosts::Ghost@ threat) {
        Vec2 away = (hero.position - threat.position).normalized();
        array<double> turns = {0, 0.7, -0.7, 1.4, -1.4, 2.1, -2.1};
        for (int i = 0; i < turns.length(); i++) {
            Vec2 way = away.rotated(turns[i]);
            if (!ghosts::isClear(hero.position, hero.position + way * 2, 0.4)) continue;
            input::steer(way);
            if (gapBetween(hero, threat) < 1) input::tap(rollButton);
            return;
        }
    }

    // A lit barrel or a raised hammer that could reach it; or null.
    private ghosts::Ghost@ findThreat(ghosts::Ghost@ hero) {
        array<ghosts::Ghost@>@ barrels = ghosts::findAll("PowderBarrel");
        for (int i = 0; i < barrels.length(); i++) {
            ghosts::Ghost@ barrel = barrels[i];
            if (barrel.getFlag("isLit") && gapBetween(hero, barrel) < barrel.getNumber("blastRadius")) return barrel;
        }
        ghosts::Ghost@ guardian = ghosts::find("TheGuardian");
        if (guardian is null || guardian.getField("windingUp") != "Hammer") return null;
        double range = text::toNumber(ghosts::dataField("Hammer", "range"));
        return gapBetween(hero, guardian) < range + 0.5 ? guardian : null;
    }

    // Of those that are awake; or null.
    private ghosts::Ghost@ nearestFoe(ghosts::Ghost@ hero) {
        ghosts::Ghost@ nearest;
        array<ghosts::Ghost@>@ monsters = ghosts::findAll("AIPlayer");
        for (int i = 0; i < monsters.length(); i++) {
            if (!monsters[i].getFlag("isAwake")) continue;
            if (nearest is null || gapBetween(hero, monsters[i]) < gapBetween(hero, nearest)) @nearest = monsters[i];
        }
        return nearest;
    }
}

double gapBetween(ghosts::Ghost@ a, ghosts::Ghost@ b) {
    return a.position.distanceTo(b.position) - (a.size.x + b.size.x) / 2;
}

}
