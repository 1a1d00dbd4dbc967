#pragma once

#include "sim/object.hpp"

#include <functional>
#include <set>

namespace fulcrum::sim {

/// Ids start at 1, so 0 can stand for no event.
using EventId = std::int32_t;

/// Things to do on a later tick.
class Timers {
public:
    static constexpr std::size_t mostPending = 200'000;

    /// Due no sooner than the next tick. It is dropped if `owner`, which may be null, is deleted first.
    /// `action` must not throw. Throws InputError for a delay that is negative or not finite.
    EventId schedule(Tick now, double seconds, SimObject* owner, std::function<void()> action);
    /// Ignores an event that is not pending.
    void cancel(EventId id);
    /// Nothing when the event is not pending.
    std::optional<Tick> dueTick(EventId id) const;

    /// In the order they were scheduled.
    void runDue(Tick now);
    void clear();

private:
    struct Pending {
        Tick due;
        Ref<SimObject> owner;
        std::function<void()> action;

        bool isOrphaned() const { return owner && owner->isDeleted(); }
    };

    EventId m_lastId = 0;
    std::map<EventId, Pending> m_pending;
    std::set<std::pair<Tick, EventId>> m_agenda;
};

} // namespace fulcrum::sim
