#include "grid_checks.as"

[test name = "Moves in eight directions, within the map", task = "3. Grids", points = 1]
void eightDirections() {
    checkMoves(nav::Terrain(4, 3));
}

[test name = "Never cuts a corner", task = "3. Grids", points = 2]
void corners() {
    checkMoves(drawnTerrain({".....",
                             ".#...",
                             "..#..",
                             "....."}));
}

[test name = "Charges for the cell entered", task = "3. Grids", points = 1]
void costOfEntering() {
    checkMoves(drawnTerrain({".2.5",
                             "3.6.",
                             ".4.."}));
}

[test name = "Octile distance is exact on open ground", task = "3. Grids", points = 2]
void octileOnOpenGround() {
    checkOctile(9, 7, Cell(5, 2));
}
