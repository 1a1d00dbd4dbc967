// Towns for tasks 4 and 5, built so that the rules decide what happens in them, whatever the order of the turns.

#include "cases.as"

// The residents whom no round can make unhappy. Any other cell may come to hold a rival, so this supposes that they all
// do, and drops whoever would then be unhappy, until nobody is dropped.
array<Cell>@ anchoredIn(const Case@ given) {
    array<Cell>@ anchored = allCells(given.town);
    Grid<int> worst = given.town;
    const int everyonesRival = 3;
    array<Cell>@ dropped = cellsHolding(worst, nobody);
    do {
        for (int i = 0; i < dropped.length(); i++) worst[dropped[i]] = everyonesRival;
        dropped.clear();
        array<Cell> kept;
        for (int i = 0; i < anchored.length(); i++) {
            if (worst[anchored[i]] == everyonesRival) continue;
            if (schelling::isHappy(worst, anchored[i], given.wanted, given.radius, given.wraps)) {
                kept.insertLast(anchored[i]);
            } else {
                dropped.insertLast(anchored[i]);
            }
        }
        anchored = kept;
    } while (!dropped.isEmpty());
    return anchored;
}

// Full, with one kind in the left half and the other in the right.
Grid<int> twoDistricts(int width, int height) {
    Grid<int> town(width, height);
    const int onLeft = random::chance(0.5) ? elf : dwarf;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) town[x, y] = x < width / 2 ? onLeft : rivalOf(onLeft);
    }
    return town;
}

// One resident lives among its rivals, and is the only one who can ever be unhappy. It would be happy in any of the
// `size` empty cells.
Case@ loneStray(int size) {
    Case given(Grid<int>(), 0.25, 1, true);
    while (true) {
        given.town = twoDistricts(2 * size, size);
        const int kind = random::chance(0.5) ? elf : dwarf;
        array<Cell>@ abroad = cellsHolding(given.town, rivalOf(kind));
        array<Cell>@ vacancies = cellsHolding(given.town, kind);
        vacancies.shuffle();
        vacancies.resize(size);
        for (int i = 0; i < size; i++) given.town[vacancies[i]] = nobody;
        given.town[abroad[random::below(abroad.length())]] = kind;
        bool isClearCut = given.unhappy().length() == 1;
        isClearCut = isClearCut && anchoredIn(given).length() == populationOf(given.town) - 1;
        for (int i = 0; i < size && isClearCut; i++) {
            Grid<int> moved = given.town;
            moved[vacancies[i]] = kind;
            isClearCut = schelling::isHappy(moved, vacancies[i], given.wanted);
        }
        if (isClearCut) break;
    }
    return given;
}

// Two districts with a few strays and empty cells. Most of the residents are anchored.
Case@ unsettledDistricts(int size) {
    Case given(Grid<int>(), 0.25, 1, random::chance(0.5));
    do {
        given.town = twoDistricts(2 * size, size);
        array<Cell>@ cells = allCells(given.town);
        cells.shuffle();
        for (int i = 0; i < 2 * size; i++) given.town[cells[i]] = i < size ? nobody : rivalOf(given.town[cells[i]]);
    } while (given.unhappy().isEmpty() || anchoredIn(given).length() < size * size);
    return given;
}

// Two districts with an empty column between them, and perhaps another where the town wraps. Nobody will put up with a
// single rival, so everyone is happy exactly if the neighbourhood reaches across neither border.
Case@ moatedDistricts(int size, bool hasOuterMoat, int radius, bool wraps) {
    Grid<int> town = twoDistricts(2 * size, size);
    for (int y = 0; y < size; y++) {
        town[size, y] = nobody;
        if (hasOuterMoat) town[0, y] = nobody;
    }
    return Case(town, 1, radius, wraps);
}

// Half of each kind, with one empty cell, and nobody happy.
Case@ crowdedTown(int size) {
    const int each = size * (size + 1) / 2;
    Case given(Grid<int>(), 1, 1, true);
    do {
        given.town = randomTown(size + 1, size, each, each - 1);
    } while (given.unhappy().length() < populationOf(given.town));
    return given;
}

// One elf in a town of dwarves, with too few empty cells for it ever to be alone, and so happy.
Case@ hopelessTown(int size) {
    return Case(randomTown(size + 1, size, 1, size * (size + 1) - 5), 0.25, 1, true);
}
