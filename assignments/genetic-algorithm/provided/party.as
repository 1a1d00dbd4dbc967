// The boss's chromosomes, and the party of players against which its genomes are scored.

#include "fitness.as"

// The first `count` of the boss's eight chromosomes.
evolve::GenePool@ bossPool(int count = 8) {
    const array<array<string>> chromosomes = {
        {"Stalk", "isNear?(approach*, swipe*)"}, {"Flurry", "twice!(swipe*)"},
        {"Guard", "isHurt?(taunt*, block*)"},    {"Roar", "roar"},
        {"Charge", "aim(dash*)"},                {"Feint", "isFacing?(lunge*, sidestep*)"},
        {"Leap", "crouch(jump*)"},               {"Stomp", "stomp"}};
    evolve::GenePool pool;
    for (int i = 0; i < count; i++) pool.add(chromosomes[i][0], chromosomes[i][1]);
    return pool;
}

// Players with weaknesses of their own. A combination is a chromosome, one of its outputs and the chromosome that is
// bonded there. Most do little damage and a few do much, and each does half unless it has the right bond.
class Party {
    private int stamina = 12; // Parts. Each one beyond this costs a fifth of the damage.
    private int mostOutputs = 2;
    private int chromosomes;
    private array<double> damages;
    private array<int> rightBonds;

    Party(const evolve::GenePool@ pool) {
        chromosomes = pool.size;
        const int combinations = chromosomes * mostOutputs * chromosomes;
        for (int i = 0; i < combinations; i++) {
            damages.insertLast(10 * pow((i + 1.0) / combinations, 3));
            rightBonds.insertLast(random::below(3));
        }
        damages.shuffle();
    }

    // Players learn, so a combination works only the first time.
    double damageBy(const evolve::Genome@ genome) const {
        array<int> seen;
        double total = 0;
        for (int part = 1; part < genome.size; part++) {
            const int socket = genome.chromosomeOf(genome.parentOf(part)) * mostOutputs + genome.outputOf(part);
            const int combination = socket * chromosomes + genome.chromosomeOf(part);
            if (seen.contains(combination)) continue;
            seen.insertLast(combination);
            total += damages[combination] * (int(genome.bondOf(part)) == rightBonds[combination] ? 1.0 : 0.5);
        }
        return total * pow(0.8, max(0, genome.size - stamina));
    }
}

// The same genome in that pool; null if it is null, or has other chromosomes.
const evolve::Genome@ inPool(const evolve::GenePool@ pool, const evolve::Genome@ genome) {
    if (genome is null) return null;
    try {
        return pool.parse(genome.text());
    } catch {
    }
    return null;
}

// Every evaluation of a run, in order.
class History {
    array<const evolve::Genome@> genomes;
    array<double> scores;
    array<int> leaders; // The index of the best so far, after each.

    void add(const evolve::Genome@ genome, double score) {
        leaders.insertLast(score > best() || leaders.isEmpty() ? scores.length() : leaders.last());
        genomes.insertLast(genome);
        scores.insertLast(score);
    }

    double best() const { return leaders.isEmpty() ? 0.0 : scores[leaders.last()]; }
}
