// The model: a thief, and three watchers who each have one sense and a memory of their own.

#include "common/ai/cover.as"
#include "common/ai/senses.as"
#include "level.as"

enum Plan { touring, led, hiding }

const int thiefId = 1;
const double thiefSpeed = 2; // m/s.
const double dogSpeed = 1.7; // Slower, so that there is a trail to follow.
const int ticksPerThought = 8;
const int ticksPerFootstep = 16;
const array<Vec2> tour = {Vec2(1.5, 2), Vec2(1.5, 9.5), Vec2(9, 10), Vec2(9.5, 2), Vec2(22.5, 2), Vec2(22.5, 9.5),
                          Vec2(18, 9.5), Vec2(17.5, 3.5), Vec2(14.5, 6), Vec2(13, 10), Vec2(6, 8.5), Vec2(5.5, 2)};

class Watcher {
    Vec2 position;
    perception::Memory memory;
    array<Vec2> estimates; // The latest few.
    bool isSensing;
    int tries;
    int successes;
    double squaredErrors; // The sum over its successes, in m².

    Watcher(const Vec2&in start) { position = start; }

    // The truth is only for the score.
    void take(const perception::Percept@ percept, const Vec2&in truth) {
        const int mostEstimates = 8;
        isSensing = memory.note(thiefId, percept, sim::time());
        tries++;
        if (estimates.length() == mostEstimates || (!isSensing && !estimates.isEmpty())) estimates.removeAt(0);
        if (!isSensing) return;
        successes++;
        squaredErrors += (percept.where - truth).lengthSquared();
        estimates.insertLast(percept.where);
    }

    const perception::Percept@ belief() const { return memory.recall(thiefId, sim::time()); }
    double confidence() const { return memory.confidenceIn(thiefId, sim::time()); }
    double successRate() const { return tries == 0 ? 0.0 : double(successes) / tries; }
    double typicalError() const { return successes == 0 ? 0.0 : sqrt(squaredErrors / successes); }
}

class Heist {
    Level level;
    Vec2 thief = tour[0];
    Plan plan;
    Vec2 lure = tour[0]; // Where the thief goes when led.

    Watcher guard(Vec2(14.8, 10.8));
    Watcher listener(Vec2(5.8, 3.6));
    Watcher dog(Vec2(1, 1));
    array<Watcher@> watchers = {guard, listener, dog}; // By perception::Sense.
    perception::Eyes eyes;
    perception::Ears ears;
    perception::Nose nose;

    double footstepRange;        // Metres.
    perception::Sound@ footstep; // Null while the thief stands still.
    perception::Scent@ scent = perception::Scent(level.squares);

    double dangerRange; // Metres.
    array<Vec2>@ coverPoints = cover::pointsAlong(level.walls);
    array<Vec2> hiddenPoints;
    cover::Chooser chooser;
    cover::Choice@ refuge; // Null when nowhere is hidden.

    private int nextStop = 1;

    Heist() { @chooser.danger = sense::InfluenceMap(level.squares); }

    // The guard sweeps to either side of the building's middle.
    double guardHeading() const { return (levelSize / 2 - guard.position).angle() + 0.6 * sin(0.7 * sim::time()); }

    bool isSafe(const Vec2&in hiddenPoint) const { return chooser.danger.at(hiddenPoint) == 0; }

    int safeCount() const {
        int count = 0;
        for (int i = 0; i < hiddenPoints.length(); i++) count += isSafe(hiddenPoints[i]) ? 1 : 0;
        return count;
    }

    void step(double seconds) {
        const Vec2 before = thief;
        thief = level.walk(thief, thiefsTarget(), thiefSpeed * seconds);
        scent.leave(thief, seconds);
        scent.age(seconds);
        if (sim::tick() % ticksPerFootstep == 1) listen(thief.distanceTo(before) > 1e-6);
        if (sim::tick() % ticksPerThought == 1) think();
        moveDog(seconds);
    }

    private Vec2 thiefsTarget() {
        if (plan == led) return lure;
        if (plan == hiding) return refuge is null ? thief : refuge.point;
        if (thief.distanceTo(tour[nextStop]) < 0.1) nextStop = (nextStop + 1) % tour.length();
        return tour[nextStop];
    }

    private void listen(bool isWalking) {
        @footstep = isWalking ? perception::Sound(level.squares, thief, footstepRange) : null;
        listener.take(isWalking ? ears.listen(footstep, listener.position) : null, thief);
    }

    private void think() {
        guard.take(eyes.look(level.walls, guard.position, guardHeading(), thief), thief);
        dog.take(nose.sniff(scent, dog.position), thief);
        chooser.danger.clear();
        for (int i = 0; i < watchers.length(); i++) chooser.danger.radiate(watchers[i].position, 1, dangerRange);
        hiddenPoints = cover::hidden(level.walls, coverPoints, {guard.position}, bodyRadius);
        @refuge = chooser.best(level.routes, level.routes.nearestOpen(thief), hiddenPoints);
    }

    // It goes by its belief alone, until it is at the thief's heels.
    private void moveDog(double seconds) {
        if (dog.belief() is null || dog.position.distanceTo(thief) < 3 * bodyRadius) return;
        dog.position = level.walk(dog.position, dog.belief().where, dogSpeed * seconds);
    }
}
