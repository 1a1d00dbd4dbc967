// Conway's Life on a plane with no edges. Only the live cells are stored, so empty space costs nothing.

const array<Cell> neighborSteps = {Cell(-1, -1), Cell(0, -1), Cell(1, -1), Cell(-1, 0),
                                   Cell(1, 0),   Cell(-1, 1), Cell(0, 1),  Cell(1, 1)};

class Universe {
    Set<Cell>@ alive = Set<Cell>();
    Set<Cell>@ before = Set<Cell>(); // The live cells of the last generation.
    int generation;

    void step() {
        const array<Cell>@ cells = alive.values();
        Dictionary<Cell, int> neighborCounts;
        for (int i = 0; i < cells.length(); i++) {
            for (int j = 0; j < neighborSteps.length(); j++) neighborCounts[cells[i] + neighborSteps[j]]++;
        }
        @before = alive;
        @alive = Set<Cell>();
        const array<Cell>@ candidates = neighborCounts.keys();
        const array<int>@ counts = neighborCounts.values();
        for (int i = 0; i < candidates.length(); i++) {
            if (counts[i] == 3 || (counts[i] == 2 && before.contains(candidates[i]))) alive.insert(candidates[i]);
        }
        generation++;
    }
}

// The least rectangle round some cells; both corners are in it.
class Extent {
    Cell low;
    Cell high;

    Extent(const array<Cell>&in cells) {
        if (cells.isEmpty()) return;
        low = cells[0];
        high = cells[0];
        for (int i = 1; i < cells.length(); i++) {
            low = Cell(min(low.x, cells[i].x), min(low.y, cells[i].y));
            high = Cell(max(high.x, cells[i].x), max(high.y, cells[i].y));
        }
    }
}
