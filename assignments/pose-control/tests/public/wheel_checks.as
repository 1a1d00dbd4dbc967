// Checks for task 3. A case is built from its answer.

#include "pictures.as"

import Wheels wheelsFor(Motion motion, Chassis chassis) from "submission";

double fasterOf(const Wheels&in wheels) {
    return max(abs(wheels.left), abs(wheels.right));
}

// Whether one pair is the other, slowed down.
bool isSlowerCopy(const Wheels&in wheels, const Wheels&in original) {
    const double share = fasterOf(wheels) / fasterOf(original);
    return share < 1 && isNear(wheels.left, share * original.left) && isNear(wheels.right, share * original.right);
}

void drawWheels(const Wheels&in wheels, const Chassis&in chassis, const draw::Color&in color) {
    const Pose start(Vec2(), PI / 2);
    figures::robot(start, drawnAxle, draw::gray);
    drawArc(start, kinematics::motionOf(wheels, chassis), 2 / chassis.topSpeed, 2.2, color);
}

// Asks for the motion of the expected wheels, sped up by `excess`. Above 1, one of them must be at its top speed.
void checkWheels(const Wheels&in expected, double excess, const Chassis&in chassis) {
    const Motion asked = kinematics::motionOf(Wheels(expected.left * excess, expected.right * excess), chassis);
    const Wheels wheels = wheelsFor(asked, chassis);
    if (isNear(wheels.left, expected.left) && isNear(wheels.right, expected.right)) return;

    const string words = "for " + number(asked.speed) + " m/s and " + number(asked.turnRate) + " rad/s, with " +
                         describe(chassis) + ", wheelsFor gives " + describe(wheels) + ", and should give " +
                         describe(expected);
    Fault fault;
    fault.unless(isFinite(wheels.left) && isFinite(wheels.right), "not-a-number", words);
    fault.unless(excess > 1, "wrong-wheels", words);
    fault.unless(fasterOf(wheels) <= chassis.topSpeed + formulaTolerance, "too-fast", words);
    fault.unless(fault.exists() || isSlowerCopy(wheels, expected), "bent-path", words);
    fault.unless(false, "too-slow", words);
    test::picture("yours     " + describe(wheels) + "\nexpected  " + describe(expected));
    if (draw::isWatched()) {
        draw::readout("Asked for", brief(asked.speed) + " m/s, " + brief(asked.turnRate) + " rad/s");
        draw::readout("Top speed", brief(chassis.topSpeed) + " m/s");
        Panes@ panes = panesRound({Vec2()}, 2.7);
        panes.beginYours("Yours: " + describe(wheels));
        drawWheels(wheels, chassis, draw::red);
        panes.beginValid("Expected: " + describe(expected));
        drawWheels(expected, chassis, draw::blue);
    }
    fault.report();
}

void checkRandomWheels(int size, bool isTooFast) {
    for (int i = 0; i < 10 * size; i++) {
        const Chassis chassis = randomChassis();
        const double faster = randomSign() * chassis.topSpeed * (isTooFast ? 1.0 : random::uniform(0.1, 0.95));
        const double slower = faster * random::uniform(-1, 1);
        const double excess = isTooFast ? random::uniform(1.1, 1.5 + size) : 1.0;
        if (random::chance(0.5)) checkWheels(Wheels(faster, slower), excess, chassis);
        else checkWheels(Wheels(slower, faster), excess, chassis);
    }
}
