// Also has an AIPlayer dodge by a motion tree.

#include "checks.as"
#include "common/ai/clips.as"

motion::MotionGraph@ graph = clips::person();
motion::FiringRange range(graph);
motion::MotionTree tree(range, 0, Vec2());
AIPlayer@ body;
Vec2 expectedPlace;
double farthest;

// Whether a shot at that height, which passes in the middle of the clip, strikes it.
bool isStruckAt(const string&in name, double height) {
    const int clip = clips::named(graph, name);
    motion::FiringRange trial(graph);
    return trial.isStruck(clip, Vec2(), 0, trial.fire(graph.lengthOf(clip) / 2, Vec2(-1, 0), height, Vec2(100, 0)));
}

void heightMatters() {
    expect(isStruckAt("wait", 1.4) && isStruckAt("wait", 0.2), "standing is struck high and low");
    expect(!isStruckAt("stay crouched", 1.4) && isStruckAt("stay crouched", 0.7), "crouching ducks only high shots");
    expect(!isStruckAt("stay flat", 0.7) && isStruckAt("stay flat", 0.2), "lying is struck only low");
    expect(!isStruckAt("leap", 0.2) && isStruckAt("leap", 1.4), "a leap clears only low shots");
}

void clipsJoinUp() {
    array<int> reached = {0};
    for (int i = 0; i < reached.length(); i++) {
        const array<int> next = graph.after(reached[i]);
        const motion::Stance last = graph.stanceOf(reached[i], graph.lengthOf(reached[i]) - 1);
        bool canStay = false;
        for (int j = 0; j < next.length(); j++) {
            if (!reached.contains(next[j])) reached.insertLast(next[j]);
            canStay = canStay || graph.travelOf(next[j]) == Vec2();
            expectNear(graph.stanceOf(next[j], 0).top, last.top, 0.25, "the head's height after a join");
        }
        expect(canStay && last.bottom == 0, "a clip ends on the ground, and can be followed on the spot");
    }
    expect(reached.length() == 21, "all 21 clips can be reached");
}

void main() {
    heightMatters();
    clipsJoinUp();
    expectError(function() { clips::named(graph, "fly"); }, "no clip called 'fly'");
    expectError(function() { clips::add(graph, "blink", 1, clips::lying(), clips::lying(), 0); }, "at least one tick");
    expectError(function() { clips::add(graph, "dig", 1, clips::lying(), clips::lying(), 4, Vec2(), -1); }, "lift");
    sim::create("datablock AIPlayerData(Person) { maxSpeed = 5; }; new SimGroup() {};");
    @body = cast<AIPlayer>(sim::spawn("Person", Vec2()));
}

void onTick() {
    expectNear(body.position.distanceTo(expectedPlace), 0, 0.01, "the body's distance from its clip");
    farthest = max(farthest, body.position.length());
    // A column of shots, which can be neither ducked nor leapt.
    for (double height = 0.2; height < 2 && tree.now % 50 == 10; height += 0.4) {
        range.fire(tree.now, body.position - Vec2(10, 0), height, Vec2(12, 0));
    }
    for (int shot = 0; shot < range.shotCount; shot++) {
        expect(!range.strikes(shot, tree.now, tree.clipOf(0), tree.positionOf(0), tree.startOf(0)), "no shot strikes");
    }
    expectedPlace = clips::stanceNow(graph, tree).offset;
    clips::follow(body, graph, tree, 12);
    if (tree.now < 300) return;
    expect(farthest > 0.3, "the body has stepped aside");
    sim::quit();
}
