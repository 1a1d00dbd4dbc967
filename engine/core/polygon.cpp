#include "core/polygon.hpp"

#include <algorithm>

namespace fulcrum {
namespace {

/// Positive when a, b, c turn left.
double turn(Vec2 a, Vec2 b, Vec2 c) {
    return cross(b - a, c - a);
}

bool liesOn(Vec2 point, Vec2 a, Vec2 b) {
    return turn(a, b, point) == 0 && dot(a - point, b - point) <= 0;
}

bool segmentsTouch(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
    return liesOn(c, a, b) || liesOn(d, a, b) || liesOn(a, c, d) || liesOn(b, c, d);
}

Triangle cornerAt(const Polygon& polygon, std::size_t index) {
    const std::size_t count = polygon.size();
    return {polygon[(index + count - 1) % count], polygon[index], polygon[(index + 1) % count]};
}

bool isEar(const Polygon& polygon, const Triangle& corner) {
    if (turn(corner[0], corner[1], corner[2]) <= 0) return false;
    return std::ranges::none_of(polygon, [&](Vec2 point) {
        return std::ranges::find(corner, point) == corner.end() && turn(corner[0], corner[1], point) >= 0 &&
               turn(corner[1], corner[2], point) >= 0 && turn(corner[2], corner[0], point) >= 0;
    });
}

} // namespace

double signedArea(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) twice += turn(polygon[0], polygon[i - 1], polygon[i]);
    return twice / 2;
}

Polygon tidied(const Polygon& polygon) {
    Polygon distinct = polygon;
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    if (distinct.size() > 1 && distinct.front() == distinct.back()) distinct.pop_back();

    Polygon corners;
    for (std::size_t i = 0; i < distinct.size(); ++i) {
        const auto [before, here, after] = cornerAt(distinct, i);
        if (!liesOn(here, before, after)) corners.push_back(here);
    }
    if (signedArea(corners) < 0) std::ranges::reverse(corners);
    return corners;
}

bool isSimple(const Polygon& polygon) {
    const std::size_t count = polygon.size();
    if (count < 3 || signedArea(polygon) == 0) return false;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t end = i == 0 ? count - 1 : count;
        for (std::size_t j = i + 2; j < end; ++j) {
            if (segmentsTouch(polygon[i], polygon[i + 1], polygon[j], polygon[(j + 1) % count])) return false;
        }
    }
    return true;
}

bool isConvex(const Polygon& polygon) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const auto [before, here, after] = cornerAt(polygon, i);
        if (turn(before, here, after) < 0) return false;
    }
    return true;
}

std::vector<Triangle> triangulate(const Polygon& polygon) {
    Polygon rest = tidied(polygon);
    std::vector<Triangle> triangles;
    std::size_t index = 0;
    for (std::size_t triedSinceEar = 0; rest.size() >= 3 && triedSinceEar < rest.size();) {
        index %= rest.size();
        const Triangle corner = cornerAt(rest, index);
        if (isEar(rest, corner)) {
            triangles.push_back(corner);
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
            triedSinceEar = 0;
        } else {
            ++index;
            ++triedSinceEar;
        }
    }
    return triangles;
}

bool contains(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if (liesOn(point, a, b)) return true;
        if ((a.y > point.y) != (b.y > point.y) && (turn(a, b, point) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

Polygon boxPolygon(Vec2 size) {
    const Vec2 half = size / 2;
    return {{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
}

Polygon placed(Polygon polygon, Vec2 position, double angle) {
    for (Vec2& corner : polygon) corner = position + corner.rotated(angle);
    return polygon;
}

} // namespace fulcrum
