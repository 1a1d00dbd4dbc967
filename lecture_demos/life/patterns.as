// Well-known starting patterns.

#include "universe.as"

class Pattern {
    string name;
    string whatToWatch;
    int viewWidth;   // Cells.
    int generations; // That a headless run lasts at most.
    string rows;     // From the top, with a space between rows and # for a live cell.

    Pattern(const string&in name, const string&in whatToWatch, int viewWidth, int generations, const string&in rows) {
        this.name = name;
        this.whatToWatch = whatToWatch;
        this.viewWidth = viewWidth;
        this.generations = generations;
        this.rows = rows;
    }

    // Centres it on cell (0, 0).
    void place(Universe@ universe) const {
        const array<string>@ lines = rows.split(" ");
        for (int y = 0; y < lines.length(); y++) {
            for (int x = 0; x < lines[y].length(); x++) {
                if (lines[y][x] == "#") universe.alive.insert(Cell(x - lines[y].length() / 2, y - lines.length() / 2));
            }
        }
    }
}

const array<Pattern@> patterns = {
    Pattern("gun", "Gosper's gun makes a glider every 30 generations, so the population grows for ever.", 72, 300,
            "........................#........... "
            "......................#.#........... "
            "............##......##............## "
            "...........#...#....##............## "
            "##........#.....#...##.............. "
            "##........#...#.##....#.#........... "
            "..........#.....#.......#........... "
            "...........#...#.................... "
            "............##......................"),
    Pattern("glider", "No cell moves, yet the glider travels: one cell diagonally in four generations.", 36, 100,
            ".#. ..# ###"),
    Pattern("spaceship", "The lightweight spaceship travels two cells in four generations.", 36, 100,
            "#..#. ....# #...# .####"),
    Pattern("blinker", "The smallest oscillator: its ends die as two new ones are born.", 24, 100, "###"),
    Pattern("pulsar", "The pulsar comes back every three generations.", 36, 100,
            "..###...###.. ............. #....#.#....# #....#.#....# #....#.#....# ..###...###.. ............. "
            "..###...###.. #....#.#....# #....#.#....# #....#.#....# ............. ..###...###.."),
    Pattern("pentadecathlon", "The pentadecathlon comes back every 15 generations.", 36, 100,
            "..#....#.. ##.####.## ..#....#.."),
    Pattern("diehard", "Seven cells struggle on, and vanish at generation 130.", 72, 200,
            "......#. ##...... .#...###"),
    Pattern("r-pentomino", "Five cells take 1,103 generations to settle. Could you have told by looking?", 150, 1103,
            ".## ##. .#."),
    Pattern("soup", "A random soup thins out into still lifes, oscillators and a few gliders.", 120, 300, ""),
    Pattern("empty", "Paint something. Which shapes last?", 48, 0, "")};

Pattern@ choosePattern() {
    array<string> names;
    for (int i = 0; i < patterns.length(); i++) names.insertLast(patterns[i].name);
    return patterns[names.find(param::choice("pattern", names))];
}

void placeSoup(Universe@ universe, double density) {
    for (int y = -20; y < 20; y++) {
        for (int x = -40; x < 40; x++) {
            if (random::chance(density)) universe.alive.insert(Cell(x, y));
        }
    }
}
