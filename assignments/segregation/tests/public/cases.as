// The towns that the tests use, and words for their messages.

#include "provided/town.as"

// A town, and the other arguments of a call.
class Case {
    Grid<int> town;
    double wanted;
    int radius;
    bool wraps;

    Case(const Grid<int>&in town, double wanted, int radius, bool wraps) {
        this.town = town;
        this.wanted = wanted;
        this.radius = radius;
        this.wraps = wraps;
    }

    array<Cell>@ unhappy() const { return schelling::unhappy(town, wanted, radius, wraps); }
    string reach() const { return "radius " + radius + ", wraps " + wraps; }
    string settings() const { return "wanted " + wanted + ", " + reach(); }
}

// What is wrong with a result, if anything. A check finds it, draws it, and only then fails.
class Fault {
    string diagnosis;
    string message;
    array<Cell> cells; // Where, for the replay.

    bool exists() const { return !diagnosis.isEmpty(); }

    // Only the first is kept, so test for the most specific cause first.
    void unless(bool holds, const string&in cause, const string&in words) {
        if (holds || exists()) return;
        diagnosis = cause;
        message = words;
    }

    // Keeps every cell that has the first cause. The message is the first such cell, and then `words`.
    void at(Cell cell, const string&in cause, const string&in words) {
        unless(false, cause, describe(cell) + " " + words);
        if (cause == diagnosis) cells.insertLast(cell);
    }

    void report() const {
        if (exists()) test::fail(diagnosis, message);
    }
}

const array<string> letters = {".", "E", "D", "#"}; // By what a cell holds.

Grid<int> townOf(const array<string>&in rows) {
    Grid<int> town(rows[0].length(), rows.length());
    for (int y = 0; y < town.height; y++) {
        for (int x = 0; x < town.width; x++) town[x, y] = letters.find(rows[y].substr(x, 1));
    }
    return town;
}

bool isResident(int held) {
    return held == elf || held == dwarf;
}

int rivalOf(int kind) {
    return elf + dwarf - kind;
}

array<Cell>@ cellsHolding(const Grid<int>&in town, int held) {
    array<Cell> cells;
    for (int y = 0; y < town.height; y++) {
        for (int x = 0; x < town.width; x++) {
            if (town[x, y] == held) cells.insertLast(Cell(x, y));
        }
    }
    return cells;
}

int populationOf(const Grid<int>&in town) {
    return cellsHolding(town, elf).length() + cellsHolding(town, dwarf).length();
}

// The cells that differ between two towns of one size.
array<Cell>@ changesBetween(const Grid<int>&in before, const Grid<int>&in after) {
    array<Cell> cells;
    for (int y = 0; y < before.height; y++) {
        for (int x = 0; x < before.width; x++) {
            if (before[x, y] != after[x, y]) cells.insertLast(Cell(x, y));
        }
    }
    return cells;
}

// Never square, so that mixing up the width and the height shows. About the share `filled` of its cells are homes.
Grid<int> mixedTown(int size, double filled) {
    const int longer = size + random::between(1, 2);
    const int residents = max(2, int(filled * size * longer));
    const int elves = int(round(residents * random::uniform(0.4, 0.6)));
    if (random::chance(0.5)) return randomTown(size, longer, elves, residents - elves);
    return randomTown(longer, size, elves, residents - elves);
}

// Eighths are exact in a double, so every way of writing the comparison agrees, even at a tie.
double randomWish() {
    return random::between(1, 7) / 8.0;
}

// Crowded and sparse by turns. A `mostRadius` above 1 also brings towns that do not wrap.
array<Case@> variedCases(int size, int mostRadius) {
    array<Case@> cases;
    for (int i = 0; i < 12; i++) {
        const bool wraps = mostRadius == 1 || i % 4 < 2;
        cases.insertLast(Case(mixedTown(size, i % 2 == 0 ? 0.85 : 0.5), randomWish(), 1 + i % mostRadius, wraps));
    }
    return cases;
}

// What the engine's model makes of a town.
Grid<int> afterRounds(const Case@ given, int rounds) {
    Grid<int> town = given.town;
    for (int i = 0; i < rounds; i++) schelling::moveUnhappy(town, given.wanted, given.radius, given.wraps);
    return town;
}

// Whether a submission's town can be compared with the one that it was given, cell by cell.
Fault@ faultInShape(const Grid<int>&in given, const Grid<int>&in result, int highest, const string&in cause) {
    Fault fault;
    fault.unless(result.width == given.width && result.height == given.height, cause,
                 "the town is " + dimensions(given) + " cells, and yours is " + dimensions(result));
    if (fault.exists()) return fault;
    for (int y = 0; y < result.height; y++) {
        for (int x = 0; x < result.width; x++) {
            if (result[x, y] < nobody || result[x, y] > highest) fault.at(Cell(x, y), cause, "holds " + result[x, y]);
        }
    }
    return fault;
}

string describe(Cell cell) {
    return "(" + cell.x + ", " + cell.y + ")";
}

string dimensions(const Grid<int>&in town) {
    return town.width + " by " + town.height;
}

string nameOf(int kind) {
    return kind == elf ? "elf" : "dwarf";
}

string counted(int count, const string&in noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
}

string decimal(double value) {
    return abs(value) > 1e6 ? "" + value : text::fixed(value, 4);
}
