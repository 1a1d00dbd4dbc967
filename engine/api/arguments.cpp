#include "api/arguments.hpp"

#include "mission/fields.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::Array;

constexpr std::size_t mostCorners = 10'000;

void requireSimple(const Polygon& polygon, std::string_view what) {
    script::chargeItems(polygon.size() * polygon.size(), 16);
    if (isSimple(tidied(polygon))) return;
    throw InputError(fmt::format("{} has no inside, or crosses itself", what),
                     fmt::format("its first corner is ({:g}, {:g})", polygon[0].x, polygon[0].y));
}

} // namespace

Vec2 checkedPoint(Vec2 point) {
    return mission::checked(point, "a point");
}

double checkedRadius(double radius) {
    if (radius >= 0 && radius <= 1000) return radius;
    throw InputError(fmt::format("the radius is {:g}; it must be from 0 to 1,000", radius));
}

std::vector<Vec2> pointsIn(const Array& points) {
    if (points.items.size() > mostCorners) throw InputError("there are more than 10,000 points");
    std::vector<Vec2> values = points.toVector<Vec2>();
    for (const Vec2 point : values) checkedPoint(point);
    return values;
}

Polygon polygonIn(const Array& corners) {
    if (corners.items.size() < 3) throw InputError("a polygon needs at least three corners");
    return pointsIn(corners);
}

Polygon simplePolygonIn(const Array& corners, std::string_view what) {
    Polygon polygon = polygonIn(corners);
    requireSimple(polygon, what);
    return polygon;
}

std::vector<Polygon> obstaclesIn(const Array& polygons, int power, std::size_t extraPoints) {
    std::vector<Polygon> obstacles;
    std::size_t corners = extraPoints;
    for (std::size_t index = 0; index < polygons.items.size(); ++index) {
        obstacles.push_back(polygonIn(*static_cast<const Array*>(polygons.items.at(index))));
        corners += obstacles.back().size();
        if (corners > mostCorners) throw InputError("the obstacles have more than 10,000 corners");
    }
    script::chargeItems(static_cast<std::size_t>(std::pow(corners, power)), 8);
    return obstacles;
}

std::vector<Polygon> simplePolygonsIn(const Array& polygons) {
    std::vector<Polygon> all = obstaclesIn(polygons, 1);
    for (std::size_t index = 0; index < all.size(); ++index)
        requireSimple(all[index], fmt::format("polygon {}", index));
    return all;
}

Bounds roomBetween(Vec2 corner, Vec2 opposite) {
    Bounds room;
    room.include(checkedPoint(corner));
    room.include(checkedPoint(opposite));
    if (std::min(room.size().x, room.size().y) < 0.01) throw InputError("the room has no inside");
    return room;
}

} // namespace fulcrum::api
