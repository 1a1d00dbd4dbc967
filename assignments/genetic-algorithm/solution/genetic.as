// A genetic algorithm. README.md describes each task, and `fulcrum check` tests it.
//
// `fulcrum api genomes` lists what a genome can do. A selection returns `count` indices into `fitness`.

#include "provided/fitness.as"

// Task 1. Each fitness as a share of their sum; equal shares if that is 0.
array<double> normalize(const array<double>&in fitness) {
    array<double> shares;
    // BEGIN SOLUTION
    double sum = 0;
    for (int i = 0; i < fitness.length(); i++) sum += fitness[i];
    for (int i = 0; i < fitness.length(); i++) shares.insertLast(sum > 0 ? fitness[i] / sum : 1.0 / fitness.length());
    // END SOLUTION
    return shares;
}

// BEGIN SOLUTION
// Whose slice of the wheel is under the pointer, which is from 0 up to 1.
int sliceAt(const array<double>&in shares, double pointer) {
    double edge = 0;
    for (int i = 0; i < shares.length() - 1; i++) {
        edge += shares[i];
        if (pointer < edge) return i;
    }
    return shares.length() - 1; // Even if rounding leaves the shares just short of 1.
}

// END SOLUTION
// Task 2. A spin of the wheel for each parent.
array<int> selectProportionate(const array<double>&in fitness, int count) {
    array<int> parents;
    // BEGIN SOLUTION
    const array<double> shares = normalize(fitness);
    for (int i = 0; i < count; i++) parents.insertLast(sliceAt(shares, random::uniform()));
    // END SOLUTION
    return parents;
}

// Task 2. One spin, with `count` evenly spaced pointers.
array<int> selectUniversal(const array<double>&in fitness, int count) {
    array<int> parents;
    // BEGIN SOLUTION
    const array<double> shares = normalize(fitness);
    const double offset = random::uniform();
    for (int i = 0; i < count; i++) parents.insertLast(sliceAt(shares, (offset + i) / count));
    // END SOLUTION
    return parents;
}

// Task 3. Each parent is the fittest of `entrants` who are drawn at random, with replacement.
array<int> selectTournament(const array<double>&in fitness, int count, int entrants) {
    array<int> parents;
    // BEGIN SOLUTION
    for (int i = 0; i < count; i++) {
        int winner = random::below(fitness.length());
        for (int drawn = 1; drawn < entrants; drawn++) {
            const int rival = random::below(fitness.length());
            if (fitness[rival] > fitness[winner]) winner = rival;
        }
        parents.insertLast(winner);
    }
    // END SOLUTION
    return parents;
}

// Task 3. The fittest share of the population, rounded up, in turn from the best.
array<int> selectTruncation(const array<double>&in fitness, int count, double keptShare) {
    array<int> parents;
    // BEGIN SOLUTION
    PriorityQueue<int> ranking;
    for (int i = 0; i < fitness.length(); i++) ranking.push(i, -fitness[i]);
    array<int> kept(int(ceil(keptShare * fitness.length())));
    for (int i = 0; i < kept.length(); i++) kept[i] = ranking.pop();
    for (int i = 0; i < count; i++) parents.insertLast(kept[i % kept.length()]);
    // END SOLUTION
    return parents;
}

// BEGIN SOLUTION
const int mostParts = 200;

// With the chromosome at any free output, by any bond.
const evolve::Genome@ withChromosome(const evolve::GenePool@ pool, const evolve::Genome@ parent, int chromosome) {
    array<int> parts;
    array<int> outputs;
    for (int part = 0; part < parent.size; part++) {
        for (int output = 0; output < parent.outputCount(part); output++) {
            if (parent.childAt(part, output) >= 0) continue;
            parts.insertLast(part);
            outputs.insertLast(output);
        }
    }
    if (parts.isEmpty() || parent.size == mostParts) return parent;
    const int chosen = random::below(parts.length());
    return parent.bonded(parts[chosen], outputs[chosen], pool.genome(chromosome), evolve::Bond(random::below(3)));
}

