// The handout's rules of conduct. Each plays the scene on until the guard has kept it or broken it.

#include "stage.as"

const double slowestWalk = 1;       // m/s
const double longestPause = 1.5;    // Seconds.
const double longestDetour = 2;     // Metres.
const double reactionSeconds = 0.3; // To start running.
const double closeQuarters = 1.5;   // Metres from the intruder, within which a guard need not run.
const double shortestSearch = 2.5;  // Seconds within reach of a lead, in any mood.
const double longestSearch = 11.5;

void expectGoesTo(Stage@ stage, const Vec2&in place, const string&in name, const string&in diagnosis) {
    const double way = stage.wayTo(place);
    const double start = stage.time;
    const double walkedBefore = stage.walked;
    while (!stage.hasReached(place)) {
        stage.step();
        const double walked = stage.walked - walkedBefore;
        if (walked <= way + longestDetour && stage.time - start <= way / slowestWalk + longestPause) continue;
        stage.fail(diagnosis, "the guard has not reached " + name + " at " + describe(place) + ". That was a walk of " +
                                  number(way, 1) + " m, and it has gone " + number(walked, 1) + " m in " +
                                  number(stage.time - start, 1) + " s", place);
    }
}

// Three points of the route in a row, from any of them.
void expectPatrols(Stage@ stage, const string&in diagnosis) {
    const array<Vec2>@ route = stage.briefing.route;
    const double allowed = 65; // Seconds: across the yard and along its two longest legs, at the slowest walk.
    const double deadline = stage.time + allowed;
    double movedAt = stage.time;
    int latest = -1;
    int inARow = 0;
    while (inARow < 3) {
        stage.step();
        if (stage.body.stride > 0) movedAt = stage.time;
        for (int i = 0; i < route.length(); i++) {
            if (i == latest || !stage.hasReached(route[i])) continue;
            inARow = i == (latest + 1) % route.length() ? inARow + 1 : 1;
            latest = i;
        }
        if (stage.time - movedAt <= longestPause && stage.time <= deadline) continue;
        const string fault = stage.time > deadline ? "has not passed three points in order in " + allowed
                                                   : "has stood still for more than " + longestPause;
        stage.fail(diagnosis, "the guard should be on patrol, but " + fault + " s",
                   route[(latest + 1) % route.length()]);
    }
}

// The guard is within reach of the place. Returns how long it stays there.
double expectSearches(Stage@ stage, const Vec2&in place) {
    const int directions = 24;
    array<bool> hasLooked(directions);
    const double start = stage.time;
    while (stage.hasReached(place)) {
        for (int i = 0; i < directions; i++) {
            if (abs(wrapAngle(2 * PI * i / directions - stage.body.heading)) <= fieldOfView / 2) hasLooked[i] = true;
        }
        stage.step();
        if (stage.time - start <= longestSearch) continue;
        stage.fail("never-gives-up", "the guard has searched for more than " + longestSearch + " s",
                   stage.briefing.route[0]);
    }
    const double stay = stage.time - start;
    if (stay < shortestSearch) {
        stage.fail("short-search", "the guard leaves " + describe(place) + " after only " + number(stay, 1) + " s",
                   place);
    }
    if (hasLooked.contains(false)) {
        stage.fail("blind-spot", "the guard leaves " + describe(place) + " without having looked in the direction " +
                                     number(wrapAngle(2 * PI * hasLooked.find(false) / directions)) + " rad", place);
    }
    return stay;
}

// One tick, in which the guard must run if it has had time to react to what it sees.
void stepChasing(Stage@ stage, const string&in diagnosis) {
    stage.step();
    const double speed = stage.body.stride / stage.tick;
    if (stage.secondsSeen <= reactionSeconds || stage.distanceTo(stage.intruder.position) <= closeQuarters) return;
    if (speed >= 0.9 * rules::runSpeed) return;
    stage.fail(diagnosis, "the guard has seen the intruder for " + number(stage.secondsSeen, 1) + " s, and moves at " +
                              number(speed) + " m/s where it should run at " + rules::runSpeed,
               stage.intruder.position);
}

void expectCatches(Stage@ stage, double seconds, const string&in diagnosis) {
    const double deadline = stage.time + seconds;
    while (!stage.hasReached(stage.intruder.position)) {
        stepChasing(stage, diagnosis);
        if (stage.time <= deadline) continue;
        stage.fail(diagnosis, "the guard should have reached the intruder by now", stage.intruder.position);
    }
}
