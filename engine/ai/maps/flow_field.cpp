#include "ai/maps/flow_field.hpp"

#include "core/diagnostic.hpp"

namespace fulcrum::ai {
namespace {

/// A square's edges, in the order of its neighbours.
enum Compass : std::uint8_t { South, East, North, West };

} // namespace

void requireSquares(const Tiling& grid) {
    if (grid.shape() != Tiling::Shape::Squares) throw InputError("a field needs a tiling of squares");
}

FlowField::FlowField(std::shared_ptr<const Tiling> grid, std::vector<Vec2> goals)
    : m_grid(std::move(grid)), m_goals(std::move(goals)), m_goalIn(m_grid->cellCount(), -1),
      m_costs(m_grid->cellCount(), HUGE_VAL), m_isSettled(m_grid->cellCount()) {
    requireSquares(*m_grid);
    for (int goal = 0; goal < std::ssize(m_goals); ++goal) {
        const int square = m_grid->cellAt({m_goals[goal]});
        if (!m_grid->isOpenCell(square)) continue;
        m_goalIn[square] = goal;
        offer(square, 0);
    }
}

void FlowField::offer(int square, double cost) {
    if (cost >= m_costs[square]) return;
    m_costs[square] = cost;
    m_front.emplace(cost, square);
}

int FlowField::step() {
    while (!m_front.empty() && m_isSettled[m_front.top().second]) m_front.pop();
    if (m_front.empty()) return Map::noCell;
    const int settled = m_front.top().second;
    m_isSettled[settled] = true;
    for (const int square : m_grid->neighbors(settled)) {
        if (!m_grid->isOpenCell(square) || m_isSettled[square]) continue;
        const std::array<int, 6>& beside = m_grid->neighbors(square);
        const double across = std::min(costOf(beside[East]), costOf(beside[West]));
        const double along = std::min(costOf(beside[South]), costOf(beside[North]));
        const double step = m_grid->side() * m_grid->cost(square);
        const double gap = std::abs(across - along);
        // The cost at which the slope from both neighbours is as steep as the ground is dear.
        offer(square, gap >= step ? std::min(across, along) + step
                                  : (across + along + std::sqrt(2 * step * step - gap * gap)) / 2);
    }
    return settled;
}

Vec2 FlowField::downhillFrom(int square) const {
    const std::array<int, 6>& beside = m_grid->neighbors(square);
    const Compass across = costOf(beside[West]) < costOf(beside[East]) ? West : East;
    const Compass along = costOf(beside[South]) < costOf(beside[North]) ? South : North;
    Vec2 drop{std::max(0.0, costOf(square) - costOf(beside[across])),
              std::max(0.0, costOf(square) - costOf(beside[along]))};
    const bool cutsWall = drop.x > 0 && drop.y > 0 && !m_grid->isOpenCell(m_grid->neighbors(beside[across])[along]);
    if (cutsWall) (drop.x < drop.y ? drop.x : drop.y) = 0;
    return Vec2{across == West ? -drop.x : drop.x, along == South ? -drop.y : drop.y}.normalized();
}

Vec2 FlowField::directionAt(Vec2 point) const {
    const int square = m_grid->cellAt({point});
    if (square != Map::noCell && m_goalIn[square] >= 0) return (m_goals[m_goalIn[square]] - point).normalized();
    if (std::isfinite(costOf(square))) return downhillFrom(square);
    if (m_grid->isOpenCell(square)) return {};
    constexpr int rim = 2; // Squares.
    Vec2 way;
    for (int y = -rim; y <= rim; ++y) {
        for (int x = -rim; x <= rim; ++x) {
            const int near = m_grid->cellAt({point + Vec2{1.0 * x, 1.0 * y} * m_grid->side()});
            if (std::isinf(costOf(near))) continue;
            const Vec2 offset = m_grid->place(near).point - point;
            if (way == Vec2{} || offset.lengthSquared() < way.lengthSquared()) way = offset;
        }
    }
    return way.normalized();
}

} // namespace fulcrum::ai
