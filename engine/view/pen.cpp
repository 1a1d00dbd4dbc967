#include "view/pen.hpp"

#include "client/bounds.hpp"
#include "core/polygon.hpp"

#include <algorithm>

namespace fulcrum::view {
namespace {

constexpr std::size_t batchVertices = 30'000;
/// Shapes that reach farther than this off the target are clipped before their coordinates become floats.
constexpr double guardBand = 4000;

Color cleared(Color color) {
    color.alpha = 0;
    return color;
}

/// Whether triangles fanned out from the first corner cover it once, as they do any convex polygon.
bool isFan(const Polyline& corners) {
    const Vec2 first = corners[1] - corners[0];
    const double sense = signedArea(corners);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const Vec2 spoke = corners[i] - corners[0];
        if (cross(corners[i - 1] - corners[0], spoke) * sense < 0 || cross(first, spoke) * sense < 0) return false;
    }
    return sense != 0;
}

} // namespace

Pen::Pen(sf::RenderTarget& target)
    : m_target(target), m_bounds{{0, 0},
                                 {static_cast<double>(target.getSize().x), static_cast<double>(target.getSize().y)}} {
    target.setView(sf::View(sf::FloatRect({0, 0}, toSfml(m_bounds.high))));
}

sf::RenderTarget& Pen::flush() {
    if (!m_vertices.empty()) m_target.draw(m_vertices.data(), m_vertices.size(), sf::Triangles);
    m_vertices.clear();
    return m_target;
}

void Pen::addTriangle(Vec2 a, Vec2 b, Vec2 c, Color color) {
    if (m_vertices.size() > batchVertices) flush();
    const sf::Color tint = toSfml(color);
    for (const Vec2 corner : {a, b, c}) m_vertices.emplace_back(toSfml(corner), tint);
}

void Pen::addBand(Vec2 from, Vec2 to, Color color, Vec2 otherFrom, Vec2 otherTo, Color otherColor) {
    if (m_vertices.size() > batchVertices) flush();
    const sf::Vertex a(toSfml(from), toSfml(color));
    const sf::Vertex b(toSfml(to), a.color);
    const sf::Vertex c(toSfml(otherTo), toSfml(otherColor));
    const sf::Vertex d(toSfml(otherFrom), c.color);
    m_vertices.insert(m_vertices.end(), {a, b, c, a, c, d});
}

void Pen::fillBox(const Bounds& box, Color color) {
    addBand(box.low, {box.high.x, box.low.y}, color, {box.low.x, box.high.y}, box.high, color);
}

void Pen::fill(const Polyline& corners, Color color) {
    if (color.alpha == 0 || corners.size() < 3 || !std::ranges::all_of(corners, isDrawable)) return;
    Bounds extent;
    for (const Vec2 corner : corners) extent.include(corner);
    if (!client::overlap(extent, client::grown(m_bounds, 1))) return;

    const Bounds safe = client::grown(m_bounds, guardBand);
    if (client::covers(safe, extent.low) && client::covers(safe, extent.high) && isFan(corners)) {
        for (std::size_t i = 2; i < corners.size(); ++i) addTriangle(corners[0], corners[i - 1], corners[i], color);
    } else {
        fillByRows(corners, extent, color);
    }
    featherEdges(corners, extent, color);
}

// Unlike cutting it into triangles, this copes with any polygon, and its work is bounded by the target's height.
void Pen::fillByRows(const Polyline& corners, const Bounds& extent, Color color) {
    const int firstRow = static_cast<int>(std::max(extent.low.y, 0.0));
    const int endRow = static_cast<int>(std::ceil(std::min(extent.high.y, m_bounds.high.y)));
    std::vector<double> crossings;
    for (int row = firstRow; row < endRow; ++row) {
        const double y = row + 0.5;
        crossings.clear();
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            if ((from.y > y) != (to.y > y)) {
                const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                crossings.push_back(std::round(std::clamp(x, 0.0, m_bounds.high.x)));
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2) {
            if (crossings[i - 1] < crossings[i]) fillBox({{crossings[i - 1], y - 0.5}, {crossings[i], y + 0.5}}, color);
        }
    }
}

// The fringe is all outside, so that no paper shows between two walls that touch. Level and upright edges are
// crisper without one, unless the shape is so thin that it might otherwise fall between pixels.
void Pen::featherEdges(const Polyline& corners, const Bounds& extent, Color color) {
    const bool isThin = std::min(extent.size().x, extent.size().y) < 2;
    const double outwards = signedArea(corners) < 0 ? 1 : -1;
    const Bounds near = client::grown(m_bounds, 2);
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        const bool isSlanted = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 0.01;
        if (const auto inside = isSlanted || isThin ? clipSegment(from, to, near) : std::nullopt) {
            const Vec2 a = lerp(from, to, inside->first);
            const Vec2 b = lerp(from, to, inside->second);
            const Vec2 normal = (to - from).normalized().perpendicular() * outwards;
            addBand(a, b, color, a + normal, b + normal, cleared(color));
        }
        from = to;
    }
}

const Polyline& Pen::unitCircle(double radius) {
    // A chord then strays less than a fifth of a pixel from the arc.
    const auto count = static_cast<std::size_t>(std::clamp(std::sqrt(radius) * 5, 8.0, 2048.0));
    if (m_unitCircles.size() <= count) m_unitCircles.resize(count + 1);
    Polyline& points = m_unitCircles[count];
    while (points.size() < count) {
        points.push_back(Vec2::fromAngle(2 * pi * static_cast<double>(points.size()) / static_cast<double>(count)));
    }
    return points;
}

void Pen::fillCircle(Vec2 center, double radius, Color color) {
    if (color.alpha == 0 || !(radius > 0) || !client::covers(client::grown(m_bounds, radius + 1), center)) return;
    if (radius > guardBand) {
        Polyline corners = unitCircle(radius);
        for (Vec2& corner : corners) corner = center + corner * radius;
        return fill(corners, color);
    }

    const double inner = std::max(radius - 0.5, 0.2); // However small, it stays a visible speck.
    const double outer = inner + 1;
    const Polyline& spokes = unitCircle(radius);
    Vec2 before = spokes.back();
    for (const Vec2 spoke : spokes) {
        const Vec2 from = center + before * inner;
        const Vec2 to = center + spoke * inner;
        addTriangle(center, from, to, color);
        addBand(from, to, color, center + before * outer, center + spoke * outer, cleared(color));
        before = spoke;
    }
}

void Pen::strokeCircle(Vec2 center, double radius, Color color, double width) {
    if (color.alpha == 0 || !(radius > 0) || !(width > 0)) return;
    width = std::min(width, widestLine);
    if (!client::covers(client::grown(m_bounds, radius + width + 1), center)) return;
    const Polyline& spokes = unitCircle(radius + width / 2);
    if (radius > guardBand) {
        Polyline corners = spokes;
        for (Vec2& corner : corners) corner = center + corner * radius;
        return strokeLoop(std::move(corners), color, width);
    }
    if (radius < width / 2) return fillCircle(center, radius + width / 2, color);

    for (const Vec2 spoke : spokes) m_ribs.push_back({center + spoke * radius, spoke, -spoke});
    m_ribs.push_back(m_ribs.front());
    skinRibs(color, width);
}

} // namespace fulcrum::view
