// Cases and checks for task 1. Students get this file, so a case is built round its answer, and nothing here solves it.

#include "provided/picture.as"

import int chooseTarget(Vec2 turret, array<Target> targets) from "submission";

class Crowd {
    Vec2 turret = Vec2(random::uniform(-10, 10), random::uniform(-10, 10));
    array<Target> targets;
    private array<int> nearestFirst; // The indices of the living.

    // Each target is clearly farther than the last, so that no rounding error can decide a grade.
    Crowd(int count) {
        targets.resize(count);
        for (int i = 0; i < count; i++) nearestFirst.insertAt(random::below(i + 1), i);
        for (int rank = 0; rank < count; rank++) {
            targets[nearestFirst[rank]].position = turret + random::direction() * (2 + 6.0 * rank / count);
        }
    }

    int answer() const { return nearestFirst.isEmpty() ? -1 : nearestFirst[0]; }

    void killNearest() {
        targets[nearestFirst[0]].isAlive = false;
        nearestFirst.removeAt(0);
    }

    bool has(int index) const { return index >= 0 && index < targets.length(); }
}

// This must survive any result, and must not use random::.
void drawChoice(const Crowd@ crowd, int choice) {
    draw::focus(crowd.turret - Vec2(9, 9), crowd.turret + Vec2(9, 9));
    if (crowd.has(choice)) draw::arrow(crowd.turret, crowd.targets[choice].position, draw::blue, 4);
    if (crowd.answer() >= 0) draw::circle(crowd.targets[crowd.answer()].position, 0.55, draw::none, draw::green, 4);
    drawTurret(crowd.turret);
    for (int i = 0; i < crowd.targets.length(); i++) {
        drawTarget(crowd.targets[i].position, crowd.targets[i].isAlive);
        draw::label(crowd.targets[i].position, "" + i, draw::ink, 20, 30);
    }
    draw::legend("Your choice", draw::blue);
    draw::legend("The nearest alive", draw::green);
}

void checkChoice(const Crowd@ crowd) {
    const int choice = chooseTarget(crowd.turret, crowd.targets); // It gets a copy, so it cannot change the case.
    if (choice == crowd.answer()) return;
    if (draw::isWatched()) drawChoice(crowd, choice); // Draw first: the replay stops where the test fails.
    const string message = "you returned " + choice + ", and the answer is " + crowd.answer();
    // Check an index before using it. An error in a test's own code gives the student no score at all.
    test::expect(crowd.has(choice), "no-target", message);
    test::fail(crowd.targets[choice].isAlive ? "not-nearest" : "dead-target", message);
}

// Of `count` targets, the nearest `dead` are dead. It takes several cases, so that a guess cannot pass by luck.
void checkCrowds(int count, int dead) {
    for (int round = 0; round < 20; round++) {
        Crowd crowd(count);
        for (int i = 0; i < dead; i++) crowd.killNearest();
        checkChoice(crowd);
    }
}
