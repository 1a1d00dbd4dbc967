// Segregation. README.md describes each task, and `fulcrum check` tests it.

#include "provided/town.as"

// BEGIN SOLUTION
// The columns, or the rows, within `radius` of `middle`: from `first` up to `end`, each to be taken modulo `count`.
void findSpan(int middle, int count, int radius, bool wraps, int&out first, int&out end) {
    if (wraps) {
        first = (middle - radius) % count + count; // % keeps the sign of its left side.
        end = first + min(2 * radius + 1, count);
    } else {
        first = max(middle - radius, 0);
        end = min(middle + radius + 1, count);
    }
}

// END SOLUTION
// Task 1. The other cells within `radius` columns and `radius` rows of `home`, each once, empty or not.
array<Cell> neighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    // BEGIN SOLUTION
    // STARTER: return array<Cell>();
    int left, right, top, bottom;
    findSpan(home.x, town.width, radius, wraps, left, right);
    findSpan(home.y, town.height, radius, wraps, top, bottom);
    array<Cell> cells;
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const Cell cell(x % town.width, y % town.height);
            if (cell != home) cells.insertLast(cell);
        }
    }
    return cells;
    // END SOLUTION
}

// BEGIN SOLUTION
// Of the residents round `home`: how many are of its kind, and how many there are. A sweep asks this millions of times,
// so it makes no list of them.
void countNeighbors(const Grid<int>&in town, Cell home, int radius, bool wraps, int&out alike, int&out all) {
    const int width = town.width, height = town.height, kind = town[home];
    int left, right, top, bottom;
    findSpan(home.x, width, radius, wraps, left, right);
    findSpan(home.y, height, radius, wraps, top, bottom);
    alike = all = -1; // The square holds the resident too.
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            const int other = town[column % width, row % height];
            if (other != nobody) all++;
            if (other == kind) alike++;
        }
    }
}

// END SOLUTION
// Task 2. Whether at least the share `wanted` of the neighbours of the resident at `home` are of its kind.
bool isHappy(const Grid<int>&in town, Cell home, double wanted, int radius, bool wraps) {
    // BEGIN SOLUTION
    // STARTER: return false;
    int alike, all;
    countNeighbors(town, home, radius, wraps, alike, all);
    return all == 0 || double(alike) / all >= wanted;
    // END SOLUTION
}

// Task 2. The homes of the residents who are not happy, in any order.
array<Cell> findUnhappy(const Grid<int>&in town, double wanted, int radius, bool wraps) {
    // BEGIN SOLUTION
    // STARTER: return array<Cell>();
    array<Cell>@ cells = allCells(town);
    array<Cell> homes;
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] != nobody && !isHappy(town, cells[i], wanted, radius, wraps)) homes.insertLast(cells[i]);
    }
    return homes;
    // END SOLUTION
}

// Task 3. The share of all pairs of neighbours that are of one kind; 1 if there is no pair.
double similarity(const Grid<int>&in town, int radius, bool wraps) {
    // BEGIN SOLUTION
    // STARTER: return 0;
    // Each pair is counted from both ends, which leaves the share as it is.
    array<Cell>@ cells = allCells(town);
    double alikePairs = 0;
    double allPairs = 0;
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] == nobody) continue;
        int alike, all;
        countNeighbors(town, cells[i], radius, wraps, alike, all);
        alikePairs += alike;
        allPairs += all;
    }
    return allPairs == 0 ? 1.0 : alikePairs / allPairs;
    // END SOLUTION
}

// Task 4. One round: each unhappy resident moves to a random empty cell.
void moveUnhappy(Grid<int>& town, double wanted, int radius, bool wraps) {
    // BEGIN SOLUTION
    array<Cell>@ cells = allCells(town);
    array<Cell> vacancies;
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] == nobody) vacancies.insertLast(cells[i]);
    }
    if (vacancies.isEmpty()) return;
    array<Cell> movers = findUnhappy(town, wanted, radius, wraps);
    movers.shuffle();
    for (int i = 0; i < movers.length(); i++) {
        const int choice = random::below(vacancies.length());
        town[vacancies[choice]] = town[movers[i]];
        town[movers[i]] = nobody;
        vacancies[choice] = movers[i];
    }
    // END SOLUTION
}

