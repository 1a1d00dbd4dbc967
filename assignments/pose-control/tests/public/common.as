// What every task's checks use: tolerances, random parts of a case, and words for the messages.

#include "provided/figures.as"

const double formulaTolerance = 0.0001; // For the numbers that tasks 1 to 4 return.

// At exactly half a turn either way is right, so generated cases keep clear of it.
const double widestTurn = 3.1;

const double drawnAxle = 0.6;

double randomSign() {
    return random::chance(0.5) ? 1.0 : -1.0;
}

double randomTurn() {
    return random::uniform(-widestTurn, widestTurn);
}

// The same direction, give or take up to `laps` whole turns.
double disguised(double heading, int laps) {
    return wrapAngle(heading) + 2 * PI * random::between(-laps, laps);
}

Chassis randomChassis() {
    return Chassis(random::uniform(0.4, 0.8), random::uniform(1.5, 3));
}

class Scene {
    Pose robot;
    Pose goal;
}

// A robot and a goal, somewhere, that differ by this error.
Scene sceneWith(const Polar&in error, int laps) {
    const double bearing = random::uniform(-PI, PI);
    Scene scene;
    scene.robot = Pose(random::direction() * random::uniform(0, 5), disguised(bearing - error.alpha, laps));
    scene.goal = Pose(scene.robot.position + polar(error.rho, bearing), disguised(bearing + error.beta, laps));
    return scene;
}

bool isNear(double actual, double expected) {
    return isFinite(actual) && abs(actual - expected) <= formulaTolerance;
}

bool isSameDirection(double actual, double expected) {
    return polar(1, actual).isFinite() && polar(1, actual).distanceTo(polar(1, expected)) <= formulaTolerance;
}

// To four decimals, which is enough to show a difference of formulaTolerance.
string number(double value) {
    return abs(value) > 1e6 ? "" + value : text::fixed(value, 4);
}

string brief(double value) {
    return text::fixed(value, 2);
}

string describe(const Pose&in pose) {
    return "(" + brief(pose.position.x) + ", " + brief(pose.position.y) + ") heading " + number(pose.heading);
}

string describe(const Gains&in gains) {
    return "Gains(" + gains.kRho + ", " + gains.kAlpha + ", " + gains.kBeta + ")";
}

string describe(const Wheels&in wheels) {
    return "left " + number(wheels.left) + ", right " + number(wheels.right);
}

string describe(const Chassis&in chassis) {
    return "axle " + brief(chassis.axle) + " m, top speed " + brief(chassis.topSpeed) + " m/s";
}

// What is wrong with a result, if anything. A check finds it, draws it, and only then fails.
class Fault {
    string diagnosis;
    string message;

    bool exists() const { return !diagnosis.isEmpty(); }

    // Only the first is kept, so test for the most specific cause first.
    void unless(bool holds, const string&in cause, const string&in words) {
        if (holds || exists()) return;
        diagnosis = cause;
        message = words;
    }

    void report() const {
        if (exists()) test::fail(diagnosis, message);
    }
}
