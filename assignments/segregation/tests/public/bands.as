// The similarities that count as right after many rounds.
//
// CALIBRATION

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
