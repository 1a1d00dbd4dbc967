// Numbers every possible child and picks one, searches a wheel by halves, and breeds by truncation with an elite.

#include "provided/fitness.as"

array<double> runningTotals(const array<double>&in fitness) {
    array<double> totals = fitness;
    for (int i = 1; i < totals.length(); i++) totals[i] += totals[i - 1];
    return totals.last() > 0 ? totals : runningTotals(array<double>(fitness.length(), 1));
}

array<double> normalize(const array<double>&in fitness) {
    const array<double> totals = runningTotals(fitness);
    array<double> shares;
    for (int i = 0; i < totals.length(); i++) {
        shares.insertLast((totals[i] - (i == 0 ? 0.0 : totals[i - 1])) / totals.last());
    }
    return shares;
}

int firstAbove(const array<double>&in totals, double pointer) {
    int low = 0;
    for (int high = totals.length() - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (totals[middle] > pointer) high = middle;
        else low = middle + 1;
    }
    return low;
}

array<int> selectProportionate(const array<double>&in fitness, int count) {
    const array<double> totals = runningTotals(fitness);
    array<int> parents(count);
    for (int i = 0; i < count; i++) parents[i] = firstAbove(totals, random::uniform(0, totals.last()));
    return parents;
}

// The spin may land anywhere, and the pointers wrap round.
array<int> selectUniversal(const array<double>&in fitness, int count) {
    const array<double> totals = runningTotals(fitness);
    const double spin = random::uniform();
    array<int> parents(count);
    for (int i = 0; i < count; i++) parents[i] = firstAbove(totals, (spin + double(i) / count) % 1 * totals.last());
    return parents;
}

array<int> selectTournament(const array<double>&in fitness, int count, int entrants) {
    array<int> parents(count, -1);
    for (int i = 0; i < count * entrants; i++) {
        const int rival = random::below(fitness.length());
        if (i < count || fitness[rival] >= fitness[parents[i % count]]) parents[i % count] = rival;
    }
    return parents;
}

array<int> selectTruncation(const array<double>&in fitness, int count, double keptShare) {
    array<double> left = fitness;
    array<int> parents;
    while (parents.length() < keptShare * fitness.length()) {
        int best = 0;
        for (int i = 1; i < left.length(); i++) best = left[i] > left[best] ? i : best;
        parents.insertLast(best);
        left[best] = -1;
    }
    for (int i = 0; parents.length() < count; i++) {
        const int again = parents[i];
        parents.insertLast(again);
    }
    parents.resize(count);
    return parents;
}

const evolve::Genome@ grown(const evolve::GenePool@ pool, const evolve::Genome@ parent,
                            const array<int>&in chromosomes) {
    array<Cell> sockets;
    for (int part = 0; part < parent.size; part++) {
        for (int output = 0; output < parent.outputCount(part); output++) {
            if (parent.childAt(part, output) == -1) sockets.insertLast(Cell(part, output));
        }
    }
    if (sockets.isEmpty()) return parent;
    const int child = random::below(3 * sockets.length() * chromosomes.length());
    const Cell socket = sockets[child / 3 % sockets.length()];
    const evolve::Genome@ added = pool.genome(chromosomes[child / 3 / sockets.length()]);
    return parent.bonded(socket.x, socket.y, added, evolve::Bond(child % 3));
}

const evolve::Genome@ addition(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    array<int> chromosomes;
    for (int i = 0; i < pool.size; i++) chromosomes.insertLast(i);
    return grown(pool, parent, chromosomes);
}

const evolve::Genome@ deletion(const evolve::Genome@ parent) {
    if (parent.height == 1) return parent;
    return parent.without(random::between(1, parent.size - 1));
}

const evolve::Genome@ duplication(const evolve::GenePool@ pool, const evolve::Genome@ parent) {
    return insertion(pool, parent, parent);
}

const evolve::Genome@ insertion(const evolve::GenePool@ pool, const evolve::Genome@ parent,
                                const evolve::Genome@ donor) {
    array<int> chromosomes;
    for (int part = 0; part < donor.size; part++) chromosomes.insertLast(donor.chromosomeOf(part));
    return grown(pool, parent, chromosomes);
}

const evolve::Genome@ translocation(const evolve::Genome@ first, const evolve::Genome@ second) {
    if (first.height == 1 || second.height == 1) return first;
    array<const evolve::Genome@> pair = {first, second};
    pair.shuffle();
    const int swap = random::below((first.size - 1) * (second.size - 1));
    const int cut = 1 + swap % (pair[0].size - 1);
    const evolve::Genome@ branch = pair[1].branch(1 + swap / (pair[0].size - 1));
    return pair[0].without(cut).bonded(pair[0].parentOf(cut), pair[0].outputOf(cut), branch, pair[0].bondOf(cut));
}

const evolve::Genome@ evolveBest(const evolve::GenePool@ pool, Fitness@ fitness, int budget) {
    const int size = 50;
    array<const evolve::Genome@> population;
    array<double> scores;
    for (int i = 0; i < size; i++) {
        population.insertLast(pool.genome(i % pool.size));
        scores.insertLast(0); // A lone chromosome has no combination.
    }
    for (; budget >= size; budget -= size) {
        array<int> parents = selectTruncation(scores, size, 0.2);
        array<const evolve::Genome@> children = {population[parents[0]]};
        array<double> childScores = {scores[parents[0]]};
        for (int i = 0; i < size; i++) {
            const evolve::Genome@ child = population[parents[i]];
            const evolve::Genome@ mate = population[parents[random::below(size)]];
            if (i % 5 == 0) @child = insertion(pool, child, mate);
            else if (i % 5 == 1) @child = duplication(pool, child);
            else if (i % 5 == 2) @child = translocation(child, mate);
            else @child = addition(pool, i % 5 == 3 ? deletion(child) : child);
            children.insertLast(child);
            childScores.insertLast(fitness(child));
        }
        population = children;
        scores = childScores;
    }
    return population[selectTruncation(scores, 1, 1)[0]];
}
