#include "sim/timers.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace fulcrum::sim {

EventId Timers::schedule(Tick now, double seconds, SimObject* owner, std::function<void()> action) {
    constexpr double longestDelay = 1e9;
    if (checked(seconds, "the delay") < 0 || seconds > longestDelay) {
        throw InputError(fmt::format("the delay is {:g} seconds; it must be from 0 to {:g}", seconds, longestDelay));
    }
    if (m_pending.size() >= mostPending) {
        throw InputError(fmt::format("{} events are already scheduled", withCommas(mostPending)),
                         "does each event schedule more than one other?");
    }
    const Tick due = now + ticksFor(seconds);
    m_pending.emplace(++m_lastId, Pending{due, owner, std::move(action)});
    m_agenda.emplace(due, m_lastId);
    return m_lastId;
}

void Timers::cancel(EventId id) {
    // Taken out first: freeing an action can run a script's destructor, which may come back here.
    if (const auto event = m_pending.extract(id)) m_agenda.erase({event.mapped().due, id});
}

std::optional<Tick> Timers::dueTick(EventId id) const {
    const auto found = m_pending.find(id);
    if (found == m_pending.end() || found->second.isOrphaned()) return std::nullopt;
    return found->second.due;
}

void Timers::runDue(Tick now) {
    while (!m_agenda.empty() && m_agenda.begin()->first <= now) {
        const auto event = m_pending.extract(m_agenda.begin()->second);
        m_agenda.erase(m_agenda.begin());
        if (!event.mapped().isOrphaned()) event.mapped().action();
    }
}

void Timers::clear() {
    m_agenda.clear();
    const auto dropped = std::exchange(m_pending, {});
}

} // namespace fulcrum::sim