// Task 5. Plays rounds, with radius 1 on a torus, until everyone is happy or `maxRounds` are done. Returns how many.
int settle(Grid<int>& town, double wanted, int maxRounds) {
    // BEGIN SOLUTION
    // STARTER: return -1;
    int rounds = 0;
    while (rounds < maxRounds && !findUnhappy(town, wanted, 1, true).isEmpty()) {
        moveUnhappy(town, wanted, 1, true);
        rounds++;
    }
    return rounds;
    // END SOLUTION
}

// Task 5. For each threshold, the mean similarity of `runs` new towns, `size` cells square, after settle.
array<double> sweep(int size, int elves, int dwarves, array<double> thresholds, int runs, int maxRounds) {
    // BEGIN SOLUTION
    // STARTER: return array<double>();
    array<double> means;
    for (int i = 0; i < thresholds.length(); i++) {
        double total = 0;
        for (int run = 0; run < runs; run++) {
            Grid<int> town = randomTown(size, size, elves, dwarves);
            settle(town, thresholds[i], maxRounds);
            total += similarity(town, 1, true);
        }
        means.insertLast(total / runs);
    }
    return means;
    // END SOLUTION
}

// BEGIN SOLUTION
bool isBeside(const Grid<int>&in layout, Cell cell, int kind) {
    for (int i = 0; i < sides.length(); i++) {
        if (layout.isInside(cell + sides[i]) && layout[cell + sides[i]] == kind) return true;
    }
    return false;
}

int otherKind(int kind) {
    return kind == elf ? dwarf : elf;
}

// The residents that paving a cell would give a door, less the one that it would turn out.
double gainOfPaving(const Grid<int>&in layout, Cell cell) {
    const double borderBonus = 0.5; // One of two who share a wall must go anyway.
    double gain = 0;
    if (layout[cell] != nobody) gain = isBeside(layout, cell, otherKind(layout[cell])) ? borderBonus - 1 : -1.0;
    for (int i = 0; i < sides.length(); i++) {
        const Cell next = cell + sides[i];
        if (!layout.isInside(next) || layout[next] == road || isBeside(layout, next, road)) continue;
        // Grass that the road could cross next is worth a little, or a road would never set out over it.
        const double grassBonus = 0.6;
        gain += layout[next] == nobody ? grassBonus : 1.0;
    }
    return gain;
}

// Extends the road from the gate, always by the cell that gains most, until no cell gains anything.
void growRoads(Grid<int>& layout, Cell gate) {
    PriorityQueue<Cell> offers;
    offers.push(gate, -INF);
    while (!offers.isEmpty()) {
        const double promised = -offers.topPriority();
        const Cell cell = offers.pop();
        if (layout[cell] == road) continue;
        const double gain = gainOfPaving(layout, cell);
        if (cell != gate && gain < promised) {
            // Roads that were built since the offer have served some of its neighbours.
            offers.push(cell, -gain);
        } else if (cell == gate || gain >= 0) {
            layout[cell] = road;
            for (int i = 0; i < sides.length(); i++) {
                if (layout.isInside(cell + sides[i])) offers.push(cell + sides[i], -INF);
            }
        }
    }
}

// END SOLUTION
// Task 6. Roads from the gate, and a house for as many of the residents as you can manage.
Grid<int> layOutTown(const Grid<int>&in town, Cell gate) {
    // BEGIN SOLUTION
    // STARTER: return town;
    Grid<int> layout = town;
    growRoads(layout, gate);
    array<Cell>@ cells = allCells(layout);
    for (int i = 0; i < cells.length(); i++) {
        if (layout[cells[i]] != road && !isBeside(layout, cells[i], road)) layout[cells[i]] = nobody;
    }
    for (int i = 0; i < cells.length(); i++) {
        if (layout[cells[i]] == elf && isBeside(layout, cells[i], dwarf)) layout[cells[i]] = nobody;
    }
    return layout;
    // END SOLUTION
}
