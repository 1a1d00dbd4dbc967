#pragma once

#include "net/ghost_messages.hpp"

#include <deque>

namespace fulcrum::server {

/// A client's Moves, obeyed one in each tick however fast they come, so that sending more gains no speed.
class MoveQueue {
public:
    /// With no Move for this long, the player stops.
    static constexpr int ticksOfPatience = 16;

    /// Those that it has had already are ignored, and so is one that is not finite.
    void add(const net::Moves& message);
    /// Goes on to the next. While there is none, the last one holds. Returns whether `current` needs obeying.
    bool advance();

    /// With a direction no longer than 1.
    const Move& current() const { return m_current; }
    std::uint32_t currentNumber() const { return m_currentNumber; }
    int ticksStarved() const { return m_ticksStarved; }

private:
    /// Its buttons pass to the next, so that no press is lost.
    void skipOldest();

    std::deque<std::pair<std::uint32_t, Move>> m_waiting;
    std::uint32_t m_newestNumber = 0;
    Move m_current;
    std::uint32_t m_currentNumber = 0;
    int m_ticksStarved = 0;
    int m_ticksInSurplus = 0;
};

} // namespace fulcrum::server
