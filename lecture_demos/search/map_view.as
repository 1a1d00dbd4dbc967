// Draws a terrain, and says where its cells are. A cell is one metre square.

#include "map.as"

const draw::Color grassColor = draw::white;
const draw::Color forestColor = draw::white.mixed(draw::green, 0.3);
const draw::Color waterColor = draw::white.mixed(draw::sky, 0.7);
const draw::Color wallColor = draw::slate;

// From the bottom up.
enum Depth { groundDepth = 1, searchDepth, sceneryDepth, pathDepth }

// From the map's top left corner.
Vec2 middleOf(const Cell&in cell) {
    return Vec2(cell.x + 0.5, -cell.y - 0.5);
}

// The metres to a pixel at which a terrain just fits a frame of that many pixels.
double scaleToFit(const nav::Terrain@ terrain, const Vec2&in frame) {
    return max(terrain.width / frame.x, terrain.height / frame.y);
}

// How a terrain looks, worked out once for all of its views.
class Scenery {
    Grid<draw::Color>@ colors;
    array<Vec2> trees;
    array<Vec2> ripples;

    Scenery(const nav::Terrain@ terrain) {
        @colors = Grid<draw::Color>(terrain.width, terrain.height);
        for (int node = 0; node < terrain.width * terrain.height; node++) {
            const Cell cell = terrain.cellOf(node);
            const double cost = terrain.cost(cell);
            colors[cell] = colorFor(cost);
            if (cost == forestCost) trees.insertLast(middleOf(cell));
            if (cost == waterCost) ripples.insertLast(middleOf(cell));
        }
    }

    private draw::Color colorFor(double cost) const {
        if (cost == forestCost) return forestColor;
        if (cost == waterCost) return waterColor;
        return isFinite(cost) ? grassColor : wallColor;
    }
}

class MapView {
    nav::Terrain@ terrain;
    Vec2 topLeft;
    double pixel; // In metres, while the camera frames the scene.
    bool isSmall; // One of several, with no room for words on it.
    private string name;

    // Views with different names and corners can be shown at once.
    MapView(nav::Terrain@ shown, const string&in layerName, const Vec2&in corner, double metresPerPixel) {
        @terrain = shown;
        name = layerName;
        topLeft = corner;
        pixel = metresPerPixel;
    }

    Vec2 bottomRight() const {
        return topLeft + Vec2(terrain.width, -terrain.height);
    }

    Vec2 centerOf(int node) const {
        return topLeft + middleOf(terrain.cellOf(node));
    }

    Cell cellAt(const Vec2&in point) const {
        return Cell(int(floor(point.x - topLeft.x)), int(floor(topLeft.y - point.y)));
    }

    // In metres: about the same on the screen whatever the size of the map.
    double markerRadius() const {
        return 10 * pixel;
    }

    void beginLayer(Depth depth) const {
        draw::beginLayer(name + " " + int(depth), depth);
    }

    void erase() const {
        for (int depth = groundDepth; depth <= pathDepth; depth++) beginLayer(Depth(depth));
        draw::endLayer();
    }

    void drawTerrain(const Scenery@ scenery) const {
        beginLayer(groundDepth);
        draw::cells(scenery.colors, topLeft);
        // Symbols go above the search's tint, so the ground can still be read, and without telling hues apart.
        beginLayer(sceneryDepth);
        const double leastPixelsForSymbol = 4;
        if (1 / pixel >= leastPixelsForSymbol) {
            for (int i = 0; i < scenery.trees.length(); i++) drawTree(topLeft + scenery.trees[i]);
            for (int i = 0; i < scenery.ripples.length(); i++) drawRipple(topLeft + scenery.ripples[i]);
        }
        draw::box(lerp(topLeft, bottomRight(), 0.5), Vec2(terrain.width, terrain.height), draw::none, wallColor);
        draw::endLayer();
    }

    private void drawTree(const Vec2&in at) const {
        draw::polygon({at + Vec2(-0.26, -0.27), at + Vec2(0.26, -0.27), at + Vec2(0, 0.33)},
                      draw::green.mixed(draw::ink, 0.2).faded(0.8));
    }

    private void drawRipple(const Vec2&in at) const {
        draw::path({at + Vec2(-0.3, -0.07), at + Vec2(-0.1, 0.07), at + Vec2(0.1, -0.07), at + Vec2(0.3, 0.07)},
                   draw::blue.faded(0.8), isSmall ? 1.0 : 1.5);
    }
}
