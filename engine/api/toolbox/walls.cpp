// geo::Walls: the level, as maps, steering, crowds and senses need it.

#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"
#include "mission/grid_map.hpp"
#include "mission/mesh_map.hpp"
#include "sim/body.hpp"
#include "sim/world.hpp"

#include "core/text.hpp"

namespace fulcrum::api {
namespace {

using script::Array;
using V = const Vec2&;

WallsHandle* handleTo(ai::Walls walls) {
    script::chargeItems(16 * walls.all().size());
    payFor(walls);
    return new WallsHandle(std::make_shared<const ai::Walls>(std::move(walls)));
}

/// Any edge may cross any other.
std::vector<Polygon> polygonsToMerge(const Array& polygons) {
    std::vector<Polygon> all = simplePolygonsIn(polygons);
    std::size_t corners = 0;
    for (const Polygon& polygon : all) corners += polygon.size();
    script::chargeItems(corners * corners, 256);
    return all;
}

WallsHandle* loadWalls(const std::string& path) {
    return handleTo(parseFile(path, [&](const std::string& text) {
        script::chargeItems(text.size(), 8);
        if (lowercase(trimmed(text).substr(0, 4)) != "mesh" && !lowercase(path).ends_with(".mesh")) {
            const mission::GridMap map = mission::parseGridMap(text, path);
            return ai::Walls::ofCells({map.width, map.height}, map.isOpen);
        }
        std::vector<ai::Wall> walls;
        for (const auto& [from, to] : mission::parseMeshWalls(text, path)) walls.push_back({from, to});
        return ai::Walls(std::move(walls));
    }));
}

/// The polygon holds the whole circle.
Polygon circleOutline(Vec2 center, double radius, int sides) {
    Polygon outline;
    for (int side = 0; side < sides; ++side)
        outline.push_back(center + Vec2::fromAngle(2 * pi * (side + 0.5) / sides) * (radius / std::cos(pi / sides)));
    return outline;
}

Polygon outlineOfObject(const sim::SimObject& object) {
    const Shape& shape = alive(object).appearance().shape;
    return shape.isCircle() ? circleOutline(object.position(), shape.radius, 12)
                            : placed(shape.corners, object.position(), object.angle());
}

Array* obstaclesOfWorld() {
    Array::Owned result = Array::makeResult();
    asITypeInfo* outlineType = result->type().GetSubType();
    for (const auto& [id, object] : Runtime::current().world().objects()) {
        script::chargeItems(1);
        const auto* shape = dynamic_cast<const sim::StaticShape*>(object.get());
        if (!shape || shape->isDeleted() || !shape->isSolid() || shape->mass() > 0) continue;
        const Array::Owned outline = Array::make<Array>(outlineType);
        for (const Vec2& corner : outlineOfObject(*shape)) outline->items.append(&corner);
        result->items.append(outline.get());
    }
    return result.release();
}

bool castRay(const WallsHandle& self, V from, V to, Vec2& point, Vec2& normal) {
    const auto hit = paid(*self.thing, self.thing->castRay(checkedPoint(from), checkedPoint(to)));
    point = hit ? hit->point : to;
    normal = hit ? hit->normal : Vec2{};
    return hit.has_value();
}

Array* endsOfWalls(const WallsHandle& self) {
    std::vector<Vec2> ends;
    for (const ai::Wall& wall : self.thing->all()) ends.insert(ends.end(), {wall.from, wall.to});
    return Array::resultOf(ends);
}

void bindWallQueries(script::TypeBinder type) {
    using Self = const WallsHandle&;
    type.method("Vec2 get_low() const property", "The bottom left of the open ground's bounds.",
                [](Self self) { return self.thing->bounds().low; });
    type.method("Vec2 get_high() const property", "The top right.",
                [](Self self) { return self.thing->bounds().high; });
    type.method("array<Vec2>@ ends() const", "Each wall's start and then its end. Open ground is on its left.",
                endsOfWalls);
    type.method("bool isOpen(const Vec2&in point) const", "Whether it is on open ground, or on a wall.",
                [](Self self, V point) { return paid(*self.thing, self.thing->isOpen(checkedPoint(point))); });
    type.method("bool isClear(const Vec2&in from, const Vec2&in to) const",
                "Whether the line stays on open ground. It may touch corners and run along walls, but not pass where "
                "two obstacles touch.",
                [](Self self, V from, V to) {
                    return paid(*self.thing, self.thing->isClear(checkedPoint(from), checkedPoint(to)));
                });
    type.method("bool castRay(const Vec2&in from, const Vec2&in to, Vec2&out point, Vec2&out normal) const",
                "Whether a wall faces the ray, and where the first does. If none does, the point is `to` and the "
                "normal is zero.",
                castRay);
    type.method("Vec2 nearest(const Vec2&in point) const", "The nearest point of any wall.",
                [](Self self, V point) { return paid(*self.thing, self.thing->nearest(checkedPoint(point))); });
}

} // namespace

void bindWalls(script::Catalog& catalog) {
    catalog.begin("walls", "geo");
    script::TypeBinder type =
        bindHandleType(catalog, "Walls", "The edge of the open ground of a level. It cannot change.");
    type.factory("Walls@+ f(const array<array<Vec2>>&in obstacles, const Vec2&in corner, const Vec2&in opposite, "
                 "double radius = 0)",
                 "Of a rectangular room and its obstacles, which may overlap. With a radius, of where the centre of "
                 "such a disc can go.",
                 [](const Array& obstacles, V corner, V opposite, double radius) {
                     return handleTo(ai::Walls::inRoom(polygonsToMerge(obstacles), roomBetween(corner, opposite),
                                                       checkedRadius(radius)));
                 });
    bindWallQueries(type);
    bindDraw(catalog, "walls", "geo", "Walls",
             "void draw(const draw::Color&in color = draw::slate, double width = 2) const", "As lines.",
             [](const WallsHandle& self, const Color& color, double width) {
                 for (const ai::Wall& wall : self.thing->all())
                     addFigure(draw::Line{{wall.from, wall.to}, color, width});
             });
    catalog.function("Walls@+ wallsAround(const array<array<Vec2>>&in floors)",
                     "Where the open ground is all that these cover.",
                     [](const Array& floors) { return handleTo(ai::Walls::around(polygonsToMerge(floors))); });
    catalog.function("Walls@+ loadWalls(const string&in path)",
                     "From a .mesh file, or a Moving AI .map, whose cell (x, y) covers x to x + 1 and y to y + 1.",
                     loadWalls);
    catalog.function("array<Vec2>@ rectangle(const Vec2&in corner, const Vec2&in opposite)",
                     "A rectangle's corners, counter-clockwise.", [](V corner, V opposite) {
                         return Array::resultOf(ai::outlineOf(roomBetween(corner, opposite)));
                     });
    catalog.function("array<Vec2>@ disc(const Vec2&in center, double radius, int sides = 12)",
                     "The corners of a regular polygon that just holds a circle.",
                     [](V center, double radius, int sides) {
                         ai::requireWithin(sides, 3, 1000, "the number of sides");
                         return Array::resultOf(circleOutline(checkedPoint(center), checkedRadius(radius), sides));
                     });

    catalog.begin("world", "sim");
    catalog.function("array<array<Vec2>>@ obstacles()",
                     "The outlines of the solid StaticShapes that have no mass, solid tiles included, in order of id.",
                     obstaclesOfWorld);
    catalog.function(
        "array<Vec2>@ outlineOf(const SimObject@+ object)", "Its shape, where it is. A circle gets 12 sides.",
        [](const sim::SimObject* object) { return Array::resultOf(outlineOfObject(alive(object, "the object"))); });
}

} // namespace fulcrum::api
