// What a cell of a town can hold, and a town to start from.

const int nobody = 0;
const int elf = 1;
const int dwarf = 2;
const int road = 3; // Only in a layout, where elf and dwarf mean their houses and nobody means grass.

// The steps to the four cells that share a side with one.
const array<Cell> sides = {Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1)};

// Every cell, row by row.
array<Cell>@ allCells(const Grid<int>&in town) {
    array<Cell> cells;
    for (int y = 0; y < town.height; y++) {
        for (int x = 0; x < town.width; x++) cells.insertLast(Cell(x, y));
    }
    return cells;
}

// Exactly that many of each, in homes that are chosen at random.
Grid<int> randomTown(int width, int height, int elves, int dwarves) {
    Grid<int> town(width, height, nobody);
    array<Cell>@ homes = allCells(town);
    homes.shuffle();
    for (int i = 0; i < elves + dwarves; i++) town[homes[i]] = i < elves ? elf : dwarf;
    return town;
}
