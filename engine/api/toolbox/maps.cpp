// The maps of points and lines, tilings and octrees.

#include "ai/maps/line_maps.hpp"
#include "ai/maps/octree.hpp"
#include "ai/terrain.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"
#include "mission/mesh_map.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using ai::Tiling;
using script::Array;
using script::chargeItems;
using script::TypeBinder;
using V = const Vec2&;

template <class Kind, class... Arguments>
MapHandle* makeMap(Arguments&&... arguments) {
    auto map = std::make_shared<Kind>(std::forward<Arguments>(arguments)...);
    payFor(*map);
    return new MapHandle(std::move(map));
}

MapHandle* waypointMap(const WallsHandle* walls, const Array& points, double reach) {
    chargeItems(points.items.size() * points.items.size(), 8);
    ai::Network network =
        ai::waypointNetwork(wallsIn(walls), pointsIn(points), ai::requireWithin(reach, 0, HUGE_VAL, "the reach"));
    return makeMap<ai::Roadmap>(walls->thing, std::move(network));
}

void bindLineMaps(script::Catalog& catalog) {
    catalog.function(
        "Map@+ waypointMap(const geo::Walls@+ walls, const array<Vec2>&in points, double reach = INF)",
        "Joins each two that see each other and are within reach. A route gets on and off at the nearest in sight.",
        waypointMap);
    catalog.function(
        "Map@+ roadmap(const geo::Walls@+ walls, const Network@+ network)",
        "The same, for a copy of any network, such as geo::voronoiRoadmap's. Its edges are taken on trust.",
        [](const WallsHandle* walls, const Handle<ai::Network>* network) {
            script::chargeBytes(thingIn(network, "the network").edgeCount() * sizeof(ai::Edge));
            chargeItems(network->thing.nodeCount());
            return makeMap<ai::Roadmap>(thingIn(walls, "the walls"), network->thing);
        });
    catalog.function("Map@+ visibilityMap(const geo::Walls@+ walls)",
                     "Its routes are the very shortest. A corner's edges are found when a search first needs them.",
                     [](const WallsHandle* walls) {
                         chargeItems(wallsIn(walls).all().size());
                         return makeMap<ai::VisibilityMap>(walls->thing);
                     });

    using Trip = const Handle<mission::Trip>&;
    TypeBinder trip = bindHandleType(catalog, "Trip", "One line of a file of queries between points.");
    trip.method("Vec2 get_start() const property", "Where it starts.", [](Trip self) { return self.thing.start; });
    trip.method("Vec2 get_goal() const property", "Where it ends.", [](Trip self) { return self.thing.goal; });
    trip.method("double get_length() const property", "As published.", [](Trip self) { return self.thing.length; });
    catalog.function("array<Trip@>@ loadTrips(const string&in path)",
                     "From a .scen file, or a table with the columns start_x, start_y, goal_x, goal_y and length.",
                     [](const std::string& path) {
                         return handlesTo(
                             parseFile(path, [&](const std::string& text) { return mission::parseTrips(text, path); }));
                     });
}

MapHandle* tilingOf(const Handle<ai::Terrain>* source, V topLeft, double side) {
    const ai::Terrain& terrain = thingIn(source, "the terrain");
    const Vec2 size =
        Vec2{1.0 * terrain.width(), -1.0 * terrain.height()} * ai::requireWithin(side, 0.01, 1e5, "a cell's side");
    Tiling tiling(Tiling::Shape::Squares, roomBetween(topLeft, topLeft + size), side);
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x)
            tiling.setCost((terrain.height() - 1 - y) * tiling.size().x + x, terrain.cost({x, y}));
    }
    return makeMap<Tiling>(std::move(tiling));
}

