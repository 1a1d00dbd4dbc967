// The sliding puzzle with five tiles in two rows. A node is an arrangement, and every move costs 1.
#include "problem.as"

const string solvedTiles = "12345_";
const int puzzleWidth = 3;
const int arrangementCount = 720;

// A different order of the tiles for each number; 0 is the solved one.
string arrangement(int number) {
    string unused = solvedTiles;
    string tiles;
    for (int left = solvedTiles.length(); left > 0; left--) {
        string tile = unused[number % left];
        tiles += tile;
        unused = unused.replaced(tile, "");
        number /= left;
    }
    return tiles;
}

int slidesBetween(int place, int other) {
    return abs(place % puzzleWidth - other % puzzleWidth) + abs(place / puzzleWidth - other / puzzleWidth);
}

nav::Graph@ puzzleGraph() {
    nav::Network network;
    Dictionary<string, int> nodeOf;
    for (int node = 0; node < arrangementCount; node++) nodeOf[arrangement(node)] = network.addNode();
    for (int node = 0; node < arrangementCount; node++) {
        string tiles = arrangement(node);
        for (int place = 0; place < tiles.length(); place++) {
            if (slidesBetween(place, tiles.findFirst("_")) != 1) continue;
            string swapped = tiles.replaced("_", "?").replaced(tiles[place], "_").replaced("?", tiles[place]);
            network.addEdge(node, nodeOf[swapped], 1);
        }
    }
    return network.toGraph();
}

class PuzzleProblem : Problem {
    // From a random arrangement that needs this many moves; none needs more than 21.
    PuzzleProblem(int moves) {
        pose(puzzleGraph(), 0, 0);
        best = clamp(moves, 1, 21);
        while (costToGoal[start] != best) start = random::below(arrangementCount);
        for (int node = 0; node < arrangementCount; node++) {
            string tiles = arrangement(node);
            for (int place = 0; place < tiles.length(); place++) {
                if (tiles[place] != "_") estimates[node] += slidesBetween(place, solvedTiles.findFirst(tiles[place]));
            }
        }
    }

    string nameOf(int node) const override {
        return "node " + node + " (" + shortNameOf(node) + ")";
    }

    string picture(bool withEstimates) const override {
        return "slide the tiles from " + shortNameOf(start) + " to " + shortNameOf(goal) + " (top row/bottom row)";
    }

    protected string shortNameOf(int node) const override {
        return arrangement(node).substr(0, puzzleWidth) + "/" + arrangement(node).substr(puzzleWidth);
    }
}
