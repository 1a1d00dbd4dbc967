// Task 2: naming the misreading behind a wrong answer.

#include "pictures.as"

// Each is a diagnosis, in the order in which they are preferred.
const array<string> misreadings = {"whole-division", "ignores-settings", "counts-empty-cells", "exactly-enough"};

// The case to which the engine gives the answers that the misreading gives to this one.
Case@ misread(const Case@ given, const string&in misreading) {
    Case twisted(given.town, given.wanted, given.radius, given.wraps);
    if (misreading == "whole-division") {
        twisted.wanted = ceil(given.wanted);
    } else if (misreading == "ignores-settings") {
        twisted.radius = 1;
        twisted.wraps = true;
    } else if (misreading == "exactly-enough") {
        twisted.wanted += 1e-9;
    } else {
        const int thirdKind = 3;
        array<Cell>@ empty = cellsHolding(given.town, nobody);
        for (int i = 0; i < empty.length(); i++) twisted.town[empty[i]] = thirdKind;
    }
    return twisted;
}

// One wrong answer fits many misreadings, so a test asks all of its questions before it blames one.
class Suspects {
    private array<bool> isCleared(misreadings.length());

    void clear(int misreading) { isCleared[misreading] = true; }

    string culprit(const string&in otherwise) const {
        const int first = isCleared.find(false);
        return first < 0 ? otherwise : misreadings[first];
    }
}
