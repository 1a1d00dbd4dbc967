// The guard's tree and its blackboard, run by the engine's nodes or by the submission's.

#include "provided/native_tree.as"
#include "tree_picture.as"

// The two variants differ in the top two nodes alone.
Plan@ patrolPlan(bool isReactive) {
    Plan@ leg = plan::memorySequence("Leg", {plan::action("walk"), plan::wait(0.5), plan::action("nextPost")});
    Plan patrol(isReactive ? kind::reactiveSequence : kind::memorySequence, "Patrol", 0, {plan::isSet("safe"), leg});
    return Plan(isReactive ? kind::reactiveSelector : kind::memorySelector, "Guard", 0,
                {patrol, plan::action("sidestep")});
}

abstract class Mind {
    Blackboard@ board;
    string unwritten; // A function of the submission's that returns null, if there is one.

    void tick(Agent@ agent) {}
    void show(const Vec2&in corner, const Vec2&in opposite) const {}
}

class NativeMind : Mind {
    private bt::BehaviorTree@ tree;

    NativeMind(const Plan@ root) {
        NativeBoard native;
        @board = native;
        @tree = bt::BehaviorTree(nativeNode(root), native.entries);
    }

    void tick(Agent@ agent) override { tree.tick(agent); }

    // The diagram loses a row when a key is erased. Stretching the rest to fit would make the tree jump.
    void show(const Vec2&in corner, const Vec2&in opposite) const override {
        const double rowPixels = 26;
        const double fullness = tree.diagramSize.y / (diagramRows * rowPixels);
        tree.draw(corner, Vec2(opposite.x, lerp(corner.y, opposite.y, fullness)), nodeText);
    }
}

class SubmittedMind : Mind {
    private Branch@ tree;
    private array<string> entries; // Read in the tick, since drawing must not call the submission.

    SubmittedMind(const Plan@ root, Agent@ agent) {
        @board = blackboard();
        if (board !is null) @tree = Branch(root, agent, board);
        unwritten = board is null ? "blackboard" : tree.unwritten();
    }

    void tick(Agent@ agent) override {
        tree.tick(sim::time());
        const array<string> keys = {"distance", "post", "safe"};
        entries.clear();
        for (int i = 0; i < keys.length(); i++) {
            if (board.has(keys[i])) entries.insertLast(keys[i] + " = " + board.get(keys[i], 0));
        }
    }

    void show(const Vec2&in corner, const Vec2&in opposite) const override {
        TreePicture(tree, entries, corner, opposite).show();
    }
}
