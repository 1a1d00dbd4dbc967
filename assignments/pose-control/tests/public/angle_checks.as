// Checks for tasks 1 and 2. A case is built from its answer.

#include "pictures.as"

import double shortestTurn(double from, double to) from "submission";
import double blendHeadings(double from, double to, double fraction) from "submission";
import Polar polarError(Pose robot, Pose goal) from "submission";

void drawDial(double from, double to, double turn, const draw::Color&in color) {
    draw::circle(Vec2(), 1, draw::none, draw::gray);
    draw::arrow(Vec2(), polar(1, from), draw::ink, 3);
    draw::label(polar(1.2, from), "from", draw::ink, 18);
    draw::arrow(Vec2(), polar(1, to), draw::green, 3);
    draw::label(polar(1.2, to), "to", draw::green, 18);
    if (isFinite(turn)) figures::turn(Vec2(), 0.6, from, turn, color, "");
}

void reportTurn(const Fault&in fault, double from, double to, double yours, double expected) {
    if (!fault.exists()) return;
    test::picture("from " + arrowFor(from) + " " + number(from) + "\nto   " + arrowFor(to) + " " + number(to));
    if (draw::isWatched()) {
        Panes@ panes = panesRound({Vec2()}, 1.5);
        panes.beginYours("Yours turns by " + number(yours));
        drawDial(from, to, yours, draw::red);
        panes.beginValid("Expected: " + number(expected));
        drawDial(from, to, expected, draw::blue);
    }
    fault.report();
}

void checkTurn(double from, double to, double expected) {
    const double turn = shortestTurn(from, to);
    const string words = "shortestTurn(" + number(from) + ", " + number(to) + ") is " + number(turn) +
                         ", and should be " + number(expected);
    Fault fault;
    fault.unless(isFinite(turn), "not-a-number", words);
    fault.unless(isSameDirection(turn, expected), "wrong-turn", words);
    fault.unless(isNear(turn, expected), "long-way-round", words);
    reportTurn(fault, from, to, turn, expected);
}

void checkBlend(double from, double to, double fraction, double expectedTurn) {
    const double heading = blendHeadings(from, to, fraction);
    const string words = "blendHeadings(" + number(from) + ", " + number(to) + ", " + number(fraction) + ") is " +
                         number(heading) + ", and should point the same way as " + number(from + expectedTurn);
    Fault fault;
    fault.unless(isFinite(heading), "not-a-number", words);
    fault.unless(isSameDirection(heading, from + expectedTurn), "wrong-blend", words);
    reportTurn(fault, from, to, heading - from, expectedTurn);
}

void checkRandomTurns(int size, bool isBlended) {
    for (int i = 0; i < 10 * size; i++) {
        const double from = disguised(randomTurn(), size - 1);
        const double turn = randomTurn();
        const double to = disguised(from + turn, size - 1);
        const double fraction = random::uniform();
        if (isBlended) checkBlend(from, to, fraction, fraction * turn);
        else checkTurn(from, to, turn);
    }
}

void drawError(const Pose&in robot, const Pose&in goal, const Polar&in error) {
    figures::goal(goal, drawnAxle);
    figures::robot(robot, drawnAxle, draw::gray);
    if (isFinite(error.alpha) && isFinite(error.beta)) figures::error(robot, goal.position, error, 0.9);
}

string describe(const Polar&in error) {
    return "ρ " + number(error.rho) + ", α " + number(error.alpha) + ", β " + number(error.beta);
}

void checkError(const Pose&in robot, const Pose&in goal, const Polar&in expected) {
    const Polar error = polarError(robot, goal);
    const string words = "polarError gives " + describe(error) + ", and should give " + describe(expected);
    Fault fault;
    fault.unless(isFinite(error.rho) && isFinite(error.alpha) && isFinite(error.beta), "not-a-number", words);
    fault.unless(isNear(error.rho, expected.rho), "wrong-rho", words);
    fault.unless(isSameDirection(error.alpha, expected.alpha), "wrong-alpha", words);
    fault.unless(isSameDirection(error.beta, expected.beta), "wrong-beta", words);
    fault.unless(isNear(error.alpha, expected.alpha) && isNear(error.beta, expected.beta), "not-wrapped", words);
    if (!fault.exists()) return;
    test::picture(sketch(robot, goal));
    if (draw::isWatched()) {
        Panes@ panes = panesRound({robot.position, goal.position}, 1.6);
        panes.beginYours("Yours: " + describe(error));
        drawError(robot, goal, error);
        panes.beginValid("Expected: " + describe(expected));
        drawError(robot, goal, expected);
    }
    fault.report();
}

void checkRandomErrors(int size, int laps) {
    for (int i = 0; i < 10 * size; i++) {
        const Polar error(random::uniform(1, 2 + size), randomTurn(), randomTurn());
        const Scene scene = sceneWith(error, laps);
        checkError(scene.robot, scene.goal, error);
    }
}
