#pragma once

#include "client/ghosts.hpp"

#include <deque>

namespace fulcrum::client {

/// Moves the client's own player at once, by replaying on the server's last word the Moves that it has not yet obeyed.
/// It knows of walls, but not of other bodies.
class Predictor {
public:
    /// Numbers the Move, and returns the message that carries it.
    net::Moves add(const Move& move);
    /// One that is older than the last is ignored.
    void correct(const net::Control& control, Tick tick);
    /// For a new mission.
    void forgetControl();

    /// Where to show the player in this tick; nothing until the server has spoken of it. A small error is taken back
    /// over several ticks.
    std::optional<net::Pose> predict(const Ghosts& ghosts, ObjectId player);

    /// Those that the server has not been heard to obey: a round trip, in ticks.
    std::size_t movesInFlight() const { return m_pending.size(); }
    /// How far the latest correction moved the player, in metres.
    double lastError() const { return m_lastError; }

private:
    net::Pose replay(const net::Control& control, const Ghosts& ghosts, const Ghost& player) const;

    std::deque<Move> m_pending;
    std::uint32_t m_lastNumber = 0;
    net::Control m_control;
    std::optional<net::Control> m_correction;
    Tick m_correctedAt = -1;
    Vec2 m_offset; ///< From the prediction to what is shown.
    double m_lastError = 0;
};

} // namespace fulcrum::client
