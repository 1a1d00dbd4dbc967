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

// Each arrangement is a dot, in a column by its moves from the start. The one in hand is shown as tiles.
class PuzzleBoard : Board {
    private Problem@ problem;
    private array<Vec2> places;
    private array<int> shown;

    PuzzleBoard(Problem@ problem) {
        @this.problem = problem;
        size = Vec2(23, 22);
        nodeRadius = 0.3;
        nodeCount = arrangementCount;
        nav::Search@ flood = problem.explored(nav::breadthFirst);
        array<int>@ nearestFirst = flood.expanded();
        array<array<int>> columns(int(problem.best) + 2);
        for (int i = 0; i < nearestFirst.length() && flood.costTo(nearestFirst[i]) < columns.length(); i++) {
            columns[int(flood.costTo(nearestFirst[i]))].insertLast(nearestFirst[i]);
            shown.insertLast(nearestFirst[i]);
        }
        const double tilesHeight = 5.5;
        places = array<Vec2>(nodeCount, Vec2(size.x, -size.y)); // For those that are too far off to matter.
        for (int x = 0; x < columns.length(); x++) {
            for (int y = 0; y < columns[x].length(); y++) {
                places[columns[x][y]] = Vec2(size.x * (x + 0.5) / columns.length(),
                                             -lerp(tilesHeight, size.y, (y + 0.5) / columns[x].length()));
            }
        }
    }

    Vec2 placeOf(int node) const override {
        return places[node];
    }

    void drawNodes(const array<draw::Color>&in tints) const override {
        for (int i = 0; i < shown.length(); i++) {
            draw::circle(places[shown[i]], nodeRadius, draw::white);
            draw::circle(places[shown[i]], nodeRadius, tints[shown[i]], draw::gray, 1);
        }
        drawTiles(problem.start, 1.5, "S");
        drawTiles(problem.goal, 17, "G");
    }

    void drawCursor(int node) const override {
        Board::drawCursor(node);
        drawTiles(node, 9.25, "reached");
    }

    void showLegend() const override {
        draw::legend("States, by moves from S", draw::white);
    }

    private void drawTiles(int node, double left, const string&in name) const {
        const double side = 1.5;
        string tiles = arrangement(node);
        for (int place = 0; place < tiles.length(); place++) {
            Vec2 middle = Vec2(left, -0.3) + Vec2(place % puzzleWidth + 0.5, -(place / puzzleWidth) - 0.5) * side;
            draw::box(middle, Vec2(side, side), tiles[place] == "_" ? draw::slate : draw::white, draw::slate);
            if (tiles[place] != "_") draw::label(middle, tiles[place], draw::ink, 18);
        }
        draw::label(Vec2(left + side * puzzleWidth / 2, -0.3 - 2 * side), name, draw::ink, 16, -14);
    }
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

    Board@ board(bool withEstimates) override {
        return PuzzleBoard(this);
    }

    string picture(bool withEstimates) const override {
        return "slide the tiles from " + shortNameOf(start) + " to " + shortNameOf(goal) + " (top row/bottom row)";
    }

    protected string shortNameOf(int node) const override {
        return arrangement(node).substr(0, puzzleWidth) + "/" + arrangement(node).substr(puzzleWidth);
    }
}
