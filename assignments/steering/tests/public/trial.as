// The simulation that moves one vehicle by the accelerations that it is given, and the replay of a failure.

#include "common.as"

abstract class Trial {
    steer::Vehicle self;
    steer::Vehicle other; // The target, quarry, threat or goal.
    Fault fault;
    protected double seconds;          // How long it may last.
    protected bool isWon;              // Ends it early.
    protected double spinAcceleration; // Set by submitted() or valid(), if they turn the vehicle.
    protected array<steer::Vehicle> selves; // At the start, and after each tick.
    protected array<steer::Vehicle> others;
    protected array<Vec2> accelerations;

    // Each kind of trial overrides those of these that it needs.
    protected Vec2 submitted() { return Vec2(); }
    protected Vec2 valid() { return Vec2(); } // The engine's own behaviour, for the replay.
    protected void moveOther() { other.advance(Vec2(), tickSeconds); }
    protected void checkTick() {}
    protected void checkEnd() {}
    protected double facing(const steer::Vehicle&in vehicle) const { return vehicle.forward.angle(); }
    protected string setting() const { return "The target is at " + describe(others[0].position); }
    protected void drawScene(int tick) const { figures::target(others[tick].position, 0.3, draw::green); }

    protected double time() const { return (selves.length() - 1) * tickSeconds; }
    protected double distance() const { return self.position.distanceTo(other.position); }

    protected void fail(const string&in diagnosis, const string&in words) {
        fault.note(diagnosis, "at " + brief(time()) + " s, " + words);
    }

    // Ends the test if a rule is broken.
    void run() {
        bool hasSteered = false;
        remember(Vec2());
        while (time() < seconds && !isWon && !fault.exists()) {
            const Vec2 acceleration = submitted();
            if (!isUsable(acceleration) || !isFinite(spinAcceleration)) {
                fail("not-a-number", "you returned " + (isUsable(acceleration) ? brief(spinAcceleration)
                                                                               : describe(acceleration)));
                break;
            }
            hasSteered = hasSteered || acceleration != Vec2() || spinAcceleration != 0;
            advance(acceleration);
            remember(acceleration.limited(self.maxAcceleration));
            checkTick();
        }
        if (!isWon && !fault.exists()) checkEnd();
        if (!fault.exists()) return;
        if (!hasSteered && fault.diagnosis != "not-a-number") fault.diagnosis = "no-steering";
        test::picture("The vehicle starts " + describe(selves[0]) + "\n" + setting());
        if (draw::isWatched()) replay();
        fault.report();
    }

    private void advance(const Vec2&in acceleration) {
        self = afterTick(self, acceleration, spinAcceleration);
        moveOther();
    }

    private void remember(const Vec2&in acceleration) {
        selves.insertLast(self);
        others.insertLast(other);
        accelerations.insertLast(acceleration);
    }

    // What the engine's behaviour does from the same start, in the same time.
    private array<steer::Vehicle> validRun() {
        self = selves[0];
        other = others[0];
        array<steer::Vehicle> states = {self};
        while (states.length() < selves.length()) {
            advance(valid());
            states.insertLast(self);
        }
        return states;
    }

    private void replay() {
        const array<steer::Vehicle> engines = validRun();
        const int last = selves.length() - 1;
        const int ticksPerFrame = max(2, last / 200);
        Bounds region;
        for (int tick = 0; tick <= last; tick++) {
            region.add({selves[tick].position, others[tick].position, engines[tick].position});
        }
        region.focus(3);
        draw::legend("Yours", draw::red);
        draw::legend("Your acceleration", draw::orange);
        draw::legend("A valid one", draw::sky);
        array<Vec2> trail = {selves[0].position};
        array<Vec2> validTrail = trail;
        for (int tick = last % ticksPerFrame; tick <= last; tick += ticksPerFrame) {
            trail.insertLast(selves[tick].position);
            validTrail.insertLast(engines[tick].position);
            drawScene(tick);
            draw::path(validTrail, draw::sky, 2);
            figures::vehicle(engines[tick], facing(engines[tick]), draw::sky);
            draw::path(trail, draw::red, 3);
            drawYours(tick);
            if (tick < last) test::frame(2 * tickSeconds);
        }
        draw::label(selves[last].position + Vec2(0, self.radius), fault.diagnosis, draw::red, 18, 16);
    }

    private void drawYours(int tick) const {
        const Vec2 position = selves[tick].position;
        draw::arrow(position, position + accelerations[tick] * (2 / self.maxAcceleration), draw::orange, 3);
        figures::vehicle(selves[tick], facing(selves[tick]), draw::red);
        draw::readout("Time", brief(tick * tickSeconds) + " s");
        draw::readout("Speed", brief(selves[tick].velocity.length()) + " of " + brief(self.maxSpeed) + " m/s");
        draw::readout("Spin", brief(selves[tick].spin) + " rad/s");
    }
}

// One that must end with the vehicle at rest on `other`, from the deadline and throughout the next two seconds.
abstract class StoppingTrial : Trial {
    private double deadline;

    protected void setDeadline(double time) {
        deadline = time;
        seconds = time + 2;
    }

    protected void checkRest(const string&in ifElsewhere) {
        const double mostDistance = 0.3;
        const double mostSpeed = 0.3;
        const double speed = self.velocity.length();
        if (time() < deadline || (distance() <= mostDistance && speed <= mostSpeed)) return;
        fail(hasBeenWithin(mostDistance) ? "does-not-stop" : ifElsewhere,
             "it is " + brief(distance()) + " m from where it should rest, and moving at " + brief(speed) +
                 " m/s; by now the most are " + mostDistance + " m and " + mostSpeed + " m/s");
    }

    // Leaves out the first moments, since it may have started there.
    private bool hasBeenWithin(double metres) const {
        for (int tick = selves.length() / 10; tick < selves.length(); tick++) {
            if (selves[tick].position.distanceTo(other.position) <= metres) return true;
        }
        return false;
    }
}
