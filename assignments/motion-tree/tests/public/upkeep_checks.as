// Tasks 3 to 5.

#include "judge.as"

import void prune(Node@ root, const motion::FiringRange@ range, int shot) from "submission";
import double goodness(const Node@ node) from "submission";
import int choose(const Node@ root, const motion::FiringRange@ range) from "submission";
import void makeRoot(Node@ child) from "submission";

// Only shots that cut off a whole branch count as cases.
void checkPruning(bool isPerson, int cases, int earlierShots, bool strikesRoot) {
    while (cases > 0) {
        Case scene(isPerson, 70, earlierShots);
        Node@ root = scene.tree();
        const int nodes = scene.oracle.nodeCount;
        const int shot = scene.fire();
        if (scene.range.isStruck(root.clip, root.position, root.start, shot) != strikesRoot) continue;
        scene.oracle.advance(0);
        if (scene.oracle.nodeCount == nodes) continue;
        cases--;
        const int testsBefore = scene.range.testCount;
        const int retestsBefore = scene.range.retestCount;
        prune(root, scene.range, shot);
        const int tests = scene.range.testCount - testsBefore;
        const int retests = scene.range.retestCount - retestsBefore;
        Judge judge(root, scene.graph);
        judge.expectSameTree(judge.nodes[0], scene.tree(), "lost-nodes");
        test::expect(tests == 0, "over-budget", "prune called isFeasible " + tests + " times; use isStruck");
        test::expectAtMost(retests, nodes, "too-many-retests", retests + " calls of isStruck for " + nodes + " nodes");
    }
}

void checkGoodness(bool isPerson, int cases, int tests, int shots) {
    while (cases > 0) {
        Case scene(isPerson, tests, shots);
        const array<double>@ expected = scene.oracle.goodness();
        if (expected[0] == 0) continue;
        cases--;
        Judge judge(scene.tree(), scene.graph);
        // The root's children are the nodes from 1 on.
        for (int i = 0; i < judge.nodes[0].children.length(); i++) {
            const double actual = goodness(scene.tree().children[i]);
            if (isClose(actual, expected[i + 1])) continue;
            judge.fail(judge.nodes[i + 1], "wrong-goodness", "has the goodness " + expected[i + 1] + ", not " + actual);
        }
    }
}

int checkedChoice(const Case@ scene, const Judge@ judge, const string&in diagnosis) {
    const int index = choose(scene.tree(), scene.range);
    const int count = judge.nodes[0].children.length();
    if (index < 0 || index >= count) {
        judge.fail(judge.nodes[0], diagnosis, "has " + count + " children, but choose returned " + index);
    }
    return index + 1;
}

// Every other case is one in which the open child of highest priority is a worse choice.
void checkChoosing(bool isPerson, int cases) {
    while (cases > 0) {
        Case scene(isPerson, random::between(30, 90), 4);
        const array<double>@ merits = scene.oracle.goodness();
        if (merits[0] == 0) continue;
        Judge judge(scene.tree(), scene.graph);
        int best = 1;
        int cheapest = 0;
        for (int i = 1; i <= judge.nodes[0].children.length(); i++) {
            if (merits[i] > merits[best]) best = i;
            if (judge.nodes[i].isBlocked) continue;
            if (cheapest == 0 || judge.nodes[i].priority > judge.nodes[cheapest].priority) cheapest = i;
        }
        if (cases % 2 == 0 && merits[cheapest] > 0.9 * merits[best]) continue;
        cases--;
        const int chosen = checkedChoice(scene, judge, "wrong-choice");
        if (isClose(merits[chosen], merits[best])) continue;
        judge.fail(judge.nodes[chosen], "wrong-choice", "was chosen with the goodness " + merits[chosen] + ", but " +
                   judge.nameOf(judge.nodes[best]) + " has " + merits[best]);
    }
}

// One huge shot blocks every child. The first meets a wall as well.
void checkDoomed(int cases) {
    while (cases > 0) {
        Case scene(false, 1, 0);
        Node@ root = scene.tree();
        if (scene.range.staysOffWalls(root.children[0].clip, root.children[0].position)) continue;
        const Vec2 center = root.children[0].position;
        scene.range.fire(scene.oracle.now, center, 1, Vec2(0.01, 0), 0, 3);
        scene.oracle.advance(0);
        if (scene.oracle.goodness()[0] > 0) continue;
        cases--;
        Judge judge(scene.tree(), scene.graph);
        const Node@ chosen = judge.nodes[checkedChoice(scene, judge, "no-way-out")];
        if (!scene.range.staysOffWalls(chosen.clip, chosen.position)) judge.fail(chosen, "no-way-out", "meets a wall");
    }
}

// A right tree is scaled down, as if it were a child's subtree, and must come back.
void checkNewRoot(bool isPerson, int cases, bool isBlocked) {
    for (int i = 0; i < cases; i++) {
        Case scene(isPerson, isBlocked ? 0 : 60, 2);
        array<Node@>@ nodes = nodesOf(scene.oracle);
        const double share = random::uniform(0.1, 0.8);
        for (int j = 0; j < nodes.length(); j++) nodes[j].priority *= share;
        nodes[0].isBlocked = isBlocked;
        makeRoot(nodes[0]);
        Judge judge(nodes[0], scene.graph);
        judge.expectSameTree(judge.nodes[0], scene.tree(), "lost-nodes");
    }
}
