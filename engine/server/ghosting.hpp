#pragma once

#include "server/news.hpp"
#include "server/pose_stream.hpp"

#include <unordered_set>

namespace fulcrum::server {

/// The circle in which a client is shown roaming objects. With a negative radius it is shown none.
struct Scope {
    Vec2 center{};
    double radius = HUGE_VAL;

    bool holds(Vec2 point) const { return radius >= 0 && (point - center).lengthSquared() <= radius * radius; }
};

/// Which objects one client has ghosts of, and what it must be told to keep them right.
class Ghosting {
public:
    /// The scope is searched for those that have wandered in or out once in this many ticks.
    static constexpr Tick ticksBetweenReviews = 8;

    /// With a stream, later poses are left to that. It must outlive this.
    explicit Ghosting(PoseStream* poses = nullptr) : m_poses(poses) {}

    /// The first has all that is in scope and the whole canvas. Later ones have only what changed, so there must be one
    /// in every snapshot phase from then on.
    net::Snapshot snapshot(News& news, const Scope& scope = {});

private:
    void consider(sim::SimObject& object, const Scope& scope, net::Snapshot& snapshot);
    void introduce(sim::SimObject& object, net::Snapshot& snapshot);
    void update(sim::SimObject& object, net::Snapshot& snapshot);
    void drop(ObjectId id, net::Snapshot& snapshot);
    void review(News& news, const Scope& scope, net::Snapshot& snapshot);

    PoseStream* m_poses;
    std::optional<Scope> m_lastScope;
    std::unordered_set<ObjectId> m_ghosted;
    std::map<ObjectId, Ref<sim::SimObject>> m_roaming; ///< Those of the ghosted that can leave the scope.
};

} // namespace fulcrum::server
