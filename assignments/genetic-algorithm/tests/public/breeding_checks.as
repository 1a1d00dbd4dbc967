// Checks of tasks 4 and 5. The engine's operators show which children are possible.

#include "provided/figures.as"

import const evolve::Genome@ addition(const evolve::GenePool@ pool, const evolve::Genome@ parent) from "submission";
import const evolve::Genome@ deletion(const evolve::Genome@ parent) from "submission";
import const evolve::Genome@ duplication(const evolve::GenePool@ pool, const evolve::Genome@ parent) from "submission";
import const evolve::Genome@ insertion(const evolve::GenePool@ pool, const evolve::Genome@ parent,
                                       const evolve::Genome@ donor) from "submission";
import const evolve::Genome@ translocation(const evolve::Genome@ first,
                                           const evolve::Genome@ second) from "submission";

// Parents of up to four parts, from four chromosomes, have at most 60 children. The engine makes each at least once in
// 60 tries, so it misses one with a chance below 60 exp(-1800 / 60). A submission that makes each at least once in 300
// misses one with a chance below 60 exp(-9000 / 300). Both are under 1 in 100,000,000,000.
const int engineTries = 1800;
const int fewestTries = 400;
const int mostTries = 9000;

const evolve::GenePool@ pool = bossPool(4);

enum Operator { adding, deleting, duplicating, inserting, translocating }
const array<string> operatorNames = {"addition", "deletion", "duplication", "insertion", "translocation"};

class Mating {
    private Operator kind;
    private const evolve::Genome@ first;
    private const evolve::Genome@ second;

    Mating(Operator kind, const string&in first, const string&in second) {
        this.kind = kind;
        @this.first = pool.parse(first);
        @this.second = pool.parse(second);
    }

    void check() {
        test::picture(operatorNames[kind] + " of " + first.text() + (hasTwoParents() ? " and " + second.text() : ""));
        Set<string> possible;
        for (int i = 0; i < engineTries; i++) possible.insert(engineChild().text());
        const array<string> children = possible.values();
        Set<string> made;
        for (int i = 0; i < fewestTries || (i < mostTries && made.length() < possible.length()); i++) {
            const evolve::Genome@ child = submittedChild();
            if (child is null) test::fail("no-genome", "it returns null");
            if (made.insert(child.text()) && !possible.contains(child.text())) failAsIllegal(child, children[0]);
        }
        for (int i = 0; i < children.length(); i++) {
            if (made.contains(children[i])) continue;
            show("Never made", pool.parse(children[i]));
            test::fail("unreachable", "in " + mostTries + " tries it makes " + made.length() + " of the " +
                                          children.length() + " possible children, and never " + children[i]);
        }
    }

    private bool hasTwoParents() const { return kind == inserting || kind == translocating; }

    private const evolve::Genome@ submittedChild() {
        if (kind == adding) return addition(pool, first);
        if (kind == deleting) return deletion(first);
        if (kind == duplicating) return duplication(pool, first);
        return kind == inserting ? insertion(pool, first, second) : translocation(first, second);
    }

    private const evolve::Genome@ engineChild() {
        if (kind == adding) return evolve::addition(first);
        if (kind == deleting) return evolve::deletion(first);
        if (kind == duplicating) return evolve::duplication(first);
        return kind == inserting ? evolve::insertion(first, second) : evolve::translocation(first, second);
    }

    private void failAsIllegal(const evolve::Genome@ given, const string&in example) {
        const evolve::Genome@ child = inPool(pool, given);
        if (child is null) test::fail("no-genome", "it returns a genome from another pool");
        show("Your child", child);
        test::fail(child.text() == first.text() ? "unchanged" : "illegal-child",
                   "it returns " + child.text() + ", which is not a possible child; " + example + " is one");
    }

    private void show(const string&in title, const evolve::Genome@ child) {
        chart::setPage(figures::page);
        showPane(0, "The parent", first);
        if (hasTwoParents()) showPane(1, "The other parent", second);
        showPane(2, title, child);
    }

    private void showPane(int place, const string&in title, const evolve::Genome@ genome) {
        const Vec2 corner(1.5 + 10 * place, 2);
        const Vec2 size(9, 14);
        chart::Frame(corner, size).open(title);
        figures::genome(pool, genome, corner, size);
    }
}

void checkOperator(Operator kind, const string&in first, const string&in second = "Roar") {
    Mating(kind, first, second).check();
}

// Of exactly that many parts, with a free output.
string randomGenome(int size) {
    const evolve::Genome@ genome = pool.genome(random::below(pool.size));
    for (int i = 1; i < size; i++) @genome = evolve::addition(genome);
    const bool canGrow = evolve::addition(genome).size == size + 1;
    return canGrow ? genome.text() : randomGenome(size);
}

// Parents of every size up to `largest`, and then the two that an operator may be unable to change.
void checkRandomParents(Operator kind, int largest) {
    for (int size = largest; size >= 2; size--) {
        for (int i = 0; i < 2; i++) {
            const string first = randomGenome(size);
            checkOperator(kind, first, randomGenome(random::between(2, largest)));
        }
    }
    checkOperator(kind, randomGenome(1), "Guard(<Roar, _)");
    checkOperator(kind, "Stalk(+Roar, >Roar)", randomGenome(1));
}
