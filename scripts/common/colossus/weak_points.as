// Each of the boss's senses has an organ. Enough blows from that side take the sense away until it grows back.

#include "organs.as"

class WeakPoint {
    string organ;
    string sense;
    double health = 1; // From 0 to 1.
    double regrowTime;
}

class WeakPoints {
    array<WeakPoint@> points; // By Sense. A boss with none cannot lose its senses.
    private AIPlayer@ body;

    void grow(AIPlayer@ boss) {
        @body = boss;
        for (int i = 0; i < ORGANS.length(); i++) {
            WeakPoint point;
            point.organ = ORGANS[i];
            point.sense = SENSE_NAMES[i];
            points.insertLast(point);
        }
        share();
    }

    bool works(Sense sense) {
        return points.isEmpty() || points[sense].health > 0;
    }

    double brokenShare() {
        double share = 0;
        for (int i = 0; i < points.length(); i++) share += points[i].health > 0 ? 0.0 : 1.0 / points.length();
        return share;
    }

    // `angle` is from the boss to the attacker. Returns the point that this blow broke, or null.
    WeakPoint@ strike(double angle, double damage) {
        for (int i = 0; i < points.length(); i++) {
            WeakPoint@ point = points[i];
            const double miss = abs(wrapAngle(angle - body.angle - ORGAN_BEARINGS[i]));
            if (point.health == 0 || miss > body.getNumber("weakPointArc") / 2) continue;
            point.health = max(0.0, point.health - damage / (body.maxHealth * body.getNumber("weakPointHealth")));
            point.regrowTime = sim::time() + body.getNumber("regrowSeconds");
            share();
            if (point.health == 0) return point;
        }
        return null;
    }

    void regrow() {
        for (int i = 0; i < points.length(); i++) {
            if (points[i].health > 0 || sim::time() < points[i].regrowTime) continue;
            points[i].health = 1;
            share();
        }
    }

    // Rounded up, so that only a broken one reads as 0.
    private void share() {
        array<string> percents;
        for (int i = 0; i < points.length(); i++) percents.insertLast("" + int(ceil(100 * points[i].health)));
        body.setField("weakPoints", text::join(percents, " "));
    }
}
