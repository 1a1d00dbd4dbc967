// The similarities that count as right after many rounds.
//
// Every band is for one statistic: the mean similarity of trialTowns towns. It was calibrated with ten kinds of round:
// five orders (shuffled, elves first, judged again on each turn, row by row, all at once), each moving either to any
// empty cell or to one that suits. The seeds were shared equally among them, and no result fell outside its band. Each
// limit is at least five standard deviations from the mean of every kind. Calibrate again if a number below changes.
//
//   wanted   seeds   means of the kinds   largest deviation   least and most seen
//   0        1,000   0.496 (none moves)   0.009               0.467, 0.522
//   0.3      2,000   0.708 to 0.722       0.016               0.665, 0.767
//   0.5      2,000   0.839 to 0.856       0.010               0.816, 0.881
//
// The other checks of tasks 4 and 5 ran on 1,000 seeds, 100 with each kind of round, and none failed.

#include "cases.as"

const int trialSize = 12;
const int trialResidents = 60; // Of each kind.
const int trialTowns = 8;
const int trialRounds = 20;

class Band {
    double wanted;
    double low;
    double high;

    Band(double wanted, double low, double high) {
        this.wanted = wanted;
        this.low = low;
        this.high = high;
    }

    bool holds(double mean) const { return isFinite(mean) && mean >= low && mean <= high; }

    string complaint(double mean) const {
        return "with wanted " + wanted + " the mean similarity should be from " + text::fixed(low, 2) + " to " +
               text::fixed(high, 2) + ", and yours is " + decimal(mean);
    }
}

const Band indifferent(0, 0.44, 0.55);
const Band mild(0.3, 0.61, 0.82);
const Band firm(0.5, 0.77, 0.92);

Case@ trialCase(double wanted) {
    return Case(randomTown(trialSize, trialSize, trialResidents, trialResidents), wanted, 1, true);
}
