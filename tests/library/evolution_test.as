#include "checks.as"
#include "common/ai/evolution_file.as"

const array<string> usualOperators = {"addition", "deletion", "duplication", "insertion", "translocation"};

evolve::GenePool pool;

double atMostSix(const evolve::Genome@ genome) {
    return genome.size <= 6 ? 1.0 / genome.size : 0.0;
}

evolution::Population@ fresh(int size = 30) {
    return evolution::Population(pool, size, atMostSix);
}

// The best that six chromosomes can do is 6.
int hitsIn(const evolve::Genome@ genome) {
    return genome.behavior().text().split("hit").length() - 1;
}

void live(evolution::Population@ population, int generations) {
    for (const int last = population.generation + generations; population.generation < last;) {
        evolution::Organism@ organism = population.next();
        population.report(organism, hitsIn(organism.genome));
    }
}

void everySelectionBeatsTheControl() {
    array<double> means(evolution::selections.length());
    for (int i = 0; i < 3 * means.length(); i++) {
        evolution::Population@ population = fresh();
        population.selection = evolution::selections[i / 3];
        live(population, 20);
        means[i / 3] += population.meanScore / 3;
    }
    for (int i = 0; i < 4; i++) {
        expect(means[i] > 3 && means[i] > means[4] + 1, evolution::selections[i] + " beats chance: " + means[i]);
    }
}

void fitnessIsNormalized() {
    evolution::Population@ population = fresh(2);
    evolution::fromText("population 1\ngeneration 0\nmembers 2\n1 2 2 Hit\n0 1 3 Hit(+Hit(+Hit))\nend", population);
    population.staticWeight = 0.2;
    expectNear(population.staticFitness()[0], 0.75, 1e-12, "the static share of 1 against 1/3");
    expectNear(population.dynamicFitness()[0], 0.25, 1e-12, "the dynamic share of 1 against 3");
    expectNear(population.fitness()[0], 0.35, 1e-12, "their blend");
    expectNear(population.fitness()[1], 0.65, 1e-12, "the other's");
}

void recordsAreSharedAndFade() {
    evolution::Population@ population = fresh(2);
    evolution::fromText("population 1\ngeneration 0\nmembers 2\n0 0 0 Hit\n0 0 0 Hit\nend", population);
    population.changeChance = 0;
    population.memory = 0.5;
    evolution::Organism@ first = population.next();
    population.report(first, 2);
    population.report(population.next(), 4);
    population.report(first, 100); // Too late.
    population.report(population.next(), 9);
    expectNear(population.members[1].dynamicScore(), (0.5 * 6 + 9) / (0.5 * 2 + 1), 1e-12, "the twin's score");
    population.isFrozen = true;
    population.report(population.next(), 1);
    expect(population.generation == 1, "a frozen population does not breed");
}

void operatorsCanBeSwitchedAndAdded() {
    evolution::Population@ population = fresh();
    Set<string> founders;
    for (int i = 0; i < 30; i++) founders.insert(population.members[i].genome.text());
    for (int i = 0; i < usualOperators.length(); i++) population.switchOperator(usualOperators[i], false);
    live(population, 3);
    for (int i = 0; i < 30; i++) expect(founders.contains(population.members[i].genome.text()), "nothing is new");

    population.addOperator("reset", function(parent, mate) { return pool.parse("Miss"); });
    population.changeChance = 1;
    live(population, 1);
    for (int i = 1; i < 30; i++) expect(population.members[i].genome.text() == "Miss", "all but the elite are reset");
}

void textKeepsEverything() {
    evolution::Population@ population = fresh();
    live(population, 3);
    population.report(population.next(), 2.5);
    const string written = evolution::toText(population);
    evolution::Population@ copy = fresh(2);
    expect(evolution::fromText("\uFEFF" + written.replaced("\n", "\r\n"), copy) == "", "a BOM and CRLF load");
    expect(evolution::toText(copy) == written && copy.next() is copy.members[1], "it goes on where it stopped");
    for (int length = 0; length < written.length() - 1; length += 7) {
        expect(evolution::fromText(written.substr(0, length), copy) != "", "a cut at " + length + " is noticed");
    }
    expect(evolution::toText(copy) == written, "faulty text changes nothing");
}

void expectRefused(const string&in written, const string&in cause) {
    saves::write("faulty", written);
    evolution::SaveFile file("faulty"), neverLoaded("faulty");
    expect(!file.load(fresh(2)) && !file.save(fresh(2)) && !neverLoaded.save(fresh(2)), "it is refused: " + cause);
    expect(file.problem.startsWith("faulty: " + cause), "'" + file.problem + "' says " + cause);
    expect(saves::read("faulty") == written, "the file is untouched");
}

void faultyFilesAreLeftAlone() {
    const string sound = "population 1\ngeneration 4\nmembers 2\n0 0 0 Hit\n1 1 5 Miss\nend\n";
    expectRefused("", "it is empty");
    expectRefused("hello", "line 1: expected 'population'");
    expectRefused("population 2\nanything", "line 1: it is of version 2, newer");
    expectRefused(sound.replaced("end\n", ""), "line 5: it is cut short");
    expectRefused(sound.replaced("generation 4", "generation -4"), "line 2: 'generation' cannot be -4");
    expectRefused(sound.replaced("members 2", "members 3"), "line 3: it promises 3 members, but has 2");
    expectRefused(sound.replaced("Miss", "Mist"), "line 5: the pool has no chromosome 'Mist'");
    expectRefused(sound.replaced("1 1 5", "1 1 -5"), "line 5: a count or a total cannot be -5");

    evolution::SaveFile file("sound");
    evolution::Population@ population = fresh(2);
    expect(!file.load(population) && file.problem == "", "a missing file is no problem");
    evolution::fromText(sound, population);
    expect(file.save(population), "it is saved");
    @population = fresh();
    expect(file.load(population) && population.generation == 4, "it is loaded");
}

void badInputIsNamed() {
    expectError(function() { fresh(1); }, "at least 2 members");
    expectError(function() { evolution::Population(evolve::GenePool(), 5, atMostSix); }, "at least one chromosome");
    expectError(function() { evolution::Population(pool, 5, function(genome) { return 0; }); }, "rejected 200");
    expectError(function() { fresh().switchOperator("inversion", false); }, "no operator 'inversion'; there are");
    expectError(function() { fresh().report(null, -1); }, "at least 0, not -1");
    expectError(function() {
        evolution::Population@ population = fresh();
        population.selection = "best";
        live(population, 1);
    }, "no selection 'best'");
}

void main() {
    pool.add("Hit", "hit*");
    pool.add("Miss", "miss*");
    pool.add("Fork", "look(wait*, wait*)");
    everySelectionBeatsTheControl();
    fitnessIsNormalized();
    recordsAreSharedAndFade();
    operatorsCanBeSwitchedAndAdded();
    textKeepsEverything();
    faultyFilesAreLeftAlone();
    badInputIsNamed();
    sim::quit();
}
