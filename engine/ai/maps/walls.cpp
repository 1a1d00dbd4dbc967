#include "ai/maps/walls.hpp"

#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <map>

namespace fulcrum::ai {
namespace {

/// Meshes from games have walls that are almost, but not quite, in line.
constexpr double inLine = 1e-8;
constexpr double onTheSpot = 1e-7;

/// +1 if `b` points to the left of `a`, -1 if to the right, and else 0.
int sideOf(Vec2 a, Vec2 b) {
    const double turn = cross(a, b);
    return static_cast<int>(turn > inLine) - static_cast<int>(turn < -inLine);
}

bool isAt(Vec2 a, Vec2 b) {
    return (a - b).lengthSquared() < onTheSpot * onTheSpot;
}

} // namespace

bool Walls::Corner::jutsOut() const {
    const int side = sideOf(out, back);
    return side < 0 || (side == 0 && dot(out, back) > 0);
}

bool Walls::Corner::opensTo(Vec2 direction) const {
    const bool isPastOut = sideOf(out, direction) >= 0;
    const bool isBeforeBack = sideOf(direction, back) >= 0;
    return sideOf(out, back) > 0 ? isPastOut && isBeforeBack : isPastOut || isBeforeBack;
}

bool Walls::Corner::isGrazedBy(Vec2 direction) const {
    return sideOf(direction, out) * sideOf(direction, back) >= 0;
}

Cell Walls::squareOf(Vec2 point) const {
    const Vec2 offset = (point - m_bounds.low) / m_squareSize;
    return {static_cast<int>(std::clamp(offset.x, 0.0, m_squares.x - 1.0)),
            static_cast<int>(std::clamp(offset.y, 0.0, m_squares.y - 1.0))};
}

bool Walls::anySquareAlong(Vec2 from, Vec2 to, auto visit) const {
    constexpr double margin = 10 * onTheSpot;
    const Vec2 way = to - from;
    const Cell step{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1};
    const Vec2 ahead{step.x * margin, step.y * margin};
    const bool isLevel = std::abs(way.y) < margin;
    const double perHeight = isLevel ? 0 : 1 / way.y;
    const int lastRow = squareOf(to + ahead).y;
    for (int row = squareOf(from - ahead).y; row != lastRow + step.y; row += step.y) {
        const double middle = m_bounds.low.y + (row + 0.5) * m_squareSize - from.y;
        const double half = step.y * (m_squareSize / 2 + margin);
        const double enters = std::clamp((middle - half) * perHeight, 0.0, 1.0);
        const double leaves = isLevel ? 1 : std::clamp((middle + half) * perHeight, 0.0, 1.0);
        const int lastColumn = squareOf(from + way * leaves + ahead).x;
        for (int column = squareOf(from + way * enters - ahead).x; column != lastColumn + step.x; column += step.x) {
            if (visit(row * m_squares.x + column)) return true;
        }
    }
    return false;
}

bool Walls::anyWallAlong(Vec2 from, Vec2 to, auto visit) const {
    return anySquareAlong(from, to, [&](int square) {
        m_work += 1 + m_wallsIn[square].size();
        return std::ranges::any_of(m_wallsIn[square], visit);
    });
}

Walls::Walls(std::vector<Wall> walls) : m_walls(std::move(walls)) {
    std::erase_if(m_walls, [](const Wall& wall) { return wall.from == wall.to; });
    if (m_walls.size() > mostWalls) throw InputError("the map has more than 400,000 walls");
    for (const Wall& wall : m_walls) m_bounds.include(wall.from);
    if (m_walls.empty()) m_bounds.include({});
    index();
    splitWhereTouched();
    findCorners();
}

void Walls::index() {
    const Vec2 size = m_bounds.size();
    const auto count = static_cast<double>(m_walls.size() + 1);
    m_squareSize = std::max({std::sqrt(size.x * size.y / count), std::max(size.x, size.y) / count, 1e-3});
    m_squares = {static_cast<int>(size.x / m_squareSize) + 1, static_cast<int>(size.y / m_squareSize) + 1};
    m_wallsIn.assign(static_cast<std::size_t>(m_squares.x) * m_squares.y, {});
    for (int wall = 0; wall < std::ssize(m_walls); ++wall) {
        anySquareAlong(m_walls[wall].from, m_walls[wall].to, [&](int square) {
            m_wallsIn[square].push_back(wall);
            return false;
        });
    }
}

// Where a corner touches the middle of a wall there are two wedges, and each needs a wall that starts there.
void Walls::splitWhereTouched() {
    std::vector<Wall> pieces;
    for (const Wall& wall : m_walls) {
        std::map<double, Vec2> touches;
        anyWallAlong(wall.from, wall.to, [&](int other) {
            const Vec2 point = m_walls[other].from;
            if (sideOf(wall.to - wall.from, point - wall.from) == 0 && dot(wall.from - point, wall.to - point) < 0)
                touches[distance(wall.from, point)] = point;
            return false;
        });
        Vec2 from = wall.from;
        for (const auto& [along, point] : touches) pieces.push_back({std::exchange(from, point), point});
        pieces.push_back({from, wall.to});
    }
    if (pieces.size() == m_walls.size()) return;
    m_walls = std::move(pieces);
    index();
}

void Walls::findCorners() {
    struct Meeting {
        std::vector<int> starting;
        std::vector<int> ending;
    };
    std::map<std::pair<double, double>, Meeting> meetings;
    for (int wall = 0; wall < std::ssize(m_walls); ++wall) {
        meetings[{m_walls[wall].from.x, m_walls[wall].from.y}].starting.push_back(wall);
        meetings[{m_walls[wall].to.x, m_walls[wall].to.y}].ending.push_back(wall);
    }
    m_corners.resize(m_walls.size());
    m_nextAtPoint.resize(m_walls.size());
    m_isThin.resize(m_walls.size());
    for (const auto& [point, meeting] : meetings) {
        if (meeting.starting.size() != meeting.ending.size()) {
            throw InputError(fmt::format("a wall has a loose end at ({:g}, {:g})", point.first, point.second),
                             "walls must enclose the open ground");
        }
        int previous = meeting.starting.back();
        for (const int wall : meeting.starting) {
            m_nextAtPoint[std::exchange(previous, wall)] = wall;
            Corner& corner = m_corners[wall] = {m_walls[wall].from, m_walls[wall].to - m_walls[wall].from, {}};
            double narrowest = HUGE_VAL;
            for (const int ending : meeting.ending) {
                const Vec2 back = m_walls[ending].from - corner.point;
                if (back == corner.out) m_isThin[wall] = true;
                const double angle = std::atan2(cross(corner.out, back), dot(corner.out, back));
                const double width = angle > 0 ? angle : angle + 2 * pi;
                if (width < narrowest) corner.back = back;
                narrowest = std::min(narrowest, width);
            }
        }
    }
}

bool Walls::isOpen(Vec2 point) const {
    const auto isUnder = [&](int wall) { return isAt(point, nearestOn(m_walls[wall].from, m_walls[wall].to, point)); };
    if (anyWallAlong(point, point, isUnder)) return true;
    bool isInside = false;
    const Cell first = squareOf(point);
    for (int column = first.x; column < m_squares.x; ++column) {
        const std::vector<int>& walls = m_wallsIn[first.y * m_squares.x + column];
        m_work += 1 + walls.size();
        for (const int wall : walls) {
            const auto [from, to] = m_walls[wall];
            if ((from.y > point.y) == (to.y > point.y)) continue;
            const Vec2 crossing = lerp(from, to, (point.y - from.y) / (to.y - from.y));
            if (crossing.x > point.x && squareOf(crossing).x == column) isInside = !isInside;
        }
    }
    return isInside;
}

bool Walls::blocks(int wall, Vec2 from, Vec2 to) const {
    const auto [start, end] = m_walls[wall];
    const Vec2 way = to - from;
    const int startSide = sideOf(way, start - from);
    if (startSide != 0) {
        if (sideOf(way, end - from) != -startSide) return false;
        const int fromSide = sideOf(end - start, from - start);
        const int toSide = sideOf(end - start, to - start);
        return fromSide * toSide < 0 || (fromSide + toSide == -1 && !m_isThin[wall]);
    }
    // The line meets a corner, where one wedge must hold both the way in and the way out.
    const bool startsHere = isAt(start, from);
    const bool endsHere = isAt(start, to);
    if (!startsHere && !endsHere && dot(from - start, to - start) > 0) return false;
    for (int wedge = m_nextAtPoint[wall];; wedge = m_nextAtPoint[wedge]) {
        const Corner& corner = m_corners[wedge];
        if ((startsHere || corner.opensTo(-way)) && (endsHere || corner.opensTo(way))) return false;
        if (wedge == wall) return true;
    }
}

bool Walls::isClearFromOpen(Vec2 from, Vec2 to) const {
    return isAt(from, to) || !anyWallAlong(from, to, [&](int wall) { return blocks(wall, from, to); });
}

std::optional<Walls::Hit> Walls::castRay(Vec2 from, Vec2 to) const {
    constexpr double overhang = 1e-12; // Or a ray could slip between two walls at their corner.
    const Vec2 way = to - from;
    std::optional<Hit> first;
    double least = 1;
    anyWallAlong(from, to, [&](int wall) {
        const Vec2 along = m_walls[wall].to - m_walls[wall].from;
        const double closing = cross(way, along);
        if (closing <= 0) return false;
        const double fraction = cross(m_walls[wall].from - from, along) / closing;
        const double place = cross(m_walls[wall].from - from, way) / closing;
        if (fraction < -overhang || fraction > least || place < -overhang || place > 1 + overhang) return false;
        least = fraction;
        first = {from + way * fraction, along.perpendicular().normalized()};
        return false;
    });
    return first;
}

Vec2 Walls::nearest(Vec2 point) const {
    if (m_walls.empty()) throw InputError("there is no open ground at all");
    m_work += m_walls.size();
    Vec2 best = m_walls.front().from;
    for (const Wall& wall : m_walls) {
        const Vec2 candidate = nearestOn(wall.from, wall.to, point);
        if ((candidate - point).lengthSquared() < (best - point).lengthSquared()) best = candidate;
    }
    return best;
}

void Walls::facing(Vec2 point, double range, std::vector<int>& found) const {
    found.clear();
    const Cell low = squareOf(point - Vec2{range, range});
    const Cell high = squareOf(point + Vec2{range, range});
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const std::vector<int>& walls = m_wallsIn[row * m_squares.x + column];
            m_work += 1 + walls.size();
            for (const int wall : walls) {
                const auto [from, to] = m_walls[wall];
                if (sideOf(to - from, point - from) >= 0 && distance(nearestOn(from, to, point), point) <= range)
                    found.push_back(wall);
            }
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
}

void Walls::nearestPoints(Vec2 point, const std::vector<int>& walls, std::vector<Vec2>& found) const {
    found.clear();
    for (const int wall : walls) {
        const Vec2 nearest = nearestOn(m_walls[wall].from, m_walls[wall].to, point);
        // A corner is nearer than its surroundings only if no wall leads from it to somewhere nearer.
        const auto leadsNearer = [&](int other) {
            const auto [from, to] = m_walls[other];
            return (isAt(from, nearest) || isAt(to, nearest)) && !isAt(nearestOn(from, to, point), nearest);
        };
        const auto isKnown = [&](Vec2 known) { return isAt(known, nearest); };
        if (std::ranges::none_of(walls, leadsNearer) && std::ranges::none_of(found, isKnown)) found.push_back(nearest);
    }
    m_work += walls.size() * walls.size();
}

} // namespace fulcrum::ai
