#include "ai/minds/senses.hpp"

namespace fulcrum::ai {

bool SightCone::sees(const Walls& walls, Vec2 point) const {
    const Vec2 way = point - eye;
    if (way.length() > range || (way != Vec2{} && std::abs(wrapAngle(way.angle() - heading)) > width / 2)) return false;
    return walls.isClear(eye, point);
}

Polygon SightCone::area(const Walls& walls) const {
    if (!walls.isOpen(eye)) return {};
    const int arcs = std::max(1, static_cast<int>(std::ceil(width / (pi / 60))));
    std::vector<double> bearings;
    for (int arc = 0; arc <= arcs; ++arc) bearings.push_back(width * arc / arcs - width / 2);
    // The outline bends only just either side of a wall's end.
    std::vector<int> near;
    walls.facing(eye, range, near);
    for (const int wall : near) {
        for (const Vec2 end : {walls.all()[wall].from, walls.all()[wall].to}) {
            for (const double aside : {-1e-6, 1e-6}) {
                const double bearing = wrapAngle((end - eye).angle() - heading + aside);
                if (std::abs(bearing) < width / 2 && distance(eye, end) < range) bearings.push_back(bearing);
            }
        }
    }
    std::ranges::sort(bearings);
    bearings.erase(std::unique(bearings.begin(), bearings.end()), bearings.end());

    Polygon outline;
    if (width < 2 * pi) outline.push_back(eye);
    if (width >= 2 * pi) bearings.pop_back();
    for (const double bearing : bearings) {
        const Vec2 farthest = eye + Vec2::fromAngle(heading + bearing) * range;
        const std::optional<Walls::Hit> hit = walls.castRay(eye, farthest);
        outline.push_back(hit ? hit->point : farthest);
    }
    return outline;
}

InfluenceMap::InfluenceMap(std::shared_ptr<const Tiling> grid)
    : m_grid(std::move(grid)), m_values(m_grid->cellCount()) {
    requireSquares(*m_grid);
}

double InfluenceMap::at(Vec2 point) const {
    const int square = m_grid->cellAt({point});
    return m_grid->isOpenCell(square) ? m_values[square] : 0;
}

Vec2 InfluenceMap::gradientAt(Vec2 point) const {
    const int square = m_grid->cellAt({point});
    Vec2 sum;
    if (!m_grid->isOpenCell(square)) return sum;
    for (const int other : m_grid->neighbors(square)) {
        if (!m_grid->isOpenCell(other)) continue;
        sum = sum + (m_grid->place(other).point - m_grid->place(square).point) * (m_values[other] - m_values[square]);
    }
    return sum / (2 * m_grid->side() * m_grid->side());
}

void InfluenceMap::add(Vec2 point, double amount) {
    const int square = m_grid->cellAt({point});
    if (m_grid->isOpenCell(square)) m_values[square] += amount;
}

std::size_t InfluenceMap::radiate(Vec2 source, double strength, double range) {
    FlowField wave(m_grid, {source});
    std::size_t reached = 0;
    for (int square = wave.step(); wave.costOf(square) < range; square = wave.step(), ++reached)
        m_values[square] += strength * (1 - wave.costOf(square) / range);
    return reached;
}

// With more than a fifth going to each of four neighbours, it would ripple.
double InfluenceMap::passesToDiffuse(double diffusivity, double seconds) const {
    return std::ceil(5 * diffusivity * seconds / (m_grid->side() * m_grid->side()));
}

void InfluenceMap::diffuse(double diffusivity, double seconds) {
    const double passes = passesToDiffuse(diffusivity, seconds);
    for (int pass = 0; pass < passes; ++pass) {
        const double share = diffusivity * seconds / passes / (m_grid->side() * m_grid->side());
        const std::vector<double> before = m_values;
        for (int square = 0; square < std::ssize(before); ++square) {
            if (!m_grid->isOpenCell(square)) continue;
            for (const int other : m_grid->neighbors(square)) {
                if (m_grid->isOpenCell(other)) m_values[square] += share * (before[other] - before[square]);
            }
        }
    }
}

void InfluenceMap::scale(double factor) {
    for (double& value : m_values) value *= factor;
}

} // namespace fulcrum::ai
