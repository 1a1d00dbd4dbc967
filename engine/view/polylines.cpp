#include "view/polylines.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::view {

std::optional<std::pair<double, double>> clipSegment(Vec2 from, Vec2 to, const Bounds& box) {
    if (!isDrawable(from) || !isDrawable(to)) return std::nullopt;
    double first = 0;
    double last = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double change = to.*axis - from.*axis;
        const double toLow = box.low.*axis - from.*axis;
        const double toHigh = box.high.*axis - from.*axis;
        if (change == 0) {
            if (toLow > 0 || toHigh < 0) return std::nullopt;
            continue;
        }
        first = std::max(first, std::min(toLow / change, toHigh / change));
        last = std::min(last, std::max(toLow / change, toHigh / change));
    }
    if (first > last) return std::nullopt;
    return std::pair(first, last);
}

std::vector<Run> clipPolyline(const Polyline& points, const Bounds& box) {
    std::vector<Run> runs;
    bool isRunning = false;
    double travelled = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 from = points[i - 1];
        const Vec2 to = points[i];
        const double length = isDrawable(from) && isDrawable(to) ? distance(from, to) : 0;
        const auto inside = clipSegment(from, to, box);
        if (inside) {
            if (!isRunning) runs.push_back({{lerp(from, to, inside->first)}, travelled + length * inside->first});
            runs.back().points.push_back(inside->second == 1 ? to : lerp(from, to, inside->second));
        }
        isRunning = inside && inside->second == 1;
        travelled += length;
    }
    return runs;
}

std::vector<Polyline> dashesOf(const Run& run, double dash, double gap) {
    const double phase = std::fmod(run.start, dash + gap);
    bool isInking = phase < dash;
    double untilSwitch = (isInking ? dash : dash + gap) - phase;

    std::vector<Polyline> dashes;
    if (isInking) dashes.push_back({run.points.front()});
    for (std::size_t i = 1; i < run.points.size(); ++i) {
        const Vec2 from = run.points[i - 1];
        const Vec2 to = run.points[i];
        const double length = distance(from, to);
        while (untilSwitch < length) {
            isInking = !isInking;
            if (isInking) dashes.emplace_back();
            dashes.back().push_back(lerp(from, to, untilSwitch / length));
            untilSwitch += isInking ? dash : gap;
        }
        untilSwitch -= length;
        if (isInking) dashes.back().push_back(to);
    }
    return dashes;
}

double lengthOf(const Polyline& points) {
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) length += distance(points[i - 1], points[i]);
    return length;
}

Polyline shortened(Polyline points, double length) {
    while (points.size() >= 2) {
        const Vec2 before = points[points.size() - 2];
        const double last = distance(before, points.back());
        if (last > length) {
            points.back() = lerp(points.back(), before, length / last);
            break;
        }
        length -= last;
        points.pop_back();
    }
    return points;
}

Polyline roundedBox(const Bounds& box, double radius) {
    constexpr int stepsPerCorner = 6;
    const Vec2 low = box.low + Vec2{radius, radius};
    const Vec2 high = box.high - Vec2{radius, radius};
    const std::array<Vec2, 4> centers{{high, {low.x, high.y}, low, {high.x, low.y}}};
    Polyline corners;
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const double angle = (corner + static_cast<double>(step) / stepsPerCorner) * pi / 2;
            corners.push_back(centers[corner] + Vec2::fromAngle(angle) * radius);
        }
    }
    return corners;
}

} // namespace fulcrum::view
