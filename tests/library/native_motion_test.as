#include "checks.as"

motion::MotionGraph graph;
int stand, duck, leap;

array<motion::Stance> held(int ticks, double bottom, double top) {
    return array<motion::Stance>(ticks, motion::Stance(Vec2(), Vec2(0.25, 0.25), bottom, top));
}

void heightMattersAndNothingTunnels() {
    motion::FiringRange range(graph);
    int high = range.fire(0, Vec2(-10, 0), 1.5, Vec2(100, 0));
    int low = range.fire(0, Vec2(-10, 0), 0.3, Vec2(100, 0));
    expect(range.isStruck(stand, Vec2(), 0, high) && !range.isStruck(duck, Vec2(), 0, high), "one ducks a high shot");
    expect(range.isStruck(duck, Vec2(), 0, low) && !range.isStruck(leap, Vec2(), 0, low), "one leaps a low shot");
    // It covers 9.7 to 10.3 m from 97 to 103 ms, all in the fourth tick.
    for (int tick = 0; tick < 4; tick++) {
        expect(range.strikes(high, tick, stand, Vec2(), 0) == (tick == 3), "it strikes in its tick");
    }
    motion::FiringRange sheltered(graph,
        geo::Walls({geo::rectangle(Vec2(-6, -1), Vec2(-5, 1))}, Vec2(-20, -20), Vec2(20, 20)));
    sheltered.fire(0, Vec2(-10, 0), 1.5, Vec2(20, 0));
    for (int tick = 0; tick < 40; tick += 4) expect(sheltered.isFeasible(stand, Vec2(), tick), "a wall stops it");
}

// The base priorities are 0.8, 0.5 and 0.25. Two expansions give the root's children, and then the first one's.
void growthAndGoodnessFollowThePaper() {
    motion::MotionTree tree(motion::FiringRange(graph), stand, Vec2());
    tree.advance(6);
    expect(tree.nodeCount == 7 && tree.parentOf(4) == 1, "the best leaf is expanded");
    expectNear(tree.goodness()[1], 3 * 0.8 + 0.8 * (0.8 + 0.5 + 0.25), 1e-12, "the first child's goodness");
    expectNear(tree.goodness()[2], 0.5, 1e-12, "a leaf's");
    tree.advance(3);
    expect(tree.parentOf(7) == 4, "0.64 comes before 0.5");
    tree.advance(0);
    tree.advance(0);
    expect(tree.nodeCount == 7 && tree.startOf(0) == 4 && tree.now == 4, "the chosen subtree is kept");
    expectNear(tree.priorityOf(1), 0.8, 1e-12, "a priority from the new root");

    motion::MotionTree wide(motion::FiringRange(graph), stand, Vec2(), 0, motion::breadthFirst);
    wide.advance(9);
    expect(wide.parentOf(7) == 2, "breadth comes first");
}

void itDodgesWhatItHasTimeFor() {
    motion::FiringRange range(graph);
    motion::MotionTree tree(range, stand, Vec2());
    for (int tick = 0; tick < 1000; tick++) {
        if (tick % 25 == 0) range.fire(tick, Vec2(-10, 0), random::chance(0.5) ? 1.5 : 0.3, Vec2(20, 0));
        expect(!range.strikes(range.shotCount - 1, tick, tree.clipOf(0), tree.positionOf(0), tree.startOf(0)),
            "it is never struck");
        tree.advance(6);
    }
}

void main() {
    stand = graph.add("stand", 0.25, "up", "up", held(4, 0, 1.8));
    duck = graph.add("duck", 1, "up", "up", held(8, 0, 1));
    leap = graph.add("leap", 3, "up", "up", held(8, 0.6, 2.2));
    heightMattersAndNothingTunnels();
    growthAndGoodnessFollowThePaper();
    itDodgesWhatItHasTimeFor();
    expectError(function() { graph.add("free", 0, "up", "up", held(1, 0, 1)); }, "energy is 0");
    expectError(function() {
        motion::MotionGraph oneWay;
        oneWay.add("fall", 1, "up", "down", held(1, 0, 1));
        motion::MotionTree(motion::FiringRange(oneWay), 0, Vec2()).advance(5);
    }, "no clip can follow 'fall'");
    sim::quit();
}
