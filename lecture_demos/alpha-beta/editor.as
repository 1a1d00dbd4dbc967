// Changing a leaf with the mouse.

#include "common/dragging.as"
#include "growing.as"
#include "picture.as"

// A drag up or down slides the leaf's number. A click makes it equal the highest leaf, the next makes it the lowest,
// and the third puts it back.
class LeafEditor : dragging::Target {
    bool hasChanged;
    private GameTree@ tree;
    private Dictionary<int, int> originals; // By node.
    private int lowest = largestOutcome;
    private int highest = -largestOutcome;
    private Node@ held;
    private int outcomeAtGrab;
    private double heightAtGrab;

    LeafEditor(GameTree@ edited) {
        @tree = edited;
        for (int i = 0; i < tree.leaves.length(); i++) {
            const int outcome = tree.nodes[tree.leaves[i]].outcome;
            originals[tree.leaves[i]] = outcome;
            if (outcome <= lowest) lowest = outcome - 1;
            if (outcome > highest) highest = outcome;
        }
    }

    void click(const Vec2&in where) {
        if (!grab(where)) return;
        change(held.outcome == highest ? lowest : held.outcome == lowest ? originals[held.number] : highest);
    }

    bool grab(const Vec2&in where) override {
        if (where.x < 0 || where.x >= sceneSize.x) return false;
        @held = tree.nodes[tree.leaves[int(where.x / sceneSize.x * tree.leaves.length())]];
        outcomeAtGrab = held.outcome;
        heightAtGrab = where.y;
        return abs(where.y - placeOf(tree, held).y) < leafSide;
    }

    void drag(const Vec2&in where) override {
        const double metresForWholeRange = 2.5;
        const double rise = (highest - lowest) * (where.y - heightAtGrab) / metresForWholeRange;
        change(int(clamp(round(outcomeAtGrab + rise), lowest, highest)));
    }

    private void change(int outcome) {
        if (outcome != held.outcome) hasChanged = true;
        held.outcome = outcome;
    }
}
