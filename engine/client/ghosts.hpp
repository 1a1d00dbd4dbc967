#pragma once

#include "client/library.hpp"

namespace fulcrum::client {

/// Physics moves a body at most 2 metres in a tick, and pushes it a little to undo an overlap. Anything that goes
/// farther has jumped, and is not drawn on the way.
inline constexpr double longestStride = 2.6;

/// What a client knows of one of the server's objects.
struct Ghost {
    Appearance appearance;
    net::Pose previous; ///< One tick ago; the same as `current` if it is new, still or has jumped.
    net::Pose current;
    Tick posedAt = 0; ///< The server's tick of the latest pose that it has taken.
    net::Identity identity{};
    net::Gauges gauges{};
    net::FieldValues shared{};
    const mission::SpriteData* sprite = nullptr;

    /// `previous` at 0 and `current` at 1, turning the short way round.
    net::Pose poseAt(double fraction) const;
    /// What its shape covers in that pose.
    Bounds boundsAt(const net::Pose& pose) const;
    bool isDead() const { return gauges.health.most > 0 && gauges.health.level == 0; }
};

/// `from` at 0 and `to` at 1, turning the short way round.
net::Pose blend(const net::Pose& from, const net::Pose& to, double fraction);

/// Every ghost of one client.
class Ghosts {
public:
    /// Makes each one's current pose its previous one. Still ones cost nothing.
    void startTick();
    void apply(net::Snapshot& snapshot, const Library& library);
    /// Does nothing when there is no such ghost.
    void move(ObjectId id, const net::Pose& pose, Tick posedAt, bool isJump = false);

    const std::map<ObjectId, Ghost>& all() const { return m_byId; }
    /// Null when there is none.
    const Ghost* find(ObjectId id) const;
    Tick snapshotTick() const { return m_snapshotTick; }

private:
    std::map<ObjectId, Ghost> m_byId;
    std::vector<Ghost*> m_moving; ///< Those whose two poses differ.
    Tick m_snapshotTick = 0;
};

} // namespace fulcrum::client
