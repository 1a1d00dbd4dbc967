#pragma once

#include "client/ghosts.hpp"

namespace fulcrum::client {

/// Interpolation, for a client on a network. It shows the world a few ticks in the past, so that there is usually a
/// later pose to move each ghost towards, although poses come seldom, late or not at all.
class Timeline {
public:
    /// How far it means to stay behind the newest news: two Motions, so that one may be lost.
    static constexpr Tick delay = 4;

    void hearOf(Tick tick);
    void add(const net::Motion& motion);
    /// Goes on by a tick, unless it has run out of news. Now and then it waits or hurries, to keep its distance.
    void advance();
    /// Moves the ghosts to where they were at the tick that is shown, except the one that is predicted.
    void pose(Ghosts& ghosts, ObjectId predicted);

    Tick shown() const { return m_shown; }

private:
    using Track = std::map<Tick, net::PackedPose>;

    std::map<ObjectId, Track> m_tracks; ///< Poses that are still to come.
    std::optional<Tick> m_newest;
    Tick m_shown = 0;
    Tick m_ticks = 0;
    Tick m_sumBehind = 0; ///< Since the last review.
};

} // namespace fulcrum::client
