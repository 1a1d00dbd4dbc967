#include "api/handles.hpp"
#include "api/topics.hpp"

#include "ai/obstacles.hpp"
#include "api/arguments.hpp"

namespace fulcrum::api {
namespace {

using script::Array;
using script::chargeItems;
using V = const Vec2&;

Handle<ai::Network>* roadmapFor(const Array& polygons, V corner, V opposite, double radius, double spacing) {
    const ai::Obstacles obstacles = obstaclesIn(polygons, 1);
    const Bounds room = roomBetween(corner, opposite);
    double length = 2 * (room.size().x + room.size().y);
    std::size_t edges = 4;
    for (const Polygon& polygon : obstacles) {
        for (std::size_t i = 0; i < polygon.size(); ++i)
            length += distance(polygon[i], polygon[(i + 1) % polygon.size()]);
        edges += polygon.size();
    }
    if (!(spacing > 0 && length / spacing <= 100'000))
        throw InputError("the spacing must give from 1 to 100,000 samples");
    chargeItems(static_cast<std::size_t>(length / spacing) * (edges + 100), 8);
    return new Handle(ai::voronoiRoadmap(obstacles, room, checkedRadius(radius), spacing));
}

void bindPolygons(script::Catalog& catalog) {
    catalog.function("double area(const array<Vec2>&in polygon)", "Positive when the corners run counter-clockwise.",
                     [](const Array& polygon) { return signedArea(polygonIn(polygon)); });
    catalog.function("bool isSimple(const array<Vec2>&in polygon)",
                     "Whether it has an inside, and its outline does not touch itself.", [](const Array& polygon) {
                         chargeItems(polygon.items.size() * polygon.items.size(), 16);
                         return isSimple(tidied(pointsIn(polygon)));
                     });
    catalog.function(
        "double signedDistance(const array<Vec2>&in polygon, const Vec2&in point)", "To its outline; negative inside.",
        [](const Array& polygon, V point) { return ai::signedDistance(polygonIn(polygon), checkedPoint(point)); });
    catalog.function("double clearance(const array<Vec2>&in polygon, const Vec2&in from, const Vec2&in to)",
                     "The least signedDistance along a segment; inside, to a hundredth of the stretch that is inside.",
                     [](const Array& polygon, V from, V to) {
                         chargeItems(polygon.items.size() * polygon.items.size(), 4);
                         return ai::clearance(polygonIn(polygon), checkedPoint(from), checkedPoint(to));
                     });
    catalog.function(
        "array<Vec2>@ grown(const array<Vec2>&in polygon, double radius)",
        "With each edge moved out that far, and sharp corners cut off square. A pocket that closes is filled.",
        [](const Array& polygon, double radius) {
            chargeItems(100 + polygon.items.size() * polygon.items.size(), 4);
            return Array::resultOf(ai::grown(polygonIn(polygon), checkedRadius(radius)));
        });
}

} // namespace

void bindGeometry(script::Catalog& catalog) {
    catalog.begin("geometry", "geo");
    bindPolygons(catalog);
    catalog.function(
        "bool isClear(const array<array<Vec2>>&in obstacles, const Vec2&in from, const Vec2&in to)",
        "Whether a segment stays out of them, to a micrometre. It may run along an edge or through a corner, "
        "but not along a seam with an obstacle on both sides.",
        [](const Array& obstacles, V from, V to) {
            return ai::isClear(obstaclesIn(obstacles, 1), checkedPoint(from), checkedPoint(to));
        });
    catalog.function(
        "nav::Network@+ visibilityGraph(const array<array<Vec2>>&in obstacles, const array<Vec2>&in points)",
        "Its nodes are the points, then each corner that is not inside an obstacle.",
        [](const Array& obstacles, const Array& points) {
            return new Handle(ai::visibilityGraph(obstaclesIn(obstacles, 3, points.items.size()), pointsIn(points)));
        });
    catalog.function(
        "array<Vec2>@ shortestPath(const array<array<Vec2>>&in obstacles, const Vec2&in start, const Vec2&in goal)",
        "With both ends; empty when there is no way.", [](const Array& obstacles, V start, V goal) {
            return Array::resultOf(
                ai::shortestPath(obstaclesIn(obstacles, 3), checkedPoint(start), checkedPoint(goal)));
        });
    catalog.function("nav::Network@+ voronoiRoadmap(const array<array<Vec2>>&in obstacles, const Vec2&in corner, "
                     "const Vec2&in opposite, double radius = 0, double spacing = 0.25)",
                     "The lines that keep farthest from the obstacles and from the walls of a rectangle, where that is "
                     "more than the radius. They come from points `spacing` apart along every edge.",
                     roadmapFor);
}

} // namespace fulcrum::api
