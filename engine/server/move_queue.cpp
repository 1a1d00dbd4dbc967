#include "server/move_queue.hpp"

namespace fulcrum::server {
namespace {

constexpr std::size_t longestQueue = 12;
/// A queue grows whenever it runs dry, which absorbs the next delay. One that then stays longer than this for a second
/// only adds lag, and is shortened.
constexpr std::size_t cushion = 3;
constexpr int ticksBeforeShortening = 32;

} // namespace

void MoveQueue::add(const net::Moves& message) {
    std::uint32_t number = message.first - 1;
    for (Move move : message.moves) {
        if (++number <= m_newestNumber) continue;
        m_newestNumber = number;
        if (!move.direction.isFinite() || !std::isfinite(move.facing.value_or(0))) continue;
        move.direction = move.direction.limited(1);
        if (move.facing) move.facing = wrapAngle(*move.facing);
        m_waiting.emplace_back(number, move);
        if (m_waiting.size() > longestQueue) skipOldest();
    }
}

void MoveQueue::skipOldest() {
    m_waiting[1].second.buttons |= m_waiting[0].second.buttons;
    m_waiting.pop_front();
}

bool MoveQueue::advance() {
    m_ticksInSurplus = m_waiting.size() > cushion ? m_ticksInSurplus + 1 : 0;
    if (m_ticksInSurplus > ticksBeforeShortening) skipOldest();
    if (m_waiting.empty()) {
        if (++m_ticksStarved != ticksOfPatience) return false;
        m_current = {};
        return true;
    }
    std::tie(m_currentNumber, m_current) = m_waiting.front();
    m_waiting.pop_front();
    m_ticksStarved = 0;
    return true;
}

} // namespace fulcrum::server
