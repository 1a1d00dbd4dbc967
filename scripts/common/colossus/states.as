// The boss's states, apart from its attacks. Each has its numbers in a datablock of colossus.mis.

// By itself, it stands still for `seconds`.
class BossState : SimObjectBehavior {
    protected Colossus@ boss;
    protected AIPlayer@ body;
    protected Player@ target; // Its player may leave at any time after `begin`.
    private double startTime;

    double stamina() {
        return self.getNumber("stamina");
    }

    bool needsTarget() {
        return false;
    }

    void enter(Colossus@ owner, Player@ chosen) {
        @boss = owner;
        @body = owner.self;
        @target = chosen;
        startTime = sim::time();
        body.stop();
        body.clearAim();
        if (self.hasField("effect")) boss.playEffect(self.getField("effect"), body.position);
        begin();
    }

    // False when the state is over.
    bool update() {
        return age() < self.getNumber("seconds");
    }

    void leave() {}

    void onBump(SimObject@ other) {}

    protected void begin() {}

    protected double age() {
        return sim::time() - startTime;
    }

    protected void walkTo(const Vec2&in place) {
        body.setMoveSpeed(min(1.0, self.getNumber("speed") * boss.pace()));
        body.setMoveDestination(place);
    }
}

// With nobody to fight, it goes home and heals.
class WaitState : BossState {
    bool update() override {
        if (body.position.distanceTo(boss.lair) > 1) walkTo(boss.lair);
        else body.heal(self.getNumber("healthPerSecond") * sim::tickSeconds);
        return BossState::update();
    }
}

class ChaseState : BossState {
    bool needsTarget() override {
        return true;
    }

    bool update() override {
        if (!isObject(target) || body.distanceTo(target) < self.getNumber("nearEnough")) return false;
        walkTo(target.position);
        return BossState::update();
    }
}

// Walks to one place, and is over when it gets there.
abstract class WalkState : BossState {
    protected Vec2 place;

    bool update() override {
        walkTo(place);
        return body.position.distanceTo(place) > 0.5 && BossState::update();
    }
}

class HideState : WalkState {
    protected void begin() override {
        place = boss.nearestHidingSpot();
    }
}

class WanderState : WalkState {
    protected void begin() override {
        place = body.position + random::direction() * self.getNumber("meters");
        if (!boss.isFloor(place)) place = boss.lair;
    }
}

class RetreatState : WalkState {
    bool needsTarget() override {
        return true;
    }

    protected void begin() override {
        place = body.position + (body.position - target.position).normalized() * self.getNumber("meters");
        if (!boss.isFloor(place)) place = boss.lair;
        body.setAimObject(target);
    }
}

class FortifyState : BossState {
    protected void begin() override {
        boss.fortify(self.getNumber("damageTaken"), self.getNumber("lastsSeconds"));
    }
}

class RestState : BossState {
    bool update() override {
        body.setEnergy(body.energy + self.getNumber("staminaPerSecond") * sim::tickSeconds);
        return BossState::update();
    }
}

class RoarState : BossState {
    protected void begin() override {
        boss.playAnimation("stomp");
    }
}

class EnrageState : RoarState {
    protected void begin() override {
        RoarState::begin();
        body.setField("isEnraged", true);
        net::announce("The boss is enraged!");
    }
}
