// Segregation, solved from the handout alone. The unhappy move one at a time to any empty cell, and the layout is a
// comb: a street on every third row, joined by one avenue through the gate.

#include "provided/town.as"

// A street serves the row on each side of it.
const int streetSpacing = 3;

// How many neighbours a resident has, and how many of them are of its kind.
class Tally {
    int alike = 0;
    int all = 0;
}

// The columns, or rows, within `radius` of `center` in a town that has `size` of them, each once.
array<int> linesNear(int center, int radius, int size, bool wraps) {
    array<int> lines;
    for (int line = 0; line < size; line++) {
        int gap = abs(line - center);
        if (wraps) gap = min(gap, size - gap); // The way round the back may be shorter.
        if (gap <= radius) lines.insertLast(line);
    }
    return lines;
}

// Task 1. The other cells within `radius` columns and `radius` rows of `home`, each once, empty or not.
array<Cell> neighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    array<int> columns = linesNear(home.x, radius, town.width, wraps);
    array<int> rows = linesNear(home.y, radius, town.height, wraps);
    array<Cell> cells;
    for (int i = 0; i < rows.length(); i++) {
        for (int j = 0; j < columns.length(); j++) {
            Cell cell = Cell(columns[j], rows[i]);
            if (cell != home) cells.insertLast(cell);
        }
    }
    return cells;
}

// Counts the neighbours of the resident at `home`.
Tally tallyNeighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    Tally tally;
    array<Cell> cells = neighbors(town, home, radius, wraps);
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] != nobody) tally.all++;
        if (town[cells[i]] == town[home]) tally.alike++;
    }
    return tally;
}

// The share of a tally that is alike; 1 if it counted nobody.
double shareAlike(Tally tally) {
    if (tally.all == 0) return 1;
    return double(tally.alike) / tally.all;
}

// Task 2. Whether at least the share `wanted` of the neighbours of the resident at `home` are of its kind.
bool isHappy(const Grid<int>&in town, Cell home, double wanted, int radius, bool wraps) {
    return shareAlike(tallyNeighbors(town, home, radius, wraps)) >= wanted;
}

// Task 2. The homes of the residents who are not happy, in any order.
array<Cell> findUnhappy(const Grid<int>&in town, double wanted, int radius, bool wraps) {
    array<Cell> unhappy;
    array<Cell> cells = allCells(town);
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] != nobody && !isHappy(town, cells[i], wanted, radius, wraps)) unhappy.insertLast(cells[i]);
    }
    return unhappy;
}

// Task 3. The share of all pairs of neighbours that are of one kind; 1 if there is no pair.
double similarity(const Grid<int>&in town, int radius, bool wraps) {
    // Every pair is counted from both ends, which leaves the share as it is.
    Tally total;
    array<Cell> cells = allCells(town);
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] == nobody) continue;
        Tally tally = tallyNeighbors(town, cells[i], radius, wraps);
        total.alike += tally.alike;
        total.all += tally.all;
    }
    return shareAlike(total);
}

// Task 4. One round: each unhappy resident moves to a random empty cell.
void moveUnhappy(Grid<int>& town, double wanted, int radius, bool wraps) {
    array<Cell> vacancies;
    array<Cell> cells = allCells(town);
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] == nobody) vacancies.insertLast(cells[i]);
    }
    if (vacancies.isEmpty()) return;

    array<Cell> movers = findUnhappy(town, wanted, radius, wraps);
    movers.shuffle();
    for (int i = 0; i < movers.length(); i++) {
        int choice = random::below(vacancies.length());
        town[vacancies[choice]] = town[movers[i]];
        town[movers[i]] = nobody;
        vacancies[choice] = movers[i]; // The old home is free for the next mover.
    }
}

// Task 5. Plays rounds, with radius 1 on a torus, until everyone is happy or `maxRounds` are done. Returns how many.
int settle(Grid<int>& town, double wanted, int maxRounds) {
    int rounds = 0;
    while (rounds < maxRounds && !findUnhappy(town, wanted, 1, true).isEmpty()) {
        moveUnhappy(town, wanted, 1, true);
        rounds++;
    }
    return rounds;
}

// Task 5. For each threshold, the mean similarity of `runs` new towns, `size` cells square, after settle.
array<double> sweep(int size, int elves, int dwarves, array<double> thresholds, int runs, int maxRounds) {
    array<double> means;
    for (int i = 0; i < thresholds.length(); i++) {
        double sum = 0;
        for (int run = 0; run < runs; run++) {
            Grid<int> town = randomTown(size, size, elves, dwarves);
            settle(town, thresholds[i], maxRounds);
            sum += similarity(town, 1, true);
        }
        means.insertLast(sum / runs);
    }
    return means;
}

// Whether a cell that shares a side with `cell` holds `what`.
bool touches(const Grid<int>&in layout, Cell cell, int what) {
    for (int i = 0; i < sides.length(); i++) {
        Cell next = cell + sides[i];
        if (layout.isInside(next) && layout[next] == what) return true;
    }
    return false;
}

// Task 6. Roads from the gate, and a house for as many of the residents as you can manage.
Grid<int> layOutTown(const Grid<int>&in town, Cell gate) {
    Grid<int> layout(town.width, town.height, nobody);
    array<Cell> cells = allCells(town);

    // The gate's column crosses every street, so all the roads are joined.
    for (int i = 0; i < cells.length(); i++) {
        if (cells[i].x == gate.x || cells[i].y % streetSpacing == 1) layout[cells[i]] = road;
    }

    // Where an elf and a dwarf live side by side, the first to build keeps its house.
    for (int i = 0; i < cells.length(); i++) {
        Cell cell = cells[i];
        if (town[cell] == nobody || layout[cell] == road) continue;
        int otherKind = town[cell] == elf ? dwarf : elf;
        if (touches(layout, cell, road) && !touches(layout, cell, otherKind)) layout[cell] = town[cell];
    }
    return layout;
}
