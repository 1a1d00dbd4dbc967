#include "sim/shape_fields.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::sim {
namespace {

constexpr double smallestSize = 0.01;
constexpr std::size_t mostCorners = 1000;

Polygon readPoints(const mission::Field& field) {
    constexpr std::string_view expected = "three or more corners, such as \"0 0  4 0  2 3\"";
    const std::vector<double> numbers = asNumbers(field, expected);
    if (numbers.size() < 6 || numbers.size() % 2 != 0) refuse(field, expected);
    if (numbers.size() > 2 * mostCorners) refuse(field, fmt::format("at most {} corners", withCommas(mostCorners)));
    Polygon corners;
    for (std::size_t i = 0; i < numbers.size(); i += 2) corners.push_back({numbers[i], numbers[i + 1]});
    return corners;
}

/// A corner and three edges in space. From above, the two edges that span the most ground give the outline.
Polygon readPolyhedron(const mission::Field& field) {
    constexpr std::string_view expected = "twelve numbers: a corner and three edges";
    const std::vector<double> numbers = asNumbers(field, expected);
    if (numbers.size() != 12) refuse(field, expected);
    const auto vectorAt = [&](std::size_t index) { return Vec2{numbers[3 * index], numbers[3 * index + 1]}; };
    const Vec2 corner = vectorAt(0);
    Polygon widest;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        const Vec2 first = vectorAt(1 + edge);
        const Vec2 second = vectorAt(1 + (edge + 1) % 3);
        const Polygon face{corner, corner + first, corner + first + second, corner + second};
        if (widest.empty() || std::abs(signedArea(face)) > std::abs(signedArea(widest))) widest = face;
    }
    return widest;
}

Vec2 readScale(const Fields& fields) {
    const Vec2 scale = fields.vector("scale", {1, 1});
    if (std::min(scale.x, scale.y) < smallestSize) {
        refuse(*fields.find("scale"), fmt::format("at least {:g} each way", smallestSize));
    }
    return scale;
}

Shape scaledPolygon(Polygon corners, Vec2 scale, const mission::Field& source) {
    for (Vec2& corner : corners) corner = checked({corner.x * scale.x, corner.y * scale.y}, "a corner");
    corners = tidied(corners);
    if (!isSimple(corners)) refuse(source, "an outline that encloses an area and never touches itself");
    if (signedArea(corners) < smallestSize * smallestSize) refuse(source, "at least a square centimetre in area");
    return {.corners = std::move(corners)};
}

} // namespace

double readAngle(const Fields& fields) {
    if (const mission::Field* angle = fields.find("angle")) return wrapAngle(asNumber(*angle));
    const mission::Field* rotation = fields.find("rotation");
    if (!rotation) return 0;

    constexpr std::string_view expected = "an axis and degrees, such as \"0 0 1 90\"";
    const std::vector<double> numbers = asNumbers(*rotation, expected);
    if (numbers.size() != 4) refuse(*rotation, expected, "for a turn in radians, set 'angle' instead");
    const double length = std::hypot(numbers[0], numbers[1], numbers[2]);
    if (length == 0) return 0;
    const double x = numbers[0] / length;
    const double y = numbers[1] / length;
    const double z = numbers[2] / length;
    // Where Rodrigues' formula takes the x axis. Torque turns clockwise.
    const Vec2 turn = Vec2::fromAngle(-numbers[3] * pi / 180);
    return Vec2{turn.x + x * x * (1 - turn.x), z * turn.y + x * y * (1 - turn.x)}.angle();
}

Shape readShape(const Fields& fields, double defaultRadius) {
    const mission::Field* points = fields.find("points");
    const mission::Field* polyhedron = fields.find("polyhedron");
    const bool looksRound = fields.find("radius") || defaultRadius > 0;
    const std::string kind = lowercase(fields.text("shape", points ? "polygon" : looksRound ? "circle" : "box"));
    const Vec2 scale = readScale(fields);

    if (kind == "box") {
        return polyhedron ? scaledPolygon(readPolyhedron(*polyhedron), scale, *polyhedron)
                          : Shape{.corners = boxPolygon(scale)};
    }
    if (kind == "circle") {
        if (scale.x != scale.y) refuse(*fields.find("scale"), "the same both ways for a circle");
        const double radius = fields.number("radius", defaultRadius > 0 ? defaultRadius : 0.5, smallestSize, 1e4);
        return {.radius = std::clamp(radius * scale.x, smallestSize, farthestCoordinate)};
    }
    if (kind == "polygon" && points) return scaledPolygon(readPoints(*points), scale, *points);

    const mission::Field& shape = *fields.find("shape");
    if (kind == "polygon") throw InputError(shape.origin.diagnose("a polygon needs the field 'points'"));
    refuse(shape, "box, circle or polygon", didYouMean(kind, {"box", "circle", "polygon"}));
}

} // namespace fulcrum::sim
