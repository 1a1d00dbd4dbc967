#include "ai/terrain.hpp"
#include "api/handles.hpp"
#include "api/topics.hpp"
#include "script/host.hpp"
#include "sim/tile_layer.hpp"
#include "sim/world.hpp"

namespace fulcrum::api {
namespace {

using sim::TileLayer;

Vec2 centerOfCell(const TileLayer& layer, const Cell& cell) {
    const Vec2 size = alive(layer).appearance().tiles.size;
    return layer.position() + Vec2{(cell.x + 0.5) * size.x, -(cell.y + 0.5) * size.y};
}

Cell cellOfPoint(const TileLayer& layer, const Vec2& point) {
    const Vec2 size = alive(layer).appearance().tiles.size;
    const Vec2 offset = mission::checked(point, "the point") - layer.position();
    return {static_cast<int>(std::floor(offset.x / size.x)), static_cast<int>(std::floor(-offset.y / size.y))};
}

Handle<ai::Terrain>* terrainOf(const TileLayer& layer) {
    const Tiles& tiles = alive(layer).appearance().tiles;
    std::vector<const TileLayer*> layers;
    for (const auto& [id, object] : layer.world().objects()) {
        if (const auto* each = dynamic_cast<const TileLayer*>(object.get())) layers.push_back(each);
    }
    script::chargeItems(layer.world().objects().size() + layers.size() * tiles.cells.size(), 4);
    ai::Terrain terrain(tiles.columns, tiles.rows());
    for (int node = 0; node < terrain.nodeCount(); ++node) {
        const Cell cell = terrain.cellOf(node);
        double cost = 0;
        for (const TileLayer* each : layers) cost = std::fmax(cost, each->costAt(centerOfCell(layer, cell)));
        if (cost > 0) terrain.setCost(cell, cost);
    }
    return new Handle(std::move(terrain));
}

} // namespace

void bindTiles(script::Catalog& catalog) {
    catalog.begin("world");
    script::TypeBinder type = catalog.extend("TileLayer");
    type.method("string tileAt(const Vec2&in point) const", "The symbol there; a space where there is no tile.",
                [](const TileLayer& self, const Vec2& point) {
                    return std::string(1, alive(self).appearance().tiles.symbolAt(point - self.position()));
                });
    catalog.begin("nav-edit");
    type.method("Cell cellAt(const Vec2&in point) const", "Its column and row, which may be outside the layer.",
                cellOfPoint);
    type.method("Vec2 centerOf(const Cell&in cell) const", "The middle of that cell, in the world.", centerOfCell);
    type.method("nav::Terrain@+ toTerrain() const",
                "A navigation grid of its cells. Each has the greatest cost of any layer's tile there, and is a wall "
                "if one is solid.",
                terrainOf);
}

} // namespace fulcrum::api
