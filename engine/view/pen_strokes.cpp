#include "client/bounds.hpp"
#include "view/pen.hpp"

#include <algorithm>

// A line is one unbroken ribbon over a row of ribs, so a translucent one is no darker at its joins.
namespace fulcrum::view {
namespace {

/// Points nearer than this, in pixels, give no usable direction.
constexpr double leastStep = 0.05;

/// The angle between the ribs of a round end or join.
double roundingStep(double halfWidth) {
    return std::min(pi / 4, 1 / std::sqrt(halfWidth));
}

} // namespace

void Pen::stroke(const Polyline& points, Color color, double width) {
    if (color.alpha == 0 || !(width > 0)) return;
    width = std::min(width, widestLine);
    for (const Run& run : clipPolyline(points, client::grown(m_bounds, width + 1))) {
        strokeInside(run.points, color, width);
    }
}

void Pen::strokeDashed(const Polyline& points, Color color, double width) {
    if (color.alpha == 0 || !(width > 0)) return;
    width = std::min(width, widestLine);
    const double unit = std::max(width, 1.5);
    for (const Run& run : clipPolyline(points, client::grown(m_bounds, width + 1))) {
        for (const Polyline& dash : dashesOf(run, unit * 3, unit * 3.2)) strokeInside(dash, color, width);
    }
}

void Pen::strokeLoop(Polyline corners, Color color, double width) {
    if (corners.empty()) return;
    corners.push_back(corners.front());
    stroke(corners, color, width);
}

void Pen::strokeInside(const Polyline& points, Color color, double width) {
    Polyline path;
    path.reserve(points.size());
    for (const Vec2 point : points) {
        if (path.empty() || distance(path.back(), point) > leastStep) path.push_back(point);
    }
    const double halfWidth = width / 2;
    if (path.size() < 2) return fillCircle(path.front(), halfWidth, color);

    const std::size_t last = path.size() - 1;
    const bool isLoop = last > 2 && path.front() == path.back();
    if (isLoop) {
        addJoin(path[last - 1], path[0], path[1], halfWidth);
    } else {
        addCap(path[0], (path[1] - path[0]).normalized(), halfWidth, true);
    }
    for (std::size_t i = 1; i < last; ++i) addJoin(path[i - 1], path[i], path[i + 1], halfWidth);
    if (isLoop) {
        m_ribs.push_back(m_ribs.front());
    } else {
        addCap(path[last], (path[last] - path[last - 1]).normalized(), halfWidth, false);
    }
    skinRibs(color, width);
}

void Pen::addCap(Vec2 center, Vec2 direction, double halfWidth, bool isStart) {
    const Vec2 normal = direction.perpendicular();
    const int steps = halfWidth <= 1 ? 1 : static_cast<int>(std::ceil(pi / 2 / roundingStep(halfWidth)));
    for (int step = 0; step <= steps; ++step) {
        // From straight behind the start round to the sides, or from the sides round to straight ahead of the end.
        const Vec2 turn = Vec2::fromAngle(pi / 2 * (isStart ? step - steps : step) / steps);
        m_ribs.push_back({center, direction * turn.y + normal * turn.x, direction * turn.y - normal * turn.x});
    }
}

void Pen::addJoin(Vec2 before, Vec2 corner, Vec2 after, double halfWidth) {
    const Vec2 in = (corner - before).normalized();
    const Vec2 out = (after - corner).normalized();
    const double turn = std::atan2(cross(in, out), dot(in, out));
    const Vec2 miter = in.perpendicular().rotated(turn / 2) / std::cos(turn / 2);
    const int steps = static_cast<int>(std::ceil(std::abs(turn) / roundingStep(halfWidth)));
    if (steps <= 1) return m_ribs.push_back({corner, miter, -miter});

    // The inner edges meet at the miter, unless the turn is so sharp that it lies past the end of a segment.
    const double setback = (halfWidth + 0.5) * std::tan(std::abs(turn) / 2);
    const bool innerEdgesMeet = setback < std::min(distance(before, corner), distance(corner, after));
    for (int step = 0; step <= steps; ++step) {
        const Vec2 normal = in.perpendicular().rotated(turn * step / steps);
        const Vec2 left = innerEdgesMeet && turn > 0 ? miter : normal;
        const Vec2 right = innerEdgesMeet && turn < 0 ? -miter : -normal;
        m_ribs.push_back({corner, left, right});
    }
}

void Pen::skinRibs(Color color, double width) {
    const Color solid = color.faded(width); // A line thinner than a pixel is drawn as a fainter one.
    const Color clear = color.faded(0);
    const double inner = std::max(width - 1, 0.0) / 2;
    const double outer = inner + 1;
    for (std::size_t i = 1; i < m_ribs.size(); ++i) {
        const Rib& a = m_ribs[i - 1];
        const Rib& b = m_ribs[i];
        const Vec2 leftFrom = a.center + a.left * inner;
        const Vec2 leftTo = b.center + b.left * inner;
        const Vec2 rightFrom = a.center + a.right * inner;
        const Vec2 rightTo = b.center + b.right * inner;
        if (inner > 0) addBand(leftFrom, leftTo, solid, rightFrom, rightTo, solid);
        addBand(leftFrom, leftTo, solid, a.center + a.left * outer, b.center + b.left * outer, clear);
        addBand(rightFrom, rightTo, solid, a.center + a.right * outer, b.center + b.right * outer, clear);
    }
    m_ribs.clear();
}

} // namespace fulcrum::view
