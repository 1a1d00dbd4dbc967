// The problems to solve: a generated landscape, or a map from a file.

// Per metre walked.
const double grassCost = 1;
const double forestCost = 3;
const double waterCost = 8;

// A terrain and two places on it. The graph is a copy: call rebuildGraph after changing the terrain.
class Problem {
    nav::Terrain@ terrain;
    nav::Graph@ graph;
    int start;
    int goal;

    Problem(nav::Terrain@ ground) {
        @terrain = ground;
        rebuildGraph();
    }

    void rebuildGraph() {
        @graph = terrain.toGraph();
    }

    void setEnds(const Cell&in from, const Cell&in to) {
        start = terrain.nodeAt(from);
        goal = terrain.nodeAt(to);
    }

    // INF when there is no path.
    double cheapestCost() const {
        nav::Search search(graph, start, goal);
        search.run();
        return search.costTo(goal);
    }

    // -1 when there is no path.
    int fewestSteps() const {
        nav::Search search(graph, start, goal, nav::breadthFirst);
        search.run();
        return search.pathTo(goal).length() - 1;
    }
}

// Random heights on a coarse lattice, blended smoothly in between: from 0 to 1.
class Noise {
    private Grid<double>@ heights;
    private double spacing;

    Noise(int width, int height, double cellsApart) {
        spacing = cellsApart;
        @heights = Grid<double>(int(width / spacing) + 2, int(height / spacing) + 2);
        for (int y = 0; y < heights.height; y++) {
            for (int x = 0; x < heights.width; x++) heights[x, y] = random::uniform();
        }
    }

    double at(const Cell&in cell) const {
        const int x = int(cell.x / spacing);
        const int y = int(cell.y / spacing);
        const double across = eased(cell.x / spacing - x);
        const double above = lerp(heights[x, y], heights[x + 1, y], across);
        const double below = lerp(heights[x, y + 1], heights[x + 1, y + 1], across);
        return lerp(above, below, eased(cell.y / spacing - y));
    }

    private double eased(double fraction) const {
        return fraction * fraction * (3 - 2 * fraction);
    }
}

// Woods and ruins, with a river between the start and a walled keep that holds the goal.
class Landscape {
    nav::Terrain@ terrain;
    Cell start;
    Cell goal;

    Landscape(int width) {
        const int height = width * 3 / 5;
        @terrain = nav::Terrain(width, height);
        start = Cell(width / 4, random::between(height * 2 / 5, height * 3 / 5));
        goal = Cell(width * 4 / 5, random::between(height * 2 / 5, height * 3 / 5));
        plantForest();
        digRiver();
        buildKeep();
        fill(start - Cell(1, 1), start + Cell(1, 1), grassCost);
        const int cellsPerAttempt = 12;
        for (int i = 0; i < width * height / cellsPerAttempt; i++) tryToBuildRuin();
    }

    private void plantForest() {
        const double treeLine = 0.6;
        Noise woods(terrain.width, terrain.height, 6);
        Noise fringes(terrain.width, terrain.height, 2.5);
        for (int node = 0; node < terrain.width * terrain.height; node++) {
            const Cell cell = terrain.cellOf(node);
            if (lerp(woods.at(cell), fringes.at(cell), 0.25) > treeLine) terrain.setCost(cell, forestCost);
        }
    }

    // Its bridges are off the straight line, so that the cheapest path is not the shortest.
    private void digRiver() {
        const int height = terrain.height;
        const int northBridge = random::between(height / 5, height / 3);
        const int southBridge = height - 1 - random::between(height / 5, height / 3);
        const double phase = random::uniform(0, 2 * PI);
        for (int y = 0; y < height; y++) {
            const int middle = int(terrain.width * (0.5 + 0.05 * sin(phase + 7.0 * y / height)));
            const bool isBridge = y == northBridge || y == southBridge;
            fill(Cell(middle - 2, y), Cell(middle + 1, y), isBridge ? grassCost : waterCost);
        }
    }

    // Its gates are in the north and south, so heading straight for the goal leads to a wall.
    private void buildKeep() {
        const Cell reach(terrain.width / 12, terrain.height / 7);
        fill(goal - reach, goal + reach, INF);
        fill(goal - reach + Cell(1, 1), goal + reach - Cell(1, 1), grassCost);
        fill(goal - Cell(1, reach.y), goal + Cell(0, reach.y), grassCost);
    }

    // Two walls that meet. They keep clear of water and of other walls, so they never cut the map in two.
    private void tryToBuildRuin() {
        const Cell low(random::below(terrain.width), random::below(terrain.height));
        const Cell high = low + Cell(random::between(2, 4), random::between(2, 6));
        const Cell margin(2, 2);
        if (!isVacant(low - margin, high + margin)) return;
        const int row = random::chance(0.5) ? low.y : high.y;
        fill(Cell(high.x, low.y), high, INF);
        fill(Cell(low.x, row), Cell(high.x, row), INF);
    }

    private bool isVacant(const Cell&in low, const Cell&in high) const {
        for (int y = low.y; y <= high.y; y++) {
            for (int x = low.x; x <= high.x; x++) {
                const Cell cell(x, y);
                if (!terrain.isOpen(cell) || terrain.cost(cell) == waterCost) return false;
                if (cell == start || cell == goal) return false;
            }
        }
        return true;
    }

    private void fill(const Cell&in low, const Cell&in high, double cost) {
        for (int y = low.y; y <= high.y; y++) {
            for (int x = low.x; x <= high.x; x++) terrain.setCost(Cell(x, y), cost);
        }
    }
}

Problem@ generateProblem(int width) {
    Landscape landscape(width);
    Problem problem(landscape.terrain);
    problem.setEnds(landscape.start, landscape.goal);
    return problem;
}

// A Moving AI map, with its ends far apart in its largest open region.
Problem@ loadProblem(const string&in mapFile) {
    Problem problem(nav::loadTerrain(mapFile));
    array<bool> isReached(problem.graph.nodeCount);
    array<int> largest;
    for (int node = 0; node < isReached.length(); node++) {
        if (isReached[node] || !problem.terrain.isOpen(problem.terrain.cellOf(node))) continue;
        array<int>@ region = nearestFirst(problem.graph, node);
        for (int i = 0; i < region.length(); i++) isReached[region[i]] = true;
        if (region.length() > largest.length()) largest = region;
    }
    if (largest.isEmpty()) param::refuse(mapFile + " has no open cell to start from");
    problem.start = largest.last();
    problem.goal = nearestFirst(problem.graph, problem.start).last();
    return problem;
}

array<int>@ nearestFirst(const nav::Graph@ graph, int from) {
    nav::Search flood(graph, from, -1, nav::breadthFirst);
    flood.run();
    return flood.expanded();
}
