// The boss's attacks. Each marks a zone, winds up while the heroes get out of it, strikes, and recovers.

#include "states.as"
#include "zone.as"

enum AttackPhase { WINDING_UP, STRIKING, RECOVERING }

abstract class Attack : BossState {
    protected Zone zone;
    private AttackPhase phase;
    private double phaseEnd;
    private Set<int> victimIds;

    // The zone starts at the boss and points at the target, or anywhere if it is not aimed. This may change it.
    protected void aim() {}

    // The strike: its start, how long it lasts, each tick of it, and its end.
    protected void release() {}
    protected double strikeSeconds() { return 0; }
    protected void sweep() {}
    protected void land() {}

    // From the end of the windup until the zone is first dangerous.
    protected double delaySeconds() { return strikeSeconds(); }

    bool needsTarget() override {
        return self.getFlag("isAimed");
    }

    protected void begin() override {
        zone = Zone();
        zone.origin = body.position;
        zone.angle = (needsTarget() ? target.position - body.position : random::direction()).angle();
        zone.radius = self.getNumber("reach");
        aim();
        victimIds.clear();
        phase = WINDING_UP;
        phaseEnd = self.getNumber("windupSeconds") / boss.pace();
        body.setAimLocation(body.position + polar(100, zone.angle));
        boss.playAnimation("windup");
        boss.holdPose("poised");
        body.setField("zone", zone.encoded());
        body.setField("warningSeconds", phaseEnd + delaySeconds());
    }

    bool update() override {
        if (phase == WINDING_UP && age() >= phaseEnd) {
            phase = STRIKING;
            phaseEnd += strikeSeconds();
            boss.holdPose("");
            release();
        }
        if (phase == STRIKING) sweep();
        if (phase == STRIKING && age() >= phaseEnd) {
            phase = RECOVERING;
            phaseEnd += self.getNumber("recoverySeconds") / boss.pace();
            body.setField("zone", "");
            land();
        }
        return age() < phaseEnd;
    }

    void leave() override {
        boss.holdPose("");
        body.setField("zone", "");
    }

    // Hurts the heroes and rocks that are both in the zone and within its radius of `center`, once in each attack.
    protected void hitAround(const Vec2&in center) {
        array<SimObject@>@ near = sim::findInCircle(center, zone.radius, mask::players | mask::staticShapes);
        for (int i = 0; i < near.length(); i++) {
            SimObject@ victim = near[i];
            if (victim.behavior is null || victimIds.contains(victim.id) || !zone.contains(victim.position)) continue;
            victimIds.insert(victim.id);
            Player@ hero = cast<Player>(victim);
            if (hero !is null && (hero.isDead || hero.getFlag("invulnerable"))) continue;
            if (hero !is null) hero.dash((hero.position - center).normalized() * self.getNumber("knockback"), 0.2);
            if (hero !is null) boss.damageDealt += self.getNumber("damage");
            victim.damage(body, self.getNumber("damage"), self.getField("damageType"));
        }
    }
}

// A fan in front: get behind it.
class SwipeAttack : Attack {
    protected void aim() override {
        zone.arc = self.getNumber("arc");
    }

    protected void release() override {
        boss.playAnimation("swipe");
    }

    protected double strikeSeconds() override {
        return 0.15;
    }

    protected void land() override {
        boss.playEffect("Claws", zone.origin + polar(zone.radius * 0.6, zone.angle), zone.angle);
        hitAround(zone.origin);
    }
}

// A ring all round: run, or roll as it lands.
class StompAttack : Attack {
    protected void release() override {
        boss.playAnimation("stomp");
    }

    protected double strikeSeconds() override {
        return 0.33; // The animation's third frame.
    }

    protected void land() override {
        boss.playEffect("Quake", zone.origin);
        hitAround(zone.origin);
    }
}

// A boulder, lobbed over any cover to where the target is heading. It leaves a loose rock.
class ThrowAttack : Attack {
    private SimObject@ boulder;

    protected void aim() override {
        Vec2 ahead = target.position + target.velocity * self.getNumber("leadSeconds");
        zone.origin = boss.isFloor(ahead) ? ahead : target.position;
    }

    protected void release() override {
        boss.playAnimation("swipe");
        boss.playEffect("ThrowSound", body.position);
        @boulder = sim::spawn("Boulder", body.position);
        boulder.setVelocity((zone.origin - body.position) / strikeSeconds());
    }

    protected double strikeSeconds() override {
        return self.getNumber("flightSeconds");
    }

    protected void land() override {
        boulder.delete();
        boss.playEffect("BoulderBurst", zone.origin);
        hitAround(zone.origin);
        boss.onBoulderLanded(zone.origin);
    }

    void leave() override {
        Attack::leave();
        if (!isObject(boulder)) return;
        boss.playEffect("Rubble", boulder.position);
        boulder.delete();
    }
}

// A rush down a lane: step aside, or put a pillar in its way.
class ChargeAttack : Attack {
    protected void aim() override {
        double longest = min(self.getNumber("farthest"), body.distanceTo(target) + self.getNumber("overshoot"));
        zone.length = 1;
        while (zone.length < longest && boss.isFloor(zone.origin + polar(zone.length + zone.radius, zone.angle))) {
            zone.length += 0.5;
        }
    }

    protected void release() override {
        body.dash(polar(self.getNumber("speed"), zone.angle), strikeSeconds());
    }

    protected double strikeSeconds() override {
        return zone.length / self.getNumber("speed");
    }

    protected double delaySeconds() override {
        return 0;
    }

    protected void sweep() override {
        boss.playEffect("Dust", body.position, zone.angle + PI);
        hitAround(body.position);
    }

    void onBump(SimObject@ other) override {
        if (body.isDashing && other.dataBlock == "Pillar") boss.enterState("Dazed");
    }

    void leave() override {
        Attack::leave();
        if (body.isDashing) body.dash(Vec2(), sim::tickSeconds); // A new dash ends the old one.
    }
}
