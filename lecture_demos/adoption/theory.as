// What the rules must give when everyone sees everyone, found without random numbers.

#include "market.as"

// Bass's curve: the share who own a recorder, which solves dF/dt = (p + q F)(1 - F).
double bassShare(const Rules@ rules, double year) {
    const double decay = exp(-(rules.advertising + rules.imitation) * year);
    return (1 - decay) / (1 + rules.imitation / rules.advertising * decay);
}

// The year in which that curve passes a share below 1.
double bassYear(const Rules@ rules, double share) {
    const double p = rules.advertising;
    const double q = rules.imitation;
    return log((1 + share * q / p) / (1 - share)) / (p + q);
}

// The chance that the worse standard ends with 0, 1, 2... owners, carried forward one purchase at a time.
array<double>@ urnChances(const Rules@ rules) {
    array<double> chances(population + 1);
    chances[0] = 1;
    for (int sold = 0; sold < population; sold++) {
        for (int worseOwners = sold; worseOwners >= 0; worseOwners--) {
            const double moved = chances[worseOwners] * rules.chanceOfWorse(sold - worseOwners, worseOwners);
            chances[worseOwners] -= moved;
            chances[worseOwners + 1] += moved;
        }
    }
    return chances;
}
