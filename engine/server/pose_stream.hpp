#pragma once

#include "net/ghost_messages.hpp"
#include "sim/object.hpp"

#include <deque>

namespace fulcrum::server {

/// Chooses the poses for one client's Motions: those that it lacks, the nearest and longest waiting first.
class PoseStream {
public:
    /// With `isKnown`, the client has been sent its present pose. Watching one again does nothing.
    void watch(sim::SimObject& object, bool isKnown);
    void forget(ObjectId id);

    /// Gives the motion its number, and at most `room` poses.
    void fill(net::Motion& motion, Vec2 viewer, std::size_t room);
    /// The ghosts of a Motion that the receipt passes over are due again.
    void confirm(const net::Receipt& receipt);

private:
    struct Watched {
        ObjectId id;
        Ref<sim::SimObject> object;
        std::optional<std::uint32_t> knownMoveCount;
        Tick sentAt;
        Vec2 sentPosition;
        std::uint32_t sentIn = 0;
    };

    std::vector<Watched>::iterator placeOf(ObjectId id);
    void writeOffOldest();

    std::vector<Watched> m_watched; ///< In order of id.
    std::uint32_t m_lastNumber = 0;
    std::deque<std::pair<std::uint32_t, std::vector<ObjectId>>> m_unconfirmed;
    std::vector<std::pair<double, Watched*>> m_due; ///< Kept for its memory.
};

} // namespace fulcrum::server