int anyButRoot(const evolve::Genome@ genome) {
    return random::between(1, genome.size - 1);
}

// END SOLUTION
// Task 4. Bonds any chromosome of the pool to a free output.
const evolve::Genome@ addition(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    // BEGIN SOLUTION
    // STARTER: return parent;
    return withChromosome(pool, parent, random::below(pool.size));
    // END SOLUTION
}

// Task 4. Breaks a bond, and drops all below it.
const evolve::Genome@ deletion(const evolve::Genome@ parent) {
    // BEGIN SOLUTION
    // STARTER: return parent;
    return parent.size == 1 ? parent : parent.without(anyButRoot(parent));
    // END SOLUTION
}

// Task 4. Bonds a copy of one of the parent's own chromosomes to a free output.
const evolve::Genome@ duplication(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    // BEGIN SOLUTION
    // STARTER: return parent;
    return insertion(pool, parent, parent);
    // END SOLUTION
}

// Task 5. Bonds one of the donor's chromosomes to a free output of the parent.
const evolve::Genome@ insertion(const evolve::GenePool@ pool, const evolve::Genome@ parent,
                                const evolve::Genome@ donor) {
    // BEGIN SOLUTION
    // STARTER: return parent;
    return withChromosome(pool, parent, donor.chromosomeOf(random::below(donor.size)));
    // END SOLUTION
}

// Task 5. Swaps a branch of each parent, and returns one of the two children at random.
const evolve::Genome@ translocation(const evolve::Genome@ first, const evolve::Genome@ second) {
    // BEGIN SOLUTION
    // STARTER: return first;
    if (first.size == 1 || second.size == 1) return first;
    const bool keepsFirst = random::chance(0.5);
    const evolve::Genome@ kept = keepsFirst ? first : second;
    const evolve::Genome@ other = keepsFirst ? second : first;
    const int cut = anyButRoot(kept);
    const evolve::Genome@ rest = kept.without(cut);
    const evolve::Genome@ graft = other.branch(anyButRoot(other));
    if (rest.size + graft.size > mostParts) return first;
    return rest.bonded(kept.parentOf(cut), kept.outputOf(cut), graft, kept.bondOf(cut));
    // END SOLUTION
}

// BEGIN SOLUTION
const int populationSize = 30;
const int tournamentSize = 4;

const evolve::Genome@ breed(const evolve::GenePool@ pool, const evolve::Genome@ first, const evolve::Genome@ second) {
    switch (random::below(5)) {
    case 0: return addition(pool, first);
    case 1: return deletion(first);
    case 2: return duplication(pool, first);
    case 3: return insertion(pool, first, second);
    }
    return translocation(first, second);
}

// END SOLUTION
// Task 6. The fittest genome that it finds in at most `budget` calls of `fitness`.
const evolve::Genome@ evolveBest(const evolve::GenePool@ pool, Fitness@ fitness, int budget) {
    const evolve::Genome@ best = pool.genome(0);
    // BEGIN SOLUTION
    double bestScore = -1;
    array<const evolve::Genome@> population;
    for (int i = 0; i < populationSize; i++) population.insertLast(pool.genome(i % pool.size));
    for (int generation = 0; generation < budget / populationSize; generation++) {
        array<double> scores;
        for (int i = 0; i < populationSize; i++) {
            scores.insertLast(fitness(population[i]));
            if (scores[i] <= bestScore) continue;
            bestScore = scores[i];
            @best = population[i];
        }
        const array<int> parents = selectTournament(scores, 2 * populationSize, tournamentSize);
        array<const evolve::Genome@> children;
        for (int i = 0; i < populationSize; i++) {
            children.insertLast(breed(pool, population[parents[2 * i]], population[parents[2 * i + 1]]));
        }
        population = children;
    }
    // END SOLUTION
    return best;
}
