// Written from the handout alone: its plan, with 30 genomes and tournaments of three.

#include "provided/fitness.as"

array<double> normalize(const array<double>&in fitness) {
    double sum = 0;
    for (int i = 0; i < fitness.length(); i++) sum += fitness[i];
    array<double> shares;
    for (int i = 0; i < fitness.length(); i++) shares.insertLast(sum == 0 ? 1.0 / fitness.length() : fitness[i] / sum);
    return shares;
}

int sliceAt(const array<double>&in shares, double pointer) {
    for (int i = 0; i < shares.length(); i++) {
        pointer -= shares[i];
        if (pointer < 0) return i;
    }
    return shares.length() - 1;
}

array<int> selectProportionate(const array<double>&in fitness, int count) {
    array<double> shares = normalize(fitness);
    array<int> parents;
    for (int i = 0; i < count; i++) parents.insertLast(sliceAt(shares, random::uniform()));
    return parents;
}

array<int> selectUniversal(const array<double>&in fitness, int count) {
    array<double> shares = normalize(fitness);
    double spin = random::uniform();
    array<int> parents;
    for (int i = 0; i < count; i++) parents.insertLast(sliceAt(shares, (spin + i) / count));
    return parents;
}

array<int> selectTournament(const array<double>&in fitness, int count, int entrants) {
    array<int> parents;
    for (int i = 0; i < count; i++) {
        int winner = random::below(fitness.length());
        for (int drawn = 1; drawn < entrants; drawn++) {
            int rival = random::below(fitness.length());
            if (fitness[rival] > fitness[winner]) winner = rival;
        }
        parents.insertLast(winner);
    }
    return parents;
}

array<int> selectTruncation(const array<double>&in fitness, int count, double keptShare) {
    array<int> ranked;
    for (int i = 0; i < fitness.length(); i++) {
        int place = 0;
        while (place < i && fitness[ranked[place]] >= fitness[i]) place++;
        ranked.insertAt(place, i);
    }
    int kept = int(ceil(keptShare * fitness.length()));
    array<int> parents;
    for (int i = 0; i < count; i++) parents.insertLast(ranked[i % kept]);
    return parents;
}

const evolve::Genome@ grown(const evolve::Genome@ parent, const evolve::Genome@ child) {
    array<int> parts, outputs;
    for (int part = 0; part < parent.size; part++) {
        for (int output = 0; output < parent.outputCount(part); output++) {
            if (parent.childAt(part, output) != -1) continue;
            parts.insertLast(part);
            outputs.insertLast(output);
        }
    }
    if (parts.isEmpty()) return parent;
    int pick = random::below(parts.length());
    return parent.bonded(parts[pick], outputs[pick], child, evolve::Bond(random::below(3)));
}

const evolve::Genome@ addition(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    return grown(parent, pool.genome(random::below(pool.size)));
}

const evolve::Genome@ deletion(const evolve::Genome@ parent) {
    if (parent.size == 1) return parent;
    return parent.without(random::between(1, parent.size - 1));
}

const evolve::Genome@ duplication(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    return insertion(pool, parent, parent);
}

const evolve::Genome@ insertion(const evolve::GenePool@ pool, const evolve::Genome@ parent,
                                const evolve::Genome@ donor) {
    return grown(parent, pool.genome(donor.chromosomeOf(random::below(donor.size))));
}

const evolve::Genome@ grafted(const evolve::Genome@ stock, const evolve::Genome@ donor) {
    int cut = random::between(1, stock.size - 1);
    const evolve::Genome@ branch = donor.branch(random::between(1, donor.size - 1));
    return stock.without(cut).bonded(stock.parentOf(cut), stock.outputOf(cut), branch, stock.bondOf(cut));
}

const evolve::Genome@ translocation(const evolve::Genome@ first, const evolve::Genome@ second) {
    if (first.size == 1 || second.size == 1) return first;
    return random::chance(0.5) ? grafted(first, second) : grafted(second, first);
}

const evolve::Genome@ breed(const evolve::GenePool@ pool, const evolve::Genome@ first, const evolve::Genome@ second) {
    switch (random::below(5)) {
    case 0: return addition(pool, first);
    case 1: return deletion(first);
    case 2: return duplication(pool, first);
    case 3: return insertion(pool, first, second);
    }
    return translocation(first, second);
}

const evolve::Genome@ evolveBest(const evolve::GenePool@ pool, Fitness@ fitness, int budget) {
    const int size = 30;
    array<const evolve::Genome@> population;
    for (int i = 0; i < size; i++) population.insertLast(pool.genome(random::below(pool.size)));
    const evolve::Genome@ best;
    double bestScore = -1;
    for (; budget >= size; budget -= size) {
        array<double> scores;
        for (int i = 0; i < size; i++) {
            scores.insertLast(fitness(population[i]));
            if (scores[i] <= bestScore) continue;
            bestScore = scores[i];
            @best = population[i];
        }
        array<int> parents = selectTournament(scores, 2 * size, 3);
        array<const evolve::Genome@> children;
        for (int i = 0; i < size; i++)
            children.insertLast(breed(pool, population[parents[i]], population[parents[size + i]]));
        population = children;
    }
    return best;
}
