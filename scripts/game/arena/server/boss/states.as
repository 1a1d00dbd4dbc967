// The boss's states, apart from its attacks. Each drives an object in data/boss.mis, which has its numbers.

BossState@ stateNamed(const string&in name) {
    return cast<BossState>(sim::get(name).behavior);
}

// By itself, it stands still for `seconds`.
class BossState : SimObjectBehavior {
    protected Boss@ boss;
    protected AIPlayer@ body;
    protected Player@ target; // Its player may leave at any time after `begin`.
    private double startTime;

    double stamina() {
        return self.getNumber("stamina");
    }

    bool needsTarget() {
        return false;
    }

    void enter(Boss@ owner, Player@ chosen) {
        @boss = owner;
        @body = owner.self;
        @target = chosen;
        startTime = sim::time();
        body.stop();
        body.clearAim();
        if (self.hasField("effect")) sim::playEffect(self.getField("effect"), body.position);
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
        Vec2 lair = sim::get("Lair").position;
        if (body.position.distanceTo(lair) > 1) walkTo(lair);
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

class RestState : BossState {
    bool update() override {
        body.setEnergy(body.energy + self.getNumber("staminaPerSecond") * sim::tickSeconds);
        return BossState::update();
    }
}

class RoarState : BossState {
    protected void begin() override {
        body.playAnimation("stomp");
    }
}

class EnrageState : RoarState {
    protected void begin() override {
        RoarState::begin();
        body.setField("isEnraged", true);
        net::announce("The boss is enraged!");
    }
}
