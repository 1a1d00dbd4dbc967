#include "client/predictor.hpp"

#include "client/bounds.hpp"
#include "client/obstacles.hpp"

#include <algorithm>

namespace fulcrum::client {
namespace {

/// Past this the server has all but gone, and the oldest are forgotten.
constexpr std::size_t mostPending = 128;
constexpr double offsetKeptPerTick = 0.8;

} // namespace

net::Moves Predictor::add(const Move& move) {
    m_pending.push_back(move);
    if (m_pending.size() > mostPending) m_pending.pop_front();
    const auto count = static_cast<std::uint32_t>(std::min(m_pending.size(), net::Moves::most));
    return {++m_lastNumber - count + 1, {m_pending.end() - count, m_pending.end()}};
}

void Predictor::correct(const net::Control& control, Tick tick) {
    if (tick <= m_correctedAt || control.lastMove > m_lastNumber || !control.pose.position.isFinite()) return;
    m_correctedAt = tick;
    m_correction = control;
}

void Predictor::forgetControl() {
    m_control = {};
    m_correction.reset();
    m_correctedAt = -1;
}

std::optional<net::Pose> Predictor::predict(const Ghosts& ghosts, ObjectId player) {
    const Ghost* ghost = ghosts.find(player);
    if (const std::optional<net::Control> correction = std::exchange(m_correction, std::nullopt)) {
        const bool isSamePlayer = ghost && m_control.id == player && correction->id == player;
        const Vec2 error =
            isSamePlayer ? replay(m_control, ghosts, *ghost).position - replay(*correction, ghosts, *ghost).position
                         : Vec2{};
        m_lastError = error.length();
        m_offset = isSamePlayer && (m_offset + error).length() < longestStride ? m_offset + error : Vec2{};
        m_control = *correction;
        while (m_pending.size() > m_lastNumber - m_control.lastMove) m_pending.pop_front();
    }
    if (!ghost || m_control.id != player) return std::nullopt;
    constexpr double unseen = 1e-3;
    m_offset = m_offset.length() < unseen ? Vec2{} : m_offset * offsetKeptPerTick;
    net::Pose pose = replay(m_control, ghosts, *ghost);
    pose.position = pose.position + m_offset;
    return pose;
}

net::Pose Predictor::replay(const net::Control& control, const Ghosts& ghosts, const Ghost& player) const {
    const std::size_t count = std::min<std::size_t>(m_pending.size(), m_lastNumber - control.lastMove);
    const double fastest = std::max({control.gait.maxSpeed, control.gait.dash.length(), control.velocity.length()});
    const double radius = player.boundsAt({}).size().x / 2;
    const Vec2 start = control.pose.position;
    const Obstacles walls(ghosts, grown({start, start}, radius + fastest * tickSeconds * static_cast<double>(count)),
                          control.id);

    net::Pose pose = control.pose;
    Vec2 velocity = control.velocity;
    Gait gait = control.gait;
    for (auto move = m_pending.end() - static_cast<std::ptrdiff_t>(count); move != m_pending.end(); ++move) {
        velocity = gait.advance(*move, velocity);
        if (!player.isDead()) pose.angle = move->facingAfter(pose.angle);
        // In steps shorter than itself, so that it cannot pass through a wall.
        const auto steps = static_cast<int>(std::fmin(std::ceil(velocity.length() * tickSeconds / radius), 16));
        for (int step = 0; step < steps; ++step) {
            pose.position = pose.position + velocity * (tickSeconds / steps);
            walls.slide(pose.position, radius, velocity);
        }
    }
    return pose;
}

} // namespace fulcrum::client
