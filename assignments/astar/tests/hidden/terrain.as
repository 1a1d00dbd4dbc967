#include "../public/grid_checks.as"
#include "../public/heuristic_checks.as"

[test name = "Moves on random maps", task = "3. Grids", points = 4, size = 24, smallest = 6]
void randomMoves(int size) {
    for (int i = 0; i < 4; i++) checkMoves(randomTerrain(size, isWeighted: true));
}

[test name = "Octile distance to random goals", task = "3. Grids", points = 2, size = 40, smallest = 3]
void randomOctile(int size) {
    for (int i = 0; i < 4; i++) checkOctile(size, size, Cell(random::below(size), random::below(size)));
}

[test name = "Admissible and useful on random maps", task = "6. Your own heuristic",
      points = 2, size = 42, smallest = 8]
void usefulOnRandomMaps(int size) {
    checkUseful(maps: 2, width: size);
}

[test name = "Expansions on random maps", task = "6. Your own heuristic",
      points = 10, steps = 60000000, size = 42, smallest = 8]
void strongOnRandomMaps(int size) {
    scoreHeuristic(maps: 8, width: size);
}
