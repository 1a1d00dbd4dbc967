// The model: when each person buys a video recorder, and which of two kinds.

#include "network.as"

enum Standard { better, worse, neither }

class Rules {
    double advertising; // Purchases a year by someone who sees no owners: Bass's p.
    double imitation;   // How many more if all whom they see are owners: Bass's q.
    double quality;     // The odds that the better standard is chosen, other things being equal.
    double conformity;  // The network effect: appeal grows as the number of owners to this power.
    double reach;       // How far people heed the whole market, at 1, and not just their friends, at 0.

    double chanceOfWorse(double betterOwners, double worseOwners) const {
        return 1 / (1 + quality * pow((1 + betterOwners) / (1 + worseOwners), conformity));
    }
}

// One history, from no owners to nothing but owners.
class Market {
    array<Standard> owned(population, neither);
    array<int> owners(2);      // By Standard.
    array<Standard> purchases; // In order.
    array<double> years;       // When each was made.
    double year;
    private const Network@ network;
    private const Rules@ rules;
    private array<int> waiting;

    Market(const Network@ network, const Rules@ rules) {
        @this.network = network;
        @this.rules = rules;
        for (int i = 0; i < population; i++) waiting.insertLast(i);
    }

    bool isFull() const { return waiting.isEmpty(); }
    double worseShare() const { return purchases.isEmpty() ? 0.5 : double(owners[worse]) / purchases.length(); }

    // Everyone thinks of buying at random moments, as often as the keenest could buy, and most often declines.
    // Time jumps from one such moment to the next, so there is no error from the size of a step.
    void runUntil(double end) {
        while (!isFull()) {
            year -= log(1 - random::uniform()) / (waiting.length() * (rules.advertising + rules.imitation));
            if (year > end) {
                year = end;
                return;
            }
            consider(random::below(waiting.length()));
        }
    }

    void give(int person, Standard standard) {
        if (owned[person] == neither) buy(waiting.find(person), standard);
    }

    double shareOwningBy(double when) const {
        int count = 0;
        while (count < years.length() && years[count] <= when) count++;
        return double(count) / population;
    }

    private void consider(int placeInLine) {
        const array<int>@ friends = network.friends[waiting[placeInLine]];
        int betterFriends = 0;
        int worseFriends = 0;
        for (int i = 0; i < friends.length(); i++) {
            if (owned[friends[i]] == better) betterFriends++;
            if (owned[friends[i]] == worse) worseFriends++;
        }
        const double seen = lerp(double(betterFriends + worseFriends) / max(1, friends.length()),
                                 purchases.length() / (population - 1.0), rules.reach);
        const double urge = rules.advertising + rules.imitation * seen;
        if (random::uniform() * (rules.advertising + rules.imitation) >= urge) return;
        const double chance = rules.chanceOfWorse(lerp(betterFriends, owners[better], rules.reach),
                                                  lerp(worseFriends, owners[worse], rules.reach));
        buy(placeInLine, random::chance(chance) ? worse : better);
    }

    private void buy(int placeInLine, Standard standard) {
        owned[waiting[placeInLine]] = standard;
        owners[standard]++;
        purchases.insertLast(standard);
        years.insertLast(year);
        waiting[placeInLine] = waiting.last();
        waiting.removeLast();
    }
}
