#include "sim/player.hpp"

#include "sim/world.hpp"

namespace fulcrum::sim {

void Player::readPlacement() {
    Body::readPlacement();
    const bool facesTorquesWay = fields().find("rotation") && !fields().find("angle");
    if (facesTorquesWay) m_angle = wrapAngle(m_angle + pi / 2); // Its forward is +y, and ours is +x.
}

void Player::readSettings() {
    Body::readSettings();
    m_maxSpeed = fields().number("maxSpeed", 5, 0, fastestSpeed);
    m_acceleration = fields().number("acceleration", 0, 0, 1e6);
}

void Player::setMove(const Move& move) {
    if (move == m_move) return;
    checked(move.direction, "the direction");
    if (move.facing) checked(*move.facing, "the facing");
    m_move = move;
    world().physics().wake(*this);
}

bool Player::steer() {
    m_velocity = velocityAfter(m_move, m_velocity, m_maxSpeed, m_acceleration);
    const bool isDriving = m_move.direction != Vec2{};
    const double facing = m_move.facing ? wrapAngle(*m_move.facing) : isDriving ? m_move.direction.angle() : m_angle;
    if (facing != m_angle) moveTo(m_position, facing);
    return isDriving;
}

} // namespace fulcrum::sim
