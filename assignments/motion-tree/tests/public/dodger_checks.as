// Task 6. The bout keeps its own record of the character, so only legal moves count.

#include "judge.as"

import Dodger@ makeDodger(Node@ first, const motion::MotionGraph@ graph, const motion::FiringRange@ range)
    from "submission";

class Trial {
    Bout@ bout;
    private Dodger@ dodger;
    private int budget;
    private int overdraft; // Tests that earlier ticks' budgets have not covered.
    private int shotsKnown;
    private int widest;

    Trial(double distance, int budget) {
        @bout = Bout(distance);
        this.budget = budget;
        widest = widestOf(bout.graph);
        @dodger = makeDodger(childlessCopyOf(bout.playing), bout.graph, bout.range);
        test::expect(dodger !is null, "malformed", "makeDodger returned null");
    }

    array<Node@>@ tree() { return trustedNodes(dodger.root(), bout.graph); }

    void tick() {
        const int newShots = bout.range.shotCount - shotsKnown;
        const int nodes = newShots > 0 ? tree().length() : 0;
        const int testsBefore = bout.range.testCount;
        const int retestsBefore = bout.range.retestCount;
        shotsKnown += newShots;
        bout.judge();
        if (draw::isWatched()) show();
        dodger.advance(budget);
        const string problem = bout.play(dodger.root());
        if (!problem.isEmpty()) test::fail("illegal-move", "after tick " + bout.now + ", " + problem);

        const int tests = bout.range.testCount - testsBefore;
        overdraft = max(0, overdraft + tests - budget);
        if (overdraft > 3 * widest) {
            test::fail("over-budget", "by tick " + bout.now + " the dodger is " + overdraft + " tests over its " +
                       budget + " a tick; the most is " + 3 * widest);
        }
        const int retests = bout.range.retestCount - retestsBefore;
        if (retests > newShots * (nodes + tests)) {
            test::fail("too-many-retests", "before tick " + bout.now + " there were " + retests +
                       " calls of isStruck, for " + newShots + " new shots");
        }
    }

    // Drawing may not call the submission, so a replay shows the moves and the shots.
    private void show() {
        draw::focus(Vec2(bout.gun.x - 1, -7), Vec2(3, 3.5));
        draw::readout("Volleys that hit", bout.hits + " of " + bout.hasHit.length());
        figures::pen();
        figures::branch(bout.graph, bout.playing, draw::green, 3);
        figures::bodyFromAbove(bout);
        figures::shots(bout, true);
        draw::origin(Vec2(0, -6.5));
        draw::line(Vec2(bout.gun.x, 0), Vec2(2.4, 0), draw::gray);
        figures::bodyFromTheSide(bout);
        figures::shots(bout, false);
        draw::origin(Vec2());
        test::frame();
    }
}

void expectKept(const Judge@ judge, Node@ node, const Node@ old) {
    for (int i = 0; i < old.children.length(); i++) {
        if (old.children[i].isBlocked) continue;
        Node@ child = childPlaying(node, old.children[i].clip);
        if (child is null) judge.fail(old.children[i], "lost-nodes", "was open before the move, and is gone after it");
        expectKept(judge, child, old.children[i]);
    }
}

// A volley early on makes it move. No shot comes in a tick when a clip ends, so no open node has a reason to go.
void checkKeeping(int ticks) {
    const int budget = random::between(12, 20);
    Trial trial(10, budget);
    for (int tick = 0; tick < ticks; tick++) {
        if (!trial.bout.isClipEnding()) {
            if (trial.bout.hasHit.isEmpty()) trial.bout.runGunner(40);
            trial.tick();
            continue;
        }
        Node@ before = trial.tree()[0];
        trial.tick();
        Judge judge(trial.tree()[0], trial.bout.graph);
        const Node@ old = childPlaying(before, judge.nodes[0].clip);
        if (old !is null && !old.isBlocked) expectKept(judge, judge.nodes[0], old);
    }
    const int tests = trial.bout.range.testCount;
    test::expectAtLeast(tests, budget * ticks / 2, "under-budget",
                        "the dodger made " + tests + " tests in " + ticks + " ticks, with " + budget + " for each");
}

// So close that some hits cannot be helped: the dodger must carry on within the rules.
void checkCarryingOn(int volleys, int budget) {
    Trial trial(3, budget);
    while (trial.bout.hasHit.length() < volleys) {
        trial.bout.runGunner(10);
        trial.tick();
    }
}

void checkDodging(int volleys, int budget) {
    Trial trial(12, budget);
    Bout@ bout = trial.bout;
    while (bout.hasHit.length() < volleys || !bout.isQuiet()) {
        if (bout.hasHit.length() < volleys) bout.runGunner(40);
        trial.tick();
    }
    test::expectAtMost(bout.hits, volleys / 8, "often-hit", bout.hits + " of " + volleys + " volleys hit, the last " +
                       "in tick " + bout.latestHit + "; at most " + volleys / 8 + " may");
}
