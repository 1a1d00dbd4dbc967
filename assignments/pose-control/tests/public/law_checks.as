// Checks for tasks 4 and 5.

#include "pictures.as"

import Motion controlLaw(Pose robot, Pose goal, Gains gains, bool isBackwards) from "submission";
import bool isStable(Gains gains) from "submission";
import bool isStronglyStable(Gains gains) from "submission";

const Gains usualGains(3, 8, -1.5);

string describe(const Motion&in motion) {
    return number(motion.speed) + " m/s, " + number(motion.turnRate) + " rad/s";
}

void drawCommand(const Pose&in robot, const Pose&in goal, const Motion&in motion, const draw::Color&in color) {
    figures::goal(goal, drawnAxle);
    figures::robot(robot, drawnAxle, draw::gray);
    drawArc(robot, motion, 0.15, 1.5, color);
}

void checkLaw(const Pose&in robot, const Pose&in goal, const Gains&in gains, bool isBackwards) {
    const Motion motion = controlLaw(robot, goal, gains, isBackwards);
    const Motion expected = engineLaw(robot, goal, gains, isBackwards);
    const string words = (isBackwards ? "backwards" : "forwards") + " with " + describe(gains) + ", controlLaw gives " +
                         describe(motion) + ", and should give " + describe(expected);
    Fault fault;
    fault.unless(isFinite(motion.speed) && isFinite(motion.turnRate), "not-a-number", words);
    fault.unless(isNear(motion.speed, expected.speed), "wrong-speed", words);
    fault.unless(isNear(motion.turnRate, expected.turnRate), isBackwards ? "wrong-reverse" : "wrong-turn-rate", words);
    if (!fault.exists()) return;
    test::picture(sketch(robot, goal));
    if (draw::isWatched()) {
        const array<Vec2> path = lawPath(robot, goal, gains, isBackwards);
        draw::legend("The robot now", draw::gray);
        draw::legend("After a moment of your motion", draw::red);
        draw::legend("After a moment of the law's", draw::blue);
        draw::legend("The law's whole path", draw::sky);
        Panes@ panes = panesRound(path, 2);
        panes.beginYours("Yours: " + describe(motion));
        drawCommand(robot, goal, motion, draw::red);
        panes.beginValid("Expected: " + describe(expected));
        draw::path(path, draw::sky);
        drawCommand(robot, goal, expected, draw::blue);
    }
    fault.report();
}

// To one decimal, so that a message can show it exactly.
double randomGain(double low, double high) {
    return round(10 * random::uniform(low, high)) / 10;
}

void checkRandomLaws(int size, bool isBackwards) {
    for (int i = 0; i < 10 * size; i++) {
        Scene scene = sceneWith(Polar(random::uniform(1, 2 + size), randomTurn(), randomTurn()), size - 1);
        if (isBackwards) {
            scene.robot.heading -= PI;
            scene.goal.heading -= PI;
        }
        const Gains gains(randomGain(1, 4), randomGain(5, 10), randomGain(-3, -0.5));
        checkLaw(scene.robot, scene.goal, gains, isBackwards);
    }
}

void drawFan(const Gains&in gains, const draw::Color&in color) {
    const Pose goal(Vec2(), 0);
    const double radius = 3;
    for (int i = 0; i < 6; i++) {
        const Pose start(polar(radius, (i + 0.5) * PI / 3), (i + 0.5) * PI / 3 + PI - 0.5);
        array<Vec2> path = lawPath(start, goal, gains, false);
        int inView = 0;
        while (inView < path.length() && path[inView].length() < radius + 1) inView++;
        path.resize(inView);
        draw::path(path, color, 3);
        figures::robot(start, drawnAxle, draw::gray);
    }
    figures::goal(goal, drawnAxle);
}

void checkStability(const Gains&in gains, bool isStrong, bool expected) {
    const bool answer = isStrong ? isStronglyStable(gains) : isStable(gains);
    if (answer == expected) return;
    const string words = (isStrong ? "isStronglyStable(" : "isStable(") + describe(gains) + ") is " + answer +
                         ", and should be " + expected;
    if (draw::isWatched()) {
        Panes@ panes = panesRound({Vec2()}, 4.2);
        panes.beginYours(describe(gains) + ": " + expected + ", not " + answer);
        drawFan(gains, draw::red);
        panes.beginValid(describe(usualGains) + ": true");
        drawFan(usualGains, draw::blue);
    }
    test::fail(isStrong ? "wrong-strong-stability" : "wrong-stability", words);
}
