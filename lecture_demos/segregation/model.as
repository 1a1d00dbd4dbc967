// Schelling's model. The submission or the engine moves the residents, and the engine always takes the measurements.

#include "provided/town.as"

import array<Cell> findUnhappy(const Grid<int>&in town, double wanted, int radius, bool wraps) from "submission";
import double similarity(const Grid<int>&in town, int radius, bool wraps) from "submission";
import void moveUnhappy(Grid<int>& town, double wanted, int radius, bool wraps) from "submission";

const bool isTorus = true;

// How many cells hold nobody, an elf and a dwarf. Anything else is left out.
array<int> censusOf(const Grid<int>&in town) {
    array<int> counts(dwarf + 1);
    for (int y = 0; y < town.height; y++) {
        for (int x = 0; x < town.width; x++) {
            if (town[x, y] >= nobody && town[x, y] <= dwarf) counts[town[x, y]]++;
        }
    }
    return counts;
}

string describe(const array<int>&in census) {
    return census[elf] + " elves, " + census[dwarf] + " dwarves and " + census[nobody] + " empty cells";
}

bool isSame(const Grid<int>&in town, const Grid<int>&in other) {
    for (int y = 0; y < town.height; y++) {
        for (int x = 0; x < town.width; x++) {
            if (town[x, y] != other[x, y]) return false;
        }
    }
    return true;
}

class Model {
    Grid<int> town;
    double wanted;
    int radius;
    bool usesSubmission;
    int round;
    string fault; // Of the submission. No round is played while there is one.

    // As of the last call of measure.
    array<int> census;
    array<Cell> unhappy;
    double similar;

    private int idleRounds; // On end, in which nothing changed.

    Model(int size, double density) {
        const int residents = int(size * size * density + 0.5);
        town = randomTown(size, size, residents / 2, residents - residents / 2);
    }

    int residents() const { return census[elf] + census[dwarf]; }
    double unhappyShare() const { return double(unhappy.length()) / max(1, residents()); }
    bool isSettled() const { return unhappy.isEmpty(); }
    bool canMove() const { return !isSettled() && census[nobody] > 0 && fault.isEmpty(); }

    // Call it after changing the town or the rule.
    void measure() {
        census = censusOf(town);
        fault = "";
        idleRounds = 0;
        measureNeighbors();
    }

    void playRound() {
        if (!usesSubmission) {
            schelling::moveUnhappy(town, wanted, radius, isTorus);
        } else if (!playSubmittedRound()) {
            return;
        }
        round++;
        measureNeighbors();
    }

    // Who the submission says is unhappy, for the picture. `doubt` says where it differs from the engine.
    array<Cell> askSubmission(string&out doubt) const {
        array<Cell> homes;
        limitSubmission();
        try {
            homes = findUnhappy(town, wanted, radius, isTorus);
            if (homes.length() != unhappy.length()) {
                doubt = "findUnhappy() lists " + homes.length() + " residents, not " + unhappy.length() + ".";
                return homes;
            }
            const double claimed = similarity(town, radius, isTorus);
            if (!(abs(claimed - similar) < 1e-6)) doubt = "similarity() gives " + claimed + ", not " + similar + ".";
        } catch {
            doubt = "The code stopped at " + getExceptionInfo();
        }
        return homes;
    }

    private void measureNeighbors() {
        unhappy = schelling::unhappy(town, wanted, radius, isTorus);
        similar = schelling::similarity(town, radius, isTorus);
    }

    // Ends an endless loop, with its line, before it freezes the window. It leaves room for slow code that is correct.
    private void limitSubmission() const {
        const int64 cells = town.width * town.height;
        sim::limitSubmission(20000000 + 4 * cells * cells);
    }

    // It plays on a copy, so that a faulty round leaves the town as it was.
    private bool playSubmittedRound() {
        Grid<int> next = town;
        limitSubmission();
        try {
            moveUnhappy(next, wanted, radius, isTorus);
            fault = faultIn(next);
        } catch {
            fault = "moveUnhappy() stopped at " + getExceptionInfo();
        }
        if (fault.isEmpty()) town = next;
        return fault.isEmpty();
    }

    private string faultIn(const Grid<int>&in next) {
        if (next.width != town.width || next.height != town.height) return "moveUnhappy() changed the town's size.";
        const array<int> after = censusOf(next);
        if (after != census) return "moveUnhappy() turned " + describe(census) + " into " + describe(after) + ".";
        const int mostIdleRounds = 10;
        idleRounds = isSame(town, next) ? idleRounds + 1 : 0;
        return idleRounds < mostIdleRounds ? "" : "moveUnhappy() moves nobody. Is it still to be written?";
    }
}
