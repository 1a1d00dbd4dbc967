// Makes cases from the engine's tree, which also gives their answers.

#include "provided/figures.as"

// Two or three postures, each with a clip that stays put and a few that do not.
motion::MotionGraph@ randomGraph() {
    const array<clips::Posture@> postures = {clips::standing(), clips::crouching(), clips::lying()};
    const int count = random::between(2, 3);
    motion::MotionGraph graph;
    for (int i = 0; i < count; i++) {
        for (int moves = random::between(2, 4); moves > 0; moves--) {
            clips::add(graph, "move " + graph.clipCount, random::uniform(0.3, 3), postures[i],
                       postures[random::below(count)], random::between(4, 10),
                       random::direction() * random::uniform(0.4, 1.2));
        }
        clips::add(graph, "stay " + postures[i].name, random::uniform(0.3, 1.5), postures[i], postures[i],
                   random::between(4, 6));
    }
    return graph;
}

// A character in the pen, a few shots on their way, and a tree that has had about `tests` tests.
class Case {
    motion::MotionGraph@ graph;
    motion::FiringRange@ range;
    motion::MotionTree@ oracle;

    Case(bool isPerson, int tests, int shots) {
        @graph = isPerson ? clips::person() : randomGraph();
        @range = motion::FiringRange(graph, penWalls());
        const Vec2 position(random::uniform(-1.5, 1.5), random::uniform(-2.4, 2.4));
        int clip = random::below(graph.clipCount);
        while (!range.staysOffWalls(clip, position)) clip = random::below(graph.clipCount);
        @oracle = motion::MotionTree(range, clip, position, random::between(1, 50));
        for (int i = 0; i < shots; i++) fire();
        oracle.advance(tests);
    }

    int fire() {
        const Vec2 target = oracle.positionOf(0) + random::direction() * random::uniform(0, 1);
        const Vec2 way = polar(1, random::uniform(-0.3, 0.3));
        return range.fire(oracle.now, target - way * random::uniform(1, 9), random::uniform(0.1, 1.6), way * shotSpeed);
    }

    // A fresh copy each time.
    Node@ tree() const { return nodesOf(oracle)[0]; }

    // The leaf as it should be once it is expanded.
    Node@ expanded(const Node@ leaf) const {
        motion::MotionTree single(range, leaf.clip, leaf.position, leaf.start);
        single.advance(1);
        array<Node@>@ nodes = nodesOf(single);
        for (int i = 0; i < nodes.length(); i++) nodes[i].priority *= leaf.priority;
        return nodes[0];
    }
}

bool isOpenLeaf(const Node@ node) {
    return !node.isBlocked && node.children.isEmpty();
}

// The most clips that can follow one.
int widestOf(const motion::MotionGraph@ graph) {
    int widest = 0;
    for (int clip = 0; clip < graph.clipCount; clip++) widest = max(widest, graph.after(clip).length());
    return widest;
}

Node@ childPlaying(Node@ parent, int clip) {
    for (int i = 0; i < parent.children.length(); i++) {
        if (parent.children[i].clip == clip) return parent.children[i];
    }
    return null;
}

array<Node@>@ trustedNodes(const Node@ root, const motion::MotionGraph@ graph) {
    TreeCopy copy(root, graph);
    test::expect(copy.problem.isEmpty(), "malformed", copy.problem);
    return copy.nodes;
}
