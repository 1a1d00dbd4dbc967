// The simplest economy: two people meet, pool their money and split it at random.

#include "wealth.as"

class Exchange {
    array<Person> people(population);

    Exchange() {
        for (int i = 0; i < population; i++) people[i].cents = int64(meanWealth);
    }

    // Each keeps back the share `saving` of their money, from 0 to 1.
    void trade(double saving) {
        const int first = random::below(population);
        Person@ one = people[first];
        Person@ other = people[(first + random::between(1, population - 1)) % population];
        const double stake = (1 - saving) * one.cents;
        const double pool = stake + (1 - saving) * other.cents;
        one.pay(other, stake - random::uniform() * pool);
    }
}

// With no saving, every way of sharing out the money becomes equally likely, which makes wealth exponential.
double exponentialShareBelow(double timesTheMean) {
    return 1 - exp(-timesTheMean);
}

double exponentialLorenz(double share) {
    return share >= 1 ? 1.0 : share + (1 - share) * log(1 - share);
}
