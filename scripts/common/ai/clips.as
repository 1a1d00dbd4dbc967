// A motion graph for a person who dodges, and a way for an AIPlayer to play what a motion::MotionTree chooses.
// The person faces -x, so their right is +y. Lengths are in metres.

namespace clips {

// How a body is held between two clips.
class Posture {
    string name;
    Vec2 halfSize;
    double height;

    Posture(const string&in name, const Vec2&in halfSize, double height) {
        this.name = name;
        this.halfSize = halfSize;
        this.height = height;
    }
}

Posture@ standing() { return Posture("standing", Vec2(0.2, 0.25), 1.8); }
Posture@ crouching() { return Posture("crouching", Vec2(0.3, 0.3), 1); }
Posture@ lying() { return Posture("lying", Vec2(0.85, 0.25), 0.35); }

// Adds a clip that travels and changes posture evenly. Its feet rise by `lift` half way. Returns its number.
int add(motion::MotionGraph@ graph, const string&in name, double energy, const Posture@ first, const Posture@ last,
        int ticks, const Vec2&in travel = Vec2(), double lift = 0) {
    if (ticks < 1) throw("the clip '" + name + "' must last at least one tick, not " + ticks);
    if (!(lift >= 0 && lift <= 2)) throw("the lift of '" + name + "' must be from 0 to 2 m, not " + lift);
    const double tuck = 0.6; // The legs fold, so the head rises by only this share of what the feet do.
    array<motion::Stance> stances;
    for (int tick = 1; tick <= ticks; tick++) {
        const double done = double(tick) / ticks;
        const double feet = 4 * lift * done * (1 - done);
        const double head = max(feet, lerp(first.height, last.height, done) + tuck * feet);
        const Vec2 halfSize = first.halfSize + (last.halfSize - first.halfSize) * done;
        stances.insertLast(motion::Stance(travel * done, halfSize, feet, head));
    }
    return graph.add(name, energy, first.name, last.name, stances);
}

// Adds a clip to the left and its mirror image.
void addSideways(motion::MotionGraph@ graph, const string&in name, double energy, const Posture@ posture, int ticks,
                 double distance, double lift = 0) {
    add(graph, name + " left", energy, posture, posture, ticks, Vec2(0, -distance), lift);
    add(graph, name + " right", energy, posture, posture, ticks, Vec2(0, distance), lift);
}

// 21 clips, of which the first is "wait". Each posture has one that stays put, so no wall can trap the person.
motion::MotionGraph@ person() {
    motion::MotionGraph graph;
    add(graph, "wait", 0.2, standing(), standing(), 4);
    addSideways(graph, "step", 1, standing(), 8, 0.6);
    add(graph, "step forwards", 1.2, standing(), standing(), 8, Vec2(-0.6, 0));
    add(graph, "step back", 1.2, standing(), standing(), 8, Vec2(0.6, 0));
    addSideways(graph, "dash", 3, standing(), 10, 1.5);
    add(graph, "crouch", 1.5, standing(), crouching(), 4);
    add(graph, "leap", 2.5, standing(), standing(), 16, Vec2(), 0.9);
    addSideways(graph, "leap", 4, standing(), 16, 1.2, 0.9);
    add(graph, "drop flat", 5, standing(), lying(), 8);

    add(graph, "stay crouched", 0.7, crouching(), crouching(), 4);
    add(graph, "stand up", 0.3, crouching(), standing(), 4);
    addSideways(graph, "roll", 3, crouching(), 12, 1.2);
    add(graph, "lie down", 2, crouching(), lying(), 6);

    add(graph, "stay flat", 1, lying(), lying(), 4);
    add(graph, "get up", 0.6, lying(), crouching(), 6);
    addSideways(graph, "roll over", 2.5, lying(), 10, 0.6);
    return graph;
}

// The number of the clip with that name.
int named(const motion::MotionGraph@ graph, const string&in name) {
    for (int clip = 0; clip < graph.clipCount; clip++) {
        if (graph.nameOf(clip) == name) return clip;
    }
    throw("the graph has no clip called '" + name + "'");
    return -1;
}

// The body's box in the tick that the tree is in. Its offset is from the world's origin.
motion::Stance stanceNow(const motion::MotionGraph@ graph, const motion::MotionTree@ tree) {
    motion::Stance stance = graph.stanceOf(tree.clipOf(0), tree.now - tree.startOf(0));
    stance.offset += tree.positionOf(0);
    return stance;
}

// Call it once a tick: the body goes where the tree says, and the tree ends the tick with that many tests.
// The body needs a maxSpeed of 5 m/s to keep up with a dash.
void follow(AIPlayer@ body, const motion::MotionGraph@ graph, motion::MotionTree@ tree, double budget) {
    body.setMoveVelocity((stanceNow(graph, tree).offset - body.position) / sim::tickSeconds);
    tree.advance(budget);
}

}
