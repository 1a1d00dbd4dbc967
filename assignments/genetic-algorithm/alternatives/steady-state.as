// Spins by rejection, chooses a part before its output, and replaces one individual at a time.

#include "provided/fitness.as"

array<double> normalize(const array<double>&in fitness) {
    double sum = 0;
    for (int i = 0; i < fitness.length(); i++) sum += fitness[i];
    array<double> shares(fitness.length(), 1.0 / fitness.length());
    for (int i = 0; sum > 0 && i < fitness.length(); i++) shares[i] = fitness[i] / sum;
    return shares;
}

array<int> selectProportionate(const array<double>&in fitness, int count) {
    double most = 0;
    for (int i = 0; i < fitness.length(); i++) most = max(most, fitness[i]);
    array<int> parents;
    while (parents.length() < count) {
        const int candidate = random::below(fitness.length());
        if (most == 0 || random::chance(fitness[candidate] / most)) parents.insertLast(candidate);
    }
    return parents;
}

array<int> selectUniversal(const array<double>&in fitness, int count) {
    const array<double> shares = normalize(fitness);
    array<int> parents;
    double owed = random::uniform();
    for (int i = 0; i < shares.length(); i++) {
        for (owed += count * shares[i]; owed >= 1; owed -= 1) parents.insertLast(i);
    }
    parents.shuffle();
    return parents;
}

// Indices, from the fittest; the later of equals comes first.
array<int> ranked(const array<double>&in fitness) {
    array<int> order;
    for (int i = 0; i < fitness.length(); i++) {
        int place = 0;
        while (place < i && fitness[order[place]] > fitness[i]) place++;
        order.insertAt(place, i);
    }
    return order;
}

// The least of k even draws has the distribution of 1 - u ^ (1 / k), so no tournament need be held.
array<int> selectTournament(const array<double>&in fitness, int count, int entrants) {
    const array<int> order = ranked(fitness);
    array<int> parents(count);
    for (int i = 0; i < count; i++) {
        const int rank = int(order.length() * (1 - pow(random::uniform(), 1.0 / entrants)));
        parents[i] = order[min(rank, order.length() - 1)];
    }
    return parents;
}

array<int> selectTruncation(const array<double>&in fitness, int count, double keptShare) {
    const array<int> order = ranked(fitness);
    array<int> parents;
    for (int rank = 0; parents.length() < count; rank++) {
        if (rank >= keptShare * order.length()) rank = 0;
        parents.insertLast(order[rank]);
    }
    return parents;
}

const evolve::Genome@ attach(const evolve::Genome@ parent, const evolve::Genome@ child) {
    int outputs = 0;
    for (int part = 0; part < parent.size; part++) outputs += parent.outputCount(part);
    while (outputs > parent.size - 1 && parent.size < 200) {
        const int part = random::below(parent.size);
        if (parent.outputCount(part) == 0) continue;
        const int output = random::below(parent.outputCount(part));
        if (parent.childAt(part, output) < 0) return parent.bonded(part, output, child, evolve::Bond(random::below(3)));
    }
    return parent;
}

const evolve::Genome@ addition(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    return attach(parent, pool.genome(random::below(pool.size)));
}

const evolve::Genome@ deletion(const evolve::Genome@ parent) {
    if (parent.size < 2) return parent;
    return parent.without(1 + random::below(parent.size - 1));
}

const evolve::Genome@ duplication(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    return insertion(pool, parent, parent);
}

const evolve::Genome@ insertion(const evolve::GenePool@ pool, const evolve::Genome@ parent,
                                const evolve::Genome@ donor) {
    Set<int> kinds;
    for (int part = 0; part < donor.size; part++) kinds.insert(donor.chromosomeOf(part));
    return attach(parent, pool.genome(kinds.values()[random::below(kinds.length())]));
}

const evolve::Genome@ replaced(const evolve::Genome@ genome, int part, const evolve::Genome@ branch) {
    return genome.without(part).bonded(genome.parentOf(part), genome.outputOf(part), branch, genome.bondOf(part));
}

const evolve::Genome@ translocation(const evolve::Genome@ first, const evolve::Genome@ second) {
    if (min(first.size, second.size) < 2 || first.size + second.size > 200) return first;
    const int here = random::between(1, first.size - 1);
    const int there = random::between(1, second.size - 1);
    if (random::chance(0.5)) return replaced(first, here, second.branch(there));
    return replaced(second, there, first.branch(here));
}

const evolve::Genome@ evolveBest(const evolve::GenePool@ pool, Fitness@ fitness, int budget) {
    const int size = 16;
    array<const evolve::Genome@> population;
    array<double> scores;
    for (int i = 0; i < size; i++) {
        population.insertLast(addition(pool, pool.genome(random::below(pool.size))));
        scores.insertLast(fitness(population[i]));
    }
    for (int used = size; used < budget; used++) {
        const array<int> pair = selectProportionate(scores, 2);
        const evolve::Genome@ child = population[pair[0]];
        if (random::chance(0.3)) @child = translocation(child, population[pair[1]]);
        if (random::chance(0.5)) @child = deletion(child);
        if (random::chance(0.8)) @child = addition(pool, child);
        int worst = 0;
        for (int i = 1; i < size; i++) worst = scores[i] < scores[worst] ? i : worst;
        @population[worst] = child;
        scores[worst] = fitness(child);
    }
    return population[ranked(scores)[0]];
}
