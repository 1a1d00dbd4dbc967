#pragma once

#include "client/replica.hpp"

namespace fulcrum::client {

/// Chooses the frame of each ghost's sprite. In order: `die` for the dead, which holds its last frame; one that was
/// played, once; the one in its `animation` field; `walk` if it moves; `idle`. One that the sprite lacks is passed
/// over.
class Animator {
public:
    /// `now` is in seconds.
    void tick(const Replica& replica, double now);
    int frameOf(ObjectId id, const Ghost& ghost, double now) const;

private:
    struct Playing {
        std::string name;
        double since = 0;
        double until = 0; ///< Of one that was played; nothing but death or another such replaces it before then.
        double lastMoved = -1;
    };

    std::map<ObjectId, Playing> m_playing;
};

} // namespace fulcrum::client
