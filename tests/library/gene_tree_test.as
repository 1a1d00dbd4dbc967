#include "checks.as"
#include "common/ai/gene_tree.as"

// `no` and `yes` answer as they say, and `hasHit` by what has been done. `twice` and `forever` repeat their children.
class Script : genes::Vocabulary {
    array<string> done;

    int choose(const string&in condition) override {
        return condition == "yes" || (condition == "hasHit" && done.contains("hit")) ? 1 : 0;
    }

    int nextChild(const string&in decorator, int childCount, int turns) override {
        return decorator == "forever" || turns < 2 * childCount ? turns % childCount : -1;
    }
}

evolve::Gene@ treeOf(const string&in written) {
    evolve::GenePool pool;
    pool.add("Only", written);
    return pool.genome(0).behavior();
}

void expectActions(const string&in tree, const string&in expected, int maxGenes = 100) {
    genes::Run run(treeOf(tree), maxGenes);
    Script script;
    for (string action = run.nextAction(script); action != ""; action = run.nextAction(script)) {
        script.done.insertLast(action);
    }
    const string actual = text::join(script.done, " ");
    expect(actual == expected, tree + " does '" + expected + "', not '" + actual + "'");
    expect(run.nextAction(script) == "", "a run that has finished stays finished");
}

void main() {
    expectActions("a(b(c, d), e)", "a b c d e");
    expectActions("a(no?(b, c), yes?(d, e(f)), g)", "a b e f g");
    expectActions("a(yes?(b), c)", "a c");
    expectActions("a(twice!(b, c(d)), e)", "a b c d b c d e");
    expectActions("twice!(twice!(a))", "a a a a");
    expectActions("twice!(hasHit?(hit, gloat))", "hit gloat");
    expectActions("forever!(a)", "a a a", 4);
    expectActions("forever!(yes?(a))", "");
    expectError(function() { genes::Run run(null); }, "needs a tree");
    expectError(function() { genes::Run run(treeOf("a"), 0); }, "at least one gene");
    sim::quit();
}
