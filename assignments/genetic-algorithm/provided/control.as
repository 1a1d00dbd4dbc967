// The run to beat: the engine's operators, on parents that are chosen with no regard to fitness.

#include "party.as"

const int evaluationBudget = 1500;

const evolve::Genome@ anyChild(const evolve::Genome@ first, const evolve::Genome@ second) {
    switch (random::below(5)) {
    case 0: return evolve::addition(first);
    case 1: return evolve::deletion(first);
    case 2: return evolve::duplication(first);
    case 3: return evolve::insertion(first, second);
    }
    return evolve::translocation(first, second);
}

// Each child has two parents from among the latest 30 genomes.
History@ randomSelection(const evolve::GenePool@ pool, const Party@ party) {
    const int population = 30;
    History history;
    for (int i = 0; i < evaluationBudget; i++) {
        const evolve::Genome@ genome = pool.genome(i % pool.size);
        if (i >= population) {
            const evolve::Genome@ first = history.genomes[i - random::between(1, population)];
            @genome = anyChild(first, history.genomes[i - random::between(1, population)]);
        }
        history.add(genome, party.damageBy(genome));
    }
    return history;
}
