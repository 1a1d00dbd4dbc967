#include "checks.as"

evolve::GenePool pool;

void bondsJoinAsTheyAreDefined() {
    array<string> genomes = {"Stalk(_, +Twice)", "Stalk(_, <Twice)", "Stalk(>Twice(+Hit), _)",
        "Stalk(<Hit(+Twice), _)"};
    array<string> trees = {"near?(walk, aim(twice!(hit)))", "near?(walk, aim(hit))", "near?(twice!(hit(hit)), aim)",
                           "near?(walk(twice!(hit)), aim)"};
    for (int i = 0; i < genomes.length(); i++) {
        evolve::Genome@ genome = pool.parse(genomes[i]);
        expect(genome.text() == genomes[i], "it is written as it was read: " + genome.text());
        expect(genome.behavior().text() == trees[i],
            genomes[i] + " is " + trees[i] + ", not " + genome.behavior().text());
    }
}

void operatorsKeepGenomesWhole() {
    evolve::Genome@ genome = pool.genome(0);
    evolve::Genome@ mate = pool.parse("Stalk(+Hit(+Hit), <Stalk(_, >Twice))");
    for (int round = 0; round < 600; round++) {
        const int size = genome.size;
        expect(evolve::addition(genome).size == size + 1 && evolve::insertion(genome, mate).size == size + 1,
            "one is added");
        expect(evolve::duplication(pool.genome(1)).chromosomeOf(1) == 1, "a duplicate is its own");
        expect(evolve::deletion(genome).size < max(size, 2), "a branch is dropped");
        for (int part = 1; part < size; part++) {
            evolve::Genome@ rejoined = genome.without(part)
                .bonded(genome.parentOf(part), genome.outputOf(part), genome.branch(part), genome.bondOf(part));
            expect(rejoined.text() == genome.text(), "a branch can be put back");
        }
        expect(pool.parse(genome.text()).behavior().text() == genome.behavior().text(), "its text is all of it");
        @genome = size > 12 ? evolve::deletion(genome) : round % 3 == 0
            ? evolve::translocation(genome, mate) : evolve::addition(genome);
    }
}

array<double> sharesOf(evolve::Selection method, int count) {
    array<int> chosen = evolve::select(method, {1, 0, 3, 4}, count, 2, 0.5);
    array<double> shares(4);
    for (int i = 0; i < count; i++) shares[chosen[i]] += 1.0 / count;
    return shares;
}

// A tournament of two gives rank r of n the share (r^2 - (r - 1)^2) / n^2.
void selectionGivesEachItsDue() {
    array<array<double>> due = {{0.125, 0, 0.375, 0.5}, {0.125, 0, 0.375, 0.5},
        {3 / 16.0, 1 / 16.0, 5 / 16.0, 7 / 16.0}, {0, 0, 0.5, 0.5}};
    for (int method = 0; method < 4; method++) {
        const bool isExact = method == evolve::universal || method == evolve::truncation;
        array<double> shares = sharesOf(evolve::Selection(method), isExact ? 8 : 40000);
        for (int i = 0; i < 4; i++) {
            expectNear(shares[i], due[method][i], isExact ? 0.0 : 0.012, "a share by method " + method);
        }
    }
    expect(evolve::normalized({0, 0})[1] == 0.5, "with no fitness all are equal");
}

void badInputIsNamed() {
    expectError(function() { evolve::normalized({1, -1}); }, "a fitness is -1");
    expectError(function() { pool.parse("Stalk(+Hti)"); }, "no chromosome 'Hti'");
    expectError(function() { pool.parse("Hit(_, +Hit)"); }, "no output 1");
    expectError(function() { pool.parse("Stalk(+Hit"); }, "expected ',' or ')'");
    expectError(function() { pool.add("Bad", "walk*(hit)"); }, "must be a leaf");
    expectError(function() { pool.genome(0).without(0); }, "the root");
}

void main() {
    pool.add("Stalk", "near?(walk*, aim*)");
    pool.add("Twice", "twice!(hit*)");
    pool.add("Hit", "hit*");
    bondsJoinAsTheyAreDefined();
    operatorsKeepGenomesWhole();
    selectionGivesEachItsDue();
    badInputIsNamed();
    sim::quit();
}
