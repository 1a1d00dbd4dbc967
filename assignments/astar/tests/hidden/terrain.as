#include "../public/grid_checks.as"
#include "../public/heuristic_checks.as"

[test name = "Moves on random maps", task = "3. Grids", points = 4, size = 24]
void randomMoves(int size) {
    for (int i = 0; i < 4; i++) checkMoves(randomTerrain(size, isWeighted: true));
}

[test name = "Octile distance to random goals", task = "3. Grids", points = 2, size = 40]
void randomOctile(int size) {
    for (int i = 0; i < 4; i++) checkOctile(size, size, Cell(random::below(size), random::below(size)));
}

[test name = "Admissible and useful on random maps", task = "6. Your own heuristic", points = 2]
void usefulOnRandomMaps() {
    checkUseful(maps: 2);
}

[test name = "Expansions on random maps", task = "6. Your own heuristic", points = 10, steps = 60000000]
void strongOnRandomMaps() {
    scoreHeuristic(maps: 8);
}
