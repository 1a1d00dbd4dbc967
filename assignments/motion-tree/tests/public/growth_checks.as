// Tasks 1 and 2.

#include "judge.as"

import void expand(Node@ leaf, const motion::MotionGraph@ graph, const motion::FiringRange@ range) from "submission";
import int grow(Node@ root, const motion::MotionGraph@ graph, const motion::FiringRange@ range, int budget)
    from "submission";

void checkExpanding(bool isPerson, int cases, int shots) {
    for (int i = 0; i < cases; i++) {
        Case scene(isPerson, 0, shots);
        Node@ leaf = scene.tree();
        if (i > 0) leaf.priority = random::uniform(0.05, 0.9);
        const Node@ expected = scene.expanded(leaf);
        const int before = scene.range.testCount;
        expand(leaf, scene.graph, scene.range);
        const int tests = scene.range.testCount - before;
        Judge judge(leaf, scene.graph);
        judge.expectSameTree(judge.nodes[0], expected, "wrong-children");
        test::expectAtMost(tests, leaf.children.length(), "over-budget",
                           "expand made " + tests + " tests for " + leaf.children.length() + " children");
    }
}

// What one call of grow did, found by walking the tree beside its old self.
class GrowthAudit {
    int added;
    Node@ worstExpanded;
    Node@ bestLeft;
    private Case@ scene;
    private Judge@ judge;

    GrowthAudit(Case@ scene, Judge@ judge) {
        @this.scene = scene;
        @this.judge = judge;
        visit(judge.nodes[0], scene.tree());
    }

    private void visit(Node@ node, Node@ old) {
        judge.expectAlike(node, old);
        if (node.isBlocked) {
            if (!node.children.isEmpty()) judge.fail(node, "grows-blocked", "is blocked, but was expanded");
            return;
        }
        const bool wasLeaf = old.children.isEmpty();
        if (wasLeaf && node.children.isEmpty()) {
            if (bestLeft is null || node.priority > bestLeft.priority) @bestLeft = node;
            return;
        }
        if (wasLeaf) {
            @old = scene.expanded(old);
            added += old.children.length();
            if (worstExpanded is null || node.priority < worstExpanded.priority) @worstExpanded = node;
        }
        judge.expectSameClips(node, old, wasLeaf ? "wrong-children" : "lost-nodes");
        for (int i = 0; i < old.children.length(); i++) {
            visit(childPlaying(node, old.children[i].clip), old.children[i]);
        }
    }
}

void checkOneGrowth(Case@ scene, int budget) {
    Node@ root = scene.tree();
    const int before = scene.range.testCount;
    const int claimed = grow(root, scene.graph, scene.range, budget);
    const int tests = scene.range.testCount - before;
    Judge judge(root, scene.graph);
    GrowthAudit audit(scene, judge);
    const int widest = widestOf(scene.graph);
    const string spending = "grew by " + audit.added + " nodes with " + tests + " tests, on a budget of " + budget;
    if (max(tests, audit.added) > (budget > 0 ? budget + widest : 0)) {
        judge.fail(judge.nodes[0], "over-budget", spending);
    }
    if (audit.bestLeft !is null && audit.added <= budget - widest) {
        judge.fail(audit.bestLeft, "under-budget", "is still an open leaf, but the tree " + spending);
    }
    // A child's priority is below its parent's, so the order of a best-first growth shows in its result.
    if (audit.bestLeft !is null && audit.worstExpanded !is null &&
        audit.bestLeft.priority > audit.worstExpanded.priority * (1 + 1e-5)) {
        judge.fail(audit.bestLeft, "not-best-first", "was left with the priority " + audit.bestLeft.priority +
                   ", but " + judge.nameOf(audit.worstExpanded) + " was expanded with " + audit.worstExpanded.priority);
    }
    // The two differ if expand spares the test of a child that meets a wall.
    test::expect(claimed == tests || claimed == audit.added, "wrong-count",
                 "grow returned " + claimed + ", but the tree " + spending);
}

// `grown` is about how many nodes each tree has already.
void checkGrowing(bool isPerson, int cases, int grown, int shots) {
    for (int i = 0; i < cases; i++) {
        Case@ scene = Case(isPerson, grown, shots);
        while (grown > 0 && scene.oracle.goodness()[0] == 0) @scene = Case(isPerson, grown, shots);
        checkOneGrowth(scene, random::between(30, 120));
        checkOneGrowth(scene, -random::below(3));
    }
}