void bindTiling(script::Catalog& catalog) {
    TypeBinder shape = catalog.enumeration("CellShape", "The cells of a Tiling.");
    shape.value("squares", "With eight neighbours. A diagonal step needs both cells beside it open.",
                static_cast<int>(Tiling::Shape::Squares));
    shape.value("hexagons", "With six.", static_cast<int>(Tiling::Shape::Hexagons));
    shape.value("triangles", "With three.", static_cast<int>(Tiling::Shape::Triangles));

    TypeBinder type =
        bindMapType(catalog, "Tiling",
                    "A grid whose costs can change. Each cell is a node, numbered row by row from the bottom left.");
    type.factory("Tiling@+ f(CellShape shape, const Vec2&in corner, const Vec2&in opposite, double side)",
                 "It covers the rectangle, all open at cost 1. `side` is the length of a cell's edges.",
                 [](int kind, V corner, V opposite, double side) {
                     ai::requireWithin(kind, 0, 2, "the shape");
                     return makeMap<Tiling>(static_cast<Tiling::Shape>(kind), roomBetween(corner, opposite), side);
                 });
    type.factory("Tiling@+ f(const Terrain@+ terrain, const Vec2&in topLeft, double side)",
                 "Squares with its costs, such as a TileLayer's.", tilingOf);
    type.method("int get_columns() const property", "How many cells are in a row.",
                [](const MapHandle* self) { return tilingIn(self)->size().x; });
    type.method("int get_rows() const property", "How many rows.",
                [](const MapHandle* self) { return tilingIn(self)->size().y; });
    type.method("void setCost(int cell, double cost)",
                "For each metre of a step into it. It is positive; INF makes a wall.",
                [](MapHandle* self, int cell, double cost) { tilingIn(self)->setCost(cell, cost); });
    type.method("void paint(const array<Vec2>&in polygon, double cost)",
                "Sets it for each cell whose centre is inside.",
                [](MapHandle* self, const Array& polygon, double cost) {
                    chargeItems(self->thing->cellCount() * polygon.items.size(), 8);
                    tilingIn(self)->paint(polygonIn(polygon), cost);
                });
    type.method("void block(const geo::Walls@+ walls)", "Makes a wall of each cell that is not wholly open ground.",
                [](MapHandle* self, const WallsHandle* walls) {
                    tilingIn(self)->block(wallsIn(walls));
                    payFor(*self->thing);
                });
}

MapHandle* octreeOf(const Array& obstacles, const Array& heights, V corner, V opposite, double ceiling, double finest,
                    double radius) {
    const std::vector<Polygon> outlines = simplePolygonsIn(obstacles);
    const std::vector<Vec2> spans = pointsIn(heights);
    if (spans.size() != outlines.size())
        throw InputError(fmt::format("there are {} obstacles but {} pairs of heights", outlines.size(), spans.size()));
    std::vector<ai::Prism> prisms;
    for (std::size_t i = 0; i < outlines.size(); ++i) {
        if (spans[i].x >= spans[i].y)
            throw InputError(fmt::format("obstacle {} has its top at or under its bottom", i));
        chargeItems(100);
        prisms.push_back({checkedRadius(radius) > 0 ? ai::grown(outlines[i], radius) : outlines[i], spans[i].x - radius,
                          spans[i].y + radius});
    }
    return makeMap<ai::Octree>(roomBetween(corner, opposite), ceiling, prisms, finest);
}

} // namespace

void bindMaps(script::Catalog& catalog) {
    catalog.begin("maps", "nav");
    bindLineMaps(catalog);
    bindTiling(catalog);
    catalog.function(
        "Map@+ octree(const array<array<Vec2>>&in obstacles, const array<Vec2>&in heights, const Vec2&in corner, "
        "const Vec2&in opposite, double ceiling, double finest = 0.5, double radius = 0)",
        "For fliers: the air over a room, in boxes that are as small as `finest` only at an obstacle's surface. Each "
        "obstacle has a Vec2(bottom, top) in `heights`, and grows by the radius. Each box is a cell and a node.",
        octreeOf);
}

} // namespace fulcrum::api
