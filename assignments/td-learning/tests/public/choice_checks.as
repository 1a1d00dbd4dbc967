// Checks for task 3. A case is built round its best move.

#include "common.as"

import int greedyChoice(array<double> values, int player) from "submission";
import int exploringChoice(array<double> values, int player, double exploration) from "submission";

const int trials = 4000;
const double allowedDeviations = 6; // A right answer strays farther about once in 100 million counts.

class Choice {
    array<double> values;
    int player;
    int best;

    // To the player, the best move is worth `bestPercent` hundredths, and each of the others less.
    Choice(int count, int player, int bestPercent) {
        this.player = player;
        values = randomValues(count, -100, bestPercent - 1);
        best = random::below(count);
        values[best] = bestPercent / 100.0;
        for (int i = 0; i < count; i++) values[i] *= player;
    }

    string call(const string&in name, const string&in more = "") const {
        return name + "(" + listed(values) + ", " + player + more + ")";
    }

    bool isWorst(int index) const {
        for (int i = 0; i < values.length(); i++) {
            if (player * values[i] < player * values[index]) return false;
        }
        return true;
    }

    array<double> only(int index) const {
        array<double> shares(values.length());
        if (index >= 0 && index < shares.length()) shares[index] = 1;
        return shares;
    }
}

void checkGreedy(int player, int size, int leastBestPercent, int mostBestPercent) {
    for (int i = 0; i < 40; i++) {
        // Many moves come first, where the worst is seldom chosen by accident.
        Choice choice(size - i % size, player, random::between(leastBestPercent, mostBestPercent));
        if (i % 4 == 3) choice.values.insertLast(choice.values[choice.best]);
        const int yours = greedyChoice(choice.values, player);
        const bool isLegal = yours >= 0 && yours < choice.values.length();
        if (isLegal && choice.values[yours] == choice.values[choice.best]) continue;
        drawBars("The move that is chosen", choice.only(yours), choice.only(choice.best));
        const string words = choice.call("greedyChoice") + " gives " + yours + ", and the best is " + choice.best;
        test::expect(isLegal, "illegal-choice", words);
        test::fail(choice.isWorst(yours) && leastBestPercent > 0 ? "wrong-side" : "not-greedy", words);
    }
}

bool isPlausible(double share, double chance) {
    return abs(share - chance) <= allowedDeviations * sqrt(chance * (1 - chance) / trials) + formulaTolerance;
}

void checkExploring(int count, int player, double exploration) {
    const Choice choice(count, player, random::between(-50, 90));
    const string call = choice.call("exploringChoice", ", " + exploration);
    array<double> shares(count);
    for (int trial = 0; trial < trials; trial++) {
        const int yours = exploringChoice(choice.values, player, exploration);
        if (yours < 0 || yours >= count) test::fail("illegal-choice", call + " gives " + yours);
        shares[yours] += 1.0 / trials;
    }
    array<double> chances(count, exploration / count);
    chances[choice.best] += 1 - exploration;
    // The best move comes first, since a wrong share for it upsets all of the others.
    for (int i = 0; i < count; i++) {
        const int move = (choice.best + i) % count;
        if (isPlausible(shares[move], chances[move])) continue;
        drawBars("How often each move is chosen", shares, chances);
        const bool isUneven = move != choice.best || exploration == 1;
        test::fail(isUneven ? "uneven-exploration" : "wrong-exploration",
                   "in " + trials + " calls, " + call + " gives " + move + " in " + chart::percent(shares[move]) +
                       ", and should in about " + chart::percent(chances[move]));
    }
}
