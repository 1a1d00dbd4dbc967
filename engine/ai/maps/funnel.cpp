#include "ai/maps/funnel.hpp"

#include "ai/obstacles.hpp"

namespace fulcrum::ai {

Funnel::Funnel(Vec2 start, std::vector<Portal> portals, Vec2 goal)
    : m_portals(std::move(portals)), m_corners{{start, -1}}, m_left{start, -1}, m_right{start, -1} {
    m_portals.push_back({goal, goal});
}

void Funnel::turnAt(Corner corner) {
    if (corner.point != m_corners.back().point) m_corners.push_back(corner);
    m_left = m_right = corner;
    m_next = corner.portal + 1;
}

bool Funnel::step() {
    if (m_isOver) return false;
    if (m_next == std::ssize(m_portals)) {
        turnAt({m_portals.back().left, m_next - 1});
        m_isOver = true;
        return false;
    }
    const Vec2 apex = m_corners.back().point;
    const auto turn = [&](Vec2 from, Vec2 to) { return cross(from - apex, to - apex); };
    const int index = m_next++;
    const auto [left, right] = m_portals[index];

    // A portal that the apex lies on is passed for nothing, and has no sides to be seen from there.
    constexpr double touching = 1e-9;
    const bool isClosed = m_left.point == apex && m_right.point == apex;
    if (isClosed && distance(nearestOn(left, right, apex), apex) < touching) return true;

    // Round a wall of no width, the way leads straight back along a funnel that has closed to a line.
    const Corner nearer = distance(apex, m_left.point) < distance(apex, m_right.point) ? m_left : m_right;
    const auto isBehind = [&](Vec2 point) {
        return turn(nearer.point, point) == 0 && dot(point - nearer.point, nearer.point - apex) < 0;
    };
    if (turn(m_left.point, m_right.point) == 0 && dot(m_left.point - apex, m_right.point - apex) > 0 &&
        isBehind(left) && isBehind(right)) {
        turnAt(nearer);
    } else if (turn(m_left.point, right) > 0 && turn(m_right.point, right) >= 0) {
        turnAt(m_left);
    } else if (turn(m_right.point, left) < 0 && turn(m_left.point, left) <= 0) {
        turnAt(m_right);
    } else {
        if (turn(m_right.point, right) >= 0) m_right = {right, index};
        if (turn(m_left.point, left) <= 0) m_left = {left, index};
    }
    return true;
}

} // namespace fulcrum::ai
