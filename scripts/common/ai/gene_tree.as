// Runs the behaviour tree that a genome stands for, one action at a time, so that an action may take many ticks.

namespace genes {

// What a game's conditions and decorators mean. Its actions are its own affair.
interface Vocabulary {
    // The child that a condition chooses: 0 for false and 1 for true, or more if it has more answers.
    int choose(const string&in condition);
    // The child that a decorator runs next, having run `turns` so far; -1 when it has finished.
    int nextChild(const string&in decorator, int childCount, int turns);
}

// A gene that has been reached, and how many times it has handed over to a child.
class Visit {
    evolve::Gene@ gene;
    int turns;

    Visit(evolve::Gene@ gene) { @this.gene = gene; }
}

// One walk through a tree, depth first. Conditions are asked only when they are reached, so they see what the actions
// before them did.
class Run {
    private array<Visit@> path;
    private evolve::Gene@ root; // Null once it has been reached.
    private int genesLeft;

    // It ends after reaching `maxGenes`, so that no decorator can loop for ever.
    Run(evolve::Gene@ tree, int maxGenes = 100) {
        if (tree is null) throw("a run needs a tree, not null");
        if (maxGenes < 1) throw("a run must be allowed at least one gene, not " + maxGenes);
        @root = tree;
        genesLeft = maxGenes;
    }

    // The name of the next action, or "" when the tree has finished. Call it again when that action is over.
    string nextAction(Vocabulary@ words) {
        while (genesLeft > 0) {
            evolve::Gene@ gene = nextGene(words);
            if (gene is null) break;
            genesLeft--;
            path.insertLast(Visit(gene));
            if (gene.kind == evolve::action) return gene.name;
        }
        return "";
    }

    private evolve::Gene@ nextGene(Vocabulary@ words) {
        evolve::Gene@ first = root;
        @root = null;
        if (first !is null) return first;
        for (; !path.isEmpty(); path.removeLast()) {
            Visit@ visit = path.last();
            const int index = childToRun(visit, words);
            visit.turns++;
            // Evolution can leave a gene without the child that it wants, and then it does nothing.
            if (index >= 0 && index < visit.gene.childCount) return visit.gene.child(index);
        }
        return null;
    }

    private int childToRun(Visit@ visit, Vocabulary@ words) {
        evolve::Gene@ gene = visit.gene;
        if (gene.kind == evolve::action) return visit.turns;
        if (gene.kind == evolve::condition) return visit.turns == 0 ? words.choose(gene.name) : -1;
        return gene.childCount == 0 ? -1 : words.nextChild(gene.name, gene.childCount, visit.turns);
    }
}

}
