// Draws a terrain, and says where its cells are. A cell is one metre square.

#include "map.as"

const draw::Color grassColor = draw::white;
const draw::Color forestColor = draw::white.mixed(draw::green, 0.3);
const draw::Color waterColor = draw::white.mixed(draw::sky, 0.7);
const draw::Color wallColor = draw::slate;

// From the bottom up.
enum Depth { groundDepth = 1, searchDepth, sceneryDepth, pathDepth }

class MapView {
    nav::Terrain@ terrain;
    Vec2 topLeft;
    private string name;

    // Views with different names and corners can be shown at once.
    MapView(nav::Terrain@ shown, const string&in layerName = "map", const Vec2&in corner = Vec2()) {
        @terrain = shown;
        name = layerName;
        topLeft = corner;
    }

    Vec2 bottomRight() const {
        return topLeft + Vec2(terrain.width, -terrain.height);
    }

    Vec2 centerOf(int node) const {
        const Cell cell = terrain.cellOf(node);
        return topLeft + Vec2(cell.x + 0.5, -cell.y - 0.5);
    }

    Cell cellAt(const Vec2&in point) const {
        return Cell(int(floor(point.x - topLeft.x)), int(floor(topLeft.y - point.y)));
    }

    // In metres: about the same on the screen whatever the size of the map.
    double markerRadius() const {
        return max(terrain.width * 0.6, terrain.height * 1.0) / 48;
    }

    void beginLayer(Depth depth) const {
        draw::beginLayer(name + " " + int(depth), depth);
    }

    void drawTerrain() const {
        Grid<draw::Color> colors(terrain.width, terrain.height);
        beginLayer(sceneryDepth);
        for (int node = 0; node < terrain.width * terrain.height; node++) {
            const Cell cell = terrain.cellOf(node);
            const double cost = terrain.cost(cell);
            colors[cell] = colorFor(cost);
            // Symbols go above the search's tint, so the ground can still be read, and without telling hues apart.
            if (cost == forestCost) drawTree(centerOf(node));
            if (cost == waterCost) drawRipple(centerOf(node));
        }
        draw::box(lerp(topLeft, bottomRight(), 0.5), Vec2(terrain.width, terrain.height), draw::none, wallColor);
        beginLayer(groundDepth);
        draw::cells(colors, topLeft);
        draw::endLayer();
    }

    private draw::Color colorFor(double cost) const {
        if (cost == forestCost) return forestColor;
        if (cost == waterCost) return waterColor;
        return isFinite(cost) ? grassColor : wallColor;
    }

    private void drawTree(const Vec2&in at) const {
        draw::polygon({at + Vec2(-0.26, -0.27), at + Vec2(0.26, -0.27), at + Vec2(0, 0.33)},
                      draw::green.mixed(draw::ink, 0.2).faded(0.8));
    }

    private void drawRipple(const Vec2&in at) const {
        draw::path({at + Vec2(-0.3, -0.07), at + Vec2(-0.1, 0.07), at + Vec2(0.1, -0.07), at + Vec2(0.3, 0.07)},
                   draw::blue.faded(0.8), 1.5);
    }
}
