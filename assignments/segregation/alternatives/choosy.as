// A resident is judged again on its turn, and looks for a home where it would be happy. The streets are straight, with
// two rows of houses between them, and the best of the six ways to rule them is kept.

#include "provided/town.as"

int gap(int a, int b, int count, bool wraps) {
    return wraps ? min(abs(a - b), count - abs(a - b)) : abs(a - b);
}

array<Cell> neighbors(const Grid<int>&in town, Cell home, int radius, bool wraps) {
    array<Cell> near;
    for (int x = 0; x < town.width; x++) {
        if (gap(x, home.x, town.width, wraps) > radius) continue;
        for (int y = 0; y < town.height; y++) {
            if (gap(y, home.y, town.height, wraps) <= radius && Cell(x, y) != home) near.insertLast(Cell(x, y));
        }
    }
    return near;
}

int countKind(const Grid<int>&in town, const array<Cell>&in cells, int kind) {
    int count = 0;
    for (int i = 0; i < cells.length(); i++) {
        if (town[cells[i]] == kind) count++;
    }
    return count;
}

array<Cell> cellsOf(const Grid<int>&in town, int kind) {
    array<Cell> found;
    for (int i = 0; i < town.width * town.height; i++) {
        const Cell cell(i % town.width, i / town.width);
        if (town[cell] == kind) found.insertLast(cell);
    }
    return found;
}

bool suits(const Grid<int>&in town, Cell home, int kind, double wanted, int radius, bool wraps) {
    const array<Cell> near = neighbors(town, home, radius, wraps);
    const double strangers = countKind(town, near, elf + dwarf - kind);
    return strangers == 0 || strangers / (strangers + countKind(town, near, kind)) <= 1 - wanted;
}

bool isHappy(const Grid<int>&in town, Cell home, double wanted, int radius, bool wraps) {
    return suits(town, home, town[home], wanted, radius, wraps);
}

array<Cell> findUnhappy(const Grid<int>&in town, double wanted, int radius, bool wraps) {
    array<Cell> found;
    for (int kind = elf; kind <= dwarf; kind++) {
        const array<Cell> homes = cellsOf(town, kind);
        for (int i = 0; i < homes.length(); i++) {
            if (!isHappy(town, homes[i], wanted, radius, wraps)) found.insertLast(homes[i]);
        }
    }
    return found;
}

double similarity(const Grid<int>&in town, int radius, bool wraps) {
    Grid<double> pairs(3, 3); // By the kinds at the two ends.
    for (int kind = elf; kind <= dwarf; kind++) {
        const array<Cell> homes = cellsOf(town, kind);
        for (int i = 0; i < homes.length(); i++) {
            const array<Cell> near = neighbors(town, homes[i], radius, wraps);
            for (int k = 0; k < near.length(); k++) pairs[kind, town[near[k]]] += 0.5;
        }
    }
    const double alike = pairs[elf, elf] + pairs[dwarf, dwarf];
    return pairs[elf, dwarf] == 0 ? 1.0 : alike / (alike + 2 * pairs[elf, dwarf]);
}

void moveUnhappy(Grid<int>& town, double wanted, int radius, bool wraps) {
    const array<Cell> queue = findUnhappy(town, wanted, radius, wraps);
    array<Cell> empty = cellsOf(town, nobody);
    for (int i = 0; i < queue.length() && !empty.isEmpty(); i++) {
        if (isHappy(town, queue[i], wanted, radius, wraps)) continue;
        const int kind = town[queue[i]];
        town[queue[i]] = nobody;
        empty.shuffle();
        int seen = 0;
        while (seen < empty.length() - 1 && !suits(town, empty[seen], kind, wanted, radius, wraps)) seen++;
        town[empty[seen]] = kind;
        empty[seen] = queue[i];
    }
}

int settle(Grid<int>& town, double wanted, int maxRounds) {
    int left = maxRounds;
    for (; left > 0 && findUnhappy(town, wanted, 1, true).length() > 0; left--) moveUnhappy(town, wanted, 1, true);
    return maxRounds - left;
}

array<double> sweep(int size, int elves, int dwarves, array<double> thresholds, int runs, int maxRounds) {
    for (int i = 0; i < thresholds.length(); i++) {
        double mean = 0;
        for (int run = 1; run <= runs; run++) {
            Grid<int> town = randomTown(size, size, elves, dwarves);
            settle(town, thresholds[i], maxRounds);
            mean += (similarity(town, 1, true) - mean) / run;
        }
        thresholds[i] = mean;
    }
    return thresholds;
}

bool adjoins(const Grid<int>&in plan, Cell lot, int what) {
    for (int i = 0; i < sides.length(); i++) {
        if (plan.isInside(lot + sides[i]) && plan[lot + sides[i]] == what) return true;
    }
    return false;
}

// Every third row or column is a street, and an avenue crosses them all through the gate.
Grid<int> ruled(const Grid<int>&in town, Cell gate, bool isAcross, int first) {
    Grid<int> plan(town.width, town.height, nobody);
    array<Cell>@ lots = allCells(town);
    for (int i = 0; i < lots.length(); i++) {
        const Cell lot = lots[i];
        if (isAcross ? lot.y % 3 == first || lot.x == gate.x : lot.x % 3 == first || lot.y == gate.y) plan[lot] = road;
    }
    for (int i = 0; i < lots.length(); i++) {
        const Cell lot = lots[i];
        if (town[lot] == nobody || plan[lot] == road) continue;
        if (adjoins(plan, lot, road) && !adjoins(plan, lot, elf + dwarf - town[lot])) plan[lot] = town[lot];
    }
    return plan;
}

Grid<int> layOutTown(const Grid<int>&in town, Cell gate) {
    Grid<int> best;
    int most = -1;
    for (int way = 0; way < 6; way++) {
        const Grid<int> plan = ruled(town, gate, way < 3, way % 3);
        const int houses = cellsOf(plan, elf).length() + cellsOf(plan, dwarf).length();
        if (houses <= most) continue;
        most = houses;
        best = plan;
    }
    return best;
}
