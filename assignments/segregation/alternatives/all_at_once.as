// Everyone who is unhappy leaves at once and is dealt a free cell, perhaps the same one. The town is paved all over,
// and then given houses wherever the roads can spare a cell.

#include "provided/town.as"

array<Cell> neighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    Set<Cell> found;
    for (int dx = -radius; dx <= radius; dx++) {
        for (int dy = -radius; dy <= radius; dy++) {
            Cell cell = home + Cell(dx, dy);
            if (wraps) cell = Cell((cell.x + radius * town.width) % town.width,
                                   (cell.y + radius * town.height) % town.height);
            if (town.isInside(cell)) found.insert(cell);
        }
    }
    found.remove(home);
    return found.values();
}

// Indexed by what a cell holds.
array<int> census(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    array<int> counts(3);
    array<Cell> around = neighbors(town, home, radius, wraps);
    for (int i = 0; i < around.length(); i++) counts[town[around[i]]]++;
    return counts;
}

bool isHappy(const Grid<int>&in town, Cell home, double wanted, int radius, bool wraps) {
    array<int> counts = census(town, home, radius, wraps);
    return counts[town[home]] >= wanted * (counts[elf] + counts[dwarf]);
}

array<Cell> findUnhappy(const Grid<int>&in town, double wanted, int radius, bool wraps) {
    array<Cell> found;
    for (int x = 0; x < town.width; x++) {
        for (int y = 0; y < town.height; y++) {
            if (town[x, y] > 0 && !isHappy(town, Cell(x, y), wanted, radius, wraps)) found.insertLast(Cell(x, y));
        }
    }
    return found;
}

double similarity(const Grid<int>&in town, int radius, bool wraps) {
    int mixed = 0;
    int pairs = 0;
    for (int i = 0; i < town.width * town.height; i++) {
        Cell home(i % town.width, i / town.width);
        if (town[home] == nobody) continue;
        array<int> counts = census(town, home, radius, wraps);
        mixed += counts[elf + dwarf - town[home]];
        pairs += counts[elf] + counts[dwarf];
    }
    return 1 - double(mixed) / max(pairs, 1);
}

// Whether anyone was unhappy.
bool deal(Grid<int>& town, double wanted, int radius, bool wraps) {
    array<Cell> free = findUnhappy(town, wanted, radius, wraps);
    if (free.isEmpty()) return false;
    array<Cell>@ cells = allCells(town);
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] == nobody) free.insertLast(cells[i]);
    }
    array<int> deck;
    for (int i = 0; i < free.length(); i++) deck.insertLast(town[free[i]]);
    deck.shuffle();
    for (int i = 0; i < free.length(); i++) town[free[i]] = deck[i];
    return true;
}

void moveUnhappy(Grid<int>& town, double wanted, int radius, bool wraps) {
    deal(town, wanted, radius, wraps);
}

int settle(Grid<int>& town, double wanted, int maxRounds) {
    for (int played = 0; played < maxRounds; played++) {
        if (!deal(town, wanted, 1, true)) return played;
    }
    return maxRounds;
}

// Every threshold starts from the same towns, which makes the curve smoother.
array<double> sweep(int size, int elves, int dwarves, array<double> thresholds, int runs, int maxRounds) {
    array<double> curve(thresholds.length());
    for (int run = 0; run < runs; run++) {
        const Grid<int> start = randomTown(size, size, elves, dwarves);
        for (int i = 0; i < curve.length(); i++) {
            Grid<int> copy = start;
            settle(copy, thresholds[i], maxRounds);
            curve[i] += similarity(copy, 1, true) / runs;
        }
    }
    return curve;
}

// Whether every cell is on, or beside, a road that can be walked from the gate.
bool servesEveryCell(const Grid<int>&in plan, Cell gate) {
    Grid<bool> isSeen(plan.width, plan.height);
    isSeen[gate] = true;
    int unseen = plan.width * plan.height - 1;
    array<Cell> stack = {gate};
    while (!stack.isEmpty()) {
        Cell at = stack.last();
        stack.removeLast();
        for (int i = 0; i < 4; i++) {
            Cell next = at + sides[i];
            if (!plan.isInside(next) || isSeen[next]) continue;
            isSeen[next] = true;
            unseen--;
            if (plan[next] == road) stack.insertLast(next);
        }
    }
    return unseen == 0;
}

int countBeside(const Grid<int>&in grid, Cell at, int value) {
    int count = 0;
    for (int i = 0; i < 4; i++) {
        if (grid.isInside(at + sides[i]) && grid[at + sides[i]] == value) count++;
    }
    return count;
}

Grid<int> layOutTown(const Grid<int>&in town, Cell gate) {
    Grid<int> plan(town.width, town.height, road);
    array<Cell>@ lots = allCells(town);
    // Every third row waits for the second pass, so that the roads which remain are fairly straight.
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < lots.length(); i++) {
            Cell lot = lots[i];
            if (lot == gate || town[lot] == nobody || plan[lot] != road) continue;
            if ((pass == 0 && lot.y % 3 == 1) || countBeside(plan, lot, elf + dwarf - town[lot]) > 0) continue;
            plan[lot] = town[lot];
            if (!servesEveryCell(plan, gate)) plan[lot] = road;
        }
    }
    return plan;
}
