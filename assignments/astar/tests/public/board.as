// How a replay draws the nodes of a problem. A board's top left corner is the origin.

const draw::Color wallColor = draw::slate;
const draw::Color slowestColor = draw::white.mixed(draw::green, 0.55);
const double dearestCell = 6;

abstract class Board {
    Vec2 size;             // Metres.
    double nodeRadius;     // Metres.
    double pixelsPerMetre; // Roughly. The replay sets it, so that a board can leave out words that would not fit.
    int nodeCount;

    Vec2 placeOf(int node) const { return Vec2(); }

    // Under the paths. `tints` is by node.
    void drawNodes(const array<draw::Color>&in tints) const {}

    // Over the paths. `words` is by node, and replaces what the board would have written there.
    void drawWords(const Dictionary<int, string>&in words) const {}

    // A step of a path, whether or not it is an edge.
    void drawStep(int from, int to, const draw::Color&in color) const {
        draw::line(placeOf(from), placeOf(to), color, 5);
    }

    // The node that a search or a path has got to.
    void drawCursor(int node) const {
        drawRing(node, draw::ink, 2);
    }

    void drawEnd(int node, const string&in letter) const {
        draw::circle(placeOf(node), max(0.8 * nodeRadius, 11 / pixelsPerMetre), draw::ink, draw::white);
        draw::label(placeOf(node), letter, draw::white, 16);
    }

    void showLegend() const {}

    bool has(int node) const {
        return node >= 0 && node < nodeCount;
    }

    // In pixels.
    double ringRadius() const {
        return max(nodeRadius * pixelsPerMetre, 11.0) + 4;
    }

    void drawRing(int node, const draw::Color&in color, double width) const {
        draw::circle(placeOf(node), ringRadius() / pixelsPerMetre, draw::none, color, width);
    }
}

class GridBoard : Board {
    private nav::Terrain@ terrain;
    private Grid<draw::Color>@ ground;
    private bool hasWalls;
    private bool hasSlowGround;

    GridBoard(nav::Terrain@ terrain) {
        @this.terrain = terrain;
        size = Vec2(terrain.width, terrain.height);
        nodeRadius = 0.4;
        nodeCount = terrain.width * terrain.height;
        @ground = Grid<draw::Color>(terrain.width, terrain.height);
        for (int node = 0; node < nodeCount; node++) {
            Cell cell = terrain.cellOf(node);
            double cost = terrain.cost(cell);
            ground[cell] = isFinite(cost) ? draw::white.mixed(slowestColor, (cost - 1) / (dearestCell - 1)) : wallColor;
            hasWalls = hasWalls || !isFinite(cost);
            hasSlowGround = hasSlowGround || (isFinite(cost) && cost > 1);
        }
    }

    Vec2 placeOf(int node) const override {
        Cell cell = terrain.cellOf(node);
        return Vec2(cell.x + 0.5, -cell.y - 0.5);
    }

    void drawNodes(const array<draw::Color>&in tints) const override {
        Grid<draw::Color> washes(terrain.width, terrain.height);
        for (int node = 0; node < nodeCount; node++) washes[terrain.cellOf(node)] = tints[node].faded(0.72);
        draw::cells(ground);
        draw::cells(washes);
        draw::box(Vec2(size.x, -size.y) / 2, size, draw::none, wallColor);
    }

    void drawWords(const Dictionary<int, string>&in words) const override {
        for (int node = 0; node < nodeCount && pixelsPerMetre >= 20; node++) {
            double cost = terrain.cost(terrain.cellOf(node));
            if (words.contains(node) && pixelsPerMetre >= 40) {
                draw::label(placeOf(node), words[node], draw::ink, 16);
            } else if (isFinite(cost) && cost > 1) {
                draw::label(placeOf(node), "×" + cost, draw::slate, pixelsPerMetre >= 30 ? 16 : 12);
            }
        }
    }

    void showLegend() const override {
        if (hasSlowGround) draw::legend("Slow ground", slowestColor);
        if (hasWalls) draw::legend("Wall", wallColor);
    }
}
