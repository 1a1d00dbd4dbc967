#pragma once

#include "sim/body.hpp"

#include <functional>
#include <optional>

class b2World;

namespace fulcrum::sim {

class Region;
class TriggerWatch;

struct RayHit {
    Body* body = nullptr;
    Vec2 point;
    Vec2 normal;
};

/// Two bodies that have begun to touch; the first has the lower id.
using Collision = std::pair<Ref<Body>, Ref<Body>>;

/// The one door to Box2D. It checks every value on the way in, and runs no script inside a step.
class Physics {
public:
    /// More bodies than this on one spot would make Box2D pair every one with every other.
    static constexpr int mostOnOneSpot = 500;

    Physics();
    ~Physics();

    /// Throws InputError on a crowded spot.
    void checkRoomAt(Vec2 position) const;
    /// Queries see the body at once, but nothing touches it until start. Throws InputError on a crowded spot.
    void add(Body& body);
    void start(Body& body);
    void teleport(Body& body);
    void remove(Body& body);
    /// Far quicker than one by one, which before the first step takes Box2D quadratic time.
    void removeAll();
    /// Has the body steer and move in the next step.
    void wake(Body& body);
    /// An angular impulse, for a body that spins.
    void twist(Body& body, double impulse);

    /// Advances one tick. Its own work is in proportion to the bodies that are awake.
    void step(TriggerWatch& triggers);
    /// Those since the last call that some behaviour may want, in order of ids.
    std::vector<Collision> takeCollisions();

    /// The nearest hit. A shape that contains `from` is not hit. Throws InputError for a ray of no length.
    std::optional<RayHit> castRay(Vec2 from, Vec2 to, Mask mask, const SimObject* ignored) const;
    /// The nearest body that `stops` accepts, one that contains `from` included.
    std::optional<RayHit> castShot(Vec2 from, Vec2 to, const std::function<bool(const Body&)>& stops) const;
    /// Whether no solid StaticShape but `ignored` lies between two points. One that contains `from` does not count.
    bool isClear(Vec2 from, Vec2 to, const SimObject* ignored) const;
    /// The bodies that overlap a shape, in order of id. A radius may be 0; any other shape without an inside is an
    /// InputError.
    std::vector<Body*> overlapping(const Shape& shape, Vec2 position, double angle, Mask mask) const;
    std::vector<Body*> overlapping(const Region& region, Mask mask) const;

    /// Box2D's own share of the last step, by its own clock.
    double box2dMilliseconds() const;

private:
    class Contacts;

    void wakeNeighbors(const Body& body);

    std::unique_ptr<Contacts> m_contacts;
    std::unique_ptr<b2World> m_world;
    std::vector<Ref<Body>> m_awake;
};

} // namespace fulcrum::sim
