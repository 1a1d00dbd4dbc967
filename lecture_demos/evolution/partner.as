// A scripted hero with one habit. It is healed after every blow, and never strikes back.

#include "common/colossus/colossus.as"

enum Style { brawler, circler, sniper }

// By Style.
const array<string> styleNames = {"brawler", "circler", "sniper"};
const array<string> styleHabits = {"stands close, and backs out of a marked zone",
                                   "runs round the boss, heeding nothing",
                                   "keeps its distance, and is slow to dodge"};
const array<double> wantedMetres = {3, 3.4, 9};
const array<double> reactionSeconds = {0.5, INF, 0.7}; // Each reaction varies by up to 0.15 s either way.

class Partner : PlayerBehavior {
    Style style;
    Colossus@ boss;
    Zone@ zone; // Null between attacks.
    double hurtTime = -INF;
    double lastHurt;
    private string encodedZone;
    private double noticeTime;

    void onTick() override {
        watchZone();
        const bool hasNoticed = zone !is null && sim::time() >= noticeTime;
        self.setMove(hasNoticed ? escape() : habit());
    }

    void onDamage(SimObject@ source, double amount) override {
        self.heal(amount);
        hurtTime = sim::time();
        lastHurt = amount;
    }

    private void watchZone() {
        const string latest = boss.self.getField("zone");
        if (latest == encodedZone) return;
        encodedZone = latest;
        @zone = latest.isEmpty() ? null : decodeZone(latest);
        noticeTime = sim::time() + reactionSeconds[style] + random::uniform(-0.15, 0.15);
    }

    private Vec2 habit() {
        const Vec2 offset = self.position - boss.self.position;
        const Vec2 outward = offset.normalized();
        const double shortfall = wantedMetres[style] - offset.length();
        if (style == circler) return (outward.perpendicular() + outward * shortfall).normalized();
        return abs(shortfall) < 0.4 ? Vec2() : outward * sign(shortfall);
    }

    // Sideways out of a lane, and straight out of anything else.
    private Vec2 escape() {
        const Vec2 offset = self.position - zone.origin;
        const Vec2 side = polar(1, zone.angle).perpendicular();
        const double aside = offset.dot(side);
        if (zone.length > 0) return abs(aside) > zone.radius + 1 ? Vec2() : side * (aside < 0 ? -1 : 1);
        if (offset.length() > zone.radius + 1) return Vec2();
        return offset.length() < 0.1 ? side : offset.normalized();
    }
}
