// The engine's guard, which is not the assignment's: its states nest, and most of them end on a timer. A noise only
// makes it stare, and its fear is Mehrabian's anxious octant. Sound reaches it round the walls, and not through them.

#include "minds.as"

class Watchman : AIPlayerBehavior, Mind {
    fsm::StateMachine machine; // The inspector draws this.
    private const Level@ level;
    private Briefing briefing;
    private Percepts senses;
    private Orders orders;
    private pad::Mood mood;
    private Vec2 interest;
    private bool hasHeard;
    private int pointsPassed;

    void begin(const Level@ level, const Briefing&in briefing) {
        @this.level = level;
        this.briefing = briefing;
        mood = toEngine(briefing.temperament);
        machine.addState("Calm");
        machine.addState("Walk", "Calm");
        machine.addState("Stare", "Calm");
        machine.addState("Alert");
        machine.addState("Chase", "Alert");
        machine.addState("Hunt", "Alert");
        machine.addState("Panic");
        machine.addTransition("", "Panic", "anxious");
        machine.addTransition("Panic", "Calm", "steady", 5);
        machine.addTransition("Calm", "Alert", "spots");
        machine.addTransition("Walk", "Stare", "noise");
        machine.addTransition("Stare", "Walk", "", 3);
        machine.addTransition("Chase", "Hunt", "lost");
        machine.addTransition("Hunt", "Chase", "spots");
        machine.addTransition("Hunt", "Calm", "", 6);
    }

    bool sees(const Eyes&in eyes, const Vec2&in point) {
        return sense::sees(level.walls, eyes.position, eyes.heading, eyes.fieldOfView, eyes.range, point);
    }

    double hears(const Vec2&in ear, const Sound&in sound) {
        const double decibelsPerMetre = 2;
        return sound.level - decibelsPerMetre * level.way(ear, sound.position).length;
    }

    Orders decide(const Percepts&in percepts) {
        senses = percepts;
        mood = mood.faded(toEngine(briefing.temperament), rules::moodHalfLife, senses.seconds);
        if (senses.isHit) mood = mood.after(toEngine(rules::hitEvent));
        hasHeard = !senses.sounds.isEmpty() && senses.sounds[0].level > rules::hearingThreshold(fromEngine(mood));
        orders = Orders();
        machine.tick(this, senses.seconds);
        orders.state = machine.state;
        orders.mood = fromEngine(mood);
        return orders;
    }

    void drawStates(const Vec2&in corner, const Vec2&in opposite) { machine.draw(corner, opposite); }

    // The machine finds its conditions and its states' methods by name.
    bool spots() { return senses.seesIntruder; }
    bool lost() { return !senses.seesIntruder; }
    bool noise() { return hasHeard; }
    bool anxious() { return mood.name == "anxious"; }
    bool steady() { return !anxious(); }

    void tickWalk() {
        head(briefing.route[pointsPassed % briefing.route.length()], rules::walkSpeed(fromEngine(mood)));
        if (senses.position == orders.destination) pointsPassed++;
    }

    void enterStare() {
        interest = senses.sounds[0].position;
        mood = mood.after(toEngine(rules::noiseEvent));
    }

    void tickStare() { orders.turnRate = 4 * wrapAngle((interest - senses.position).angle() - senses.heading); }
    void enterAlert() { mood = mood.after(toEngine(rules::sightingEvent)); }

    void tickChase() {
        if (senses.seesIntruder) interest = senses.intruder;
        head(interest, rules::runSpeed);
    }

    void tickHunt() {
        head(interest, rules::runSpeed / 2);
        orders.turnRate = 3 * cos(1.5 * machine.secondsIn("Hunt"));
    }

    void tickPanic() {
        head(briefing.refuge, rules::runSpeed);
        orders.callsForHelp = true;
    }

    private void head(const Vec2&in place, double speed) {
        orders.destination = place;
        orders.speed = speed;
    }
}
