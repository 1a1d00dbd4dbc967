// Problems on terrain, and pictures of it.
#include "problem.as"

const string terrainKey = "# wall   . costs 1   a digit costs that much   (0, 0) is top left";

Grid<string>@ symbolsOf(nav::Terrain@ terrain) {
    Grid<string> symbols(terrain.width, terrain.height);
    for (int node = 0; node < terrain.width * terrain.height; node++) {
        Cell cell = terrain.cellOf(node);
        symbols[cell] = !terrain.isOpen(cell) ? "#" : terrain.cost(cell) == 1 ? "." : "" + int(terrain.cost(cell));
    }
    return symbols;
}

// Maps of one size, side by side under their titles.
string panels(const array<Grid<string>@>&in maps, const array<string>&in titles) {
    int width = max(maps[0].width, 11) + 3;
    string lines;
    for (int y = -1; y < maps[0].height; y++) {
        string line;
        for (int i = 0; i < maps.length(); i++) {
            line += " ".repeated(max(0, i * width - line.length()));
            if (y < 0) line += titles[i];
            for (int x = 0; y >= 0 && x < maps[i].width; x++) line += maps[i][x, y];
        }
        lines += line + "\n";
    }
    return lines + terrainKey;
}

class GridProblem : Problem {
    nav::Terrain@ terrain;

    GridProblem(nav::Terrain@ terrain, Cell from, Cell to) {
        @this.terrain = terrain;
        pose(terrain.toGraph(), terrain.nodeAt(from), terrain.nodeAt(to));
        for (int node = 0; node < graph.nodeCount; node++) estimates[node] = graph.lowerBound(node, goal);
    }

    string nameOf(int node) const override {
        return "" + terrain.cellOf(node);
    }

    Board@ board(bool withEstimates) override {
        return GridBoard(terrain);
    }

    string picture(bool withEstimates) const override {
        return panels({marked(array<int>(), "")}, {"from S to G"});
    }

    string comparison(const array<int>&in yours, const array<int>&in right, bool withEstimates) const override {
        return panels({marked(array<int>(), ""), marked(yours, "*"), marked(right, "*")},
                      {"from S to G", "your path", "a best path"});
    }

    string workPicture(const array<int>&in expanded, const array<int>&in needless, bool withEstimates) const override {
        Grid<string>@ work = marked(expanded, "o");
        mark(work, needless, "!");
        return panels({marked(array<int>(), ""), work}, {"from S to G", "o expanded, ! needlessly"});
    }

    Grid<string>@ marked(const array<int>&in nodes, const string&in symbol) const {
        Grid<string>@ symbols = symbolsOf(terrain);
        mark(symbols, nodes, symbol);
        symbols[terrain.cellOf(goal)] = "G";
        symbols[terrain.cellOf(start)] = "S";
        return symbols;
    }

    private void mark(Grid<string>@ symbols, const array<int>&in nodes, const string&in symbol) const {
        for (int i = 0; i < min(nodes.length(), 100 * graph.nodeCount); i++) {
            if (isNode(nodes[i])) symbols[terrain.cellOf(nodes[i])] = symbol;
        }
    }
}

// From rows in the symbols of terrainKey. Any letter is open ground.
nav::Terrain@ drawnTerrain(const array<string>&in rows) {
    nav::Terrain terrain(rows[0].length(), rows.length());
    for (int y = 0; y < terrain.height; y++) {
        for (int x = 0; x < terrain.width; x++) {
            string symbol = rows[y][x];
            if (symbol == "#") terrain.setCost(Cell(x, y), INF);
            if (text::isNumber(symbol)) terrain.setCost(Cell(x, y), text::toNumber(symbol));
        }
    }
    return terrain;
}

// From S to G.
GridProblem@ drawnGrid(const array<string>&in rows) {
    nav::Terrain@ terrain = drawnTerrain(rows);
    string cells = text::join(rows, "");
    return GridProblem(terrain, terrain.cellOf(cells.findFirst("S")), terrain.cellOf(cells.findFirst("G")));
}

Cell randomCell(nav::Terrain@ terrain) {
    return terrain.cellOf(random::below(terrain.width * terrain.height));
}

Cell randomOpenCell(nav::Terrain@ terrain) {
    Cell cell = randomCell(terrain);
    while (!terrain.isOpen(cell)) cell = randomCell(terrain);
    return cell;
}

void paint(nav::Terrain@ terrain, Cell corner, int width, int height, double cost) {
    for (int y = corner.y; y < min(corner.y + height, terrain.height); y++) {
        for (int x = corner.x; x < min(corner.x + width, terrain.width); x++) terrain.setCost(Cell(x, y), cost);
    }
}

// Straight walls, and patches of slow ground if it is weighted. Its centre is always open.
nav::Terrain@ randomTerrain(int size, bool isWeighted) {
    int width = max(size, 6);
    nav::Terrain terrain(width, width * 2 / 3);
    int area = terrain.width * terrain.height;
    for (int left = isWeighted ? 1 + area / 24 : 0; left > 0; left--) {
        paint(terrain, randomCell(terrain), random::between(2, 5), random::between(2, 5), random::between(2, 6));
    }
    for (int left = 1 + area / 25; left > 0; left--) {
        int length = random::between(2, 2 + width / 4);
        bool isAcross = random::chance(0.5);
        paint(terrain, randomCell(terrain), isAcross ? length : 1, isAcross ? 1 : length, INF);
    }
    terrain.setCost(Cell(terrain.width / 2, terrain.height / 2), 1);
    return terrain;
}

// The start and the goal are at least a third of the map apart.
GridProblem@ randomGrid(int size, bool isWeighted, bool isReachable = true) {
    GridProblem@ problem;
    while (problem is null || isFinite(problem.best) != isReachable) {
        nav::Terrain@ terrain = randomTerrain(size, isWeighted);
        Cell from = randomOpenCell(terrain);
        Cell to = randomOpenCell(terrain);
        if (abs(from.x - to.x) < terrain.width / 3) continue;
        if (!isReachable) paint(terrain, Cell((from.x + to.x) / 2, 0), 1, terrain.height, INF);
        @problem = GridProblem(terrain, from, to);
    }
    return problem;
}
