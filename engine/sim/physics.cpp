#include "sim/physics.hpp"

#include "sim/box2d_shapes.hpp"
#include "sim/trigger_watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fulcrum::sim {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;

Body& ownerOf(b2Fixture& fixture) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D keeps user data as an integer.
    return *reinterpret_cast<Body*>(fixture.GetBody()->GetUserData().pointer);
}

bool hasLength(Vec2 from, Vec2 to) {
    return (toBox2d(to) - toBox2d(from)).LengthSquared() > 1e-12F;
}

template <class Accepts>
std::optional<RayHit> nearestHit(const b2World& world, Vec2 from, Vec2 to, Accepts accepts) {
    struct Cast final : b2RayCastCallback {
        explicit Cast(Accepts& accepts) : accepts(accepts) {}
        float ReportFixture(b2Fixture* fixture, const b2Vec2& point, const b2Vec2& normal, float fraction) override {
            if (!accepts(*fixture)) return -1;
            hit = RayHit{&ownerOf(*fixture), fromBox2d(point), fromBox2d(normal)};
            return fraction;
        }
        Accepts& accepts;
        std::optional<RayHit> hit;
    } cast(accepts);
    world.RayCast(&cast, toBox2d(from), toBox2d(to));
    return cast.hit;
}

/// Of any piece, so that a ray from inside a concave shape does not hit the seams between its pieces.
bool containsPoint(const b2Body& body, Vec2 point) {
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        if (fixture->TestPoint(toBox2d(point))) return true;
    }
    return false;
}

Shape checkedArea(const Shape& shape) {
    if (checked(shape.radius, "the radius") < 0 || shape.radius > farthestCoordinate) {
        throw InputError(
            fmt::format("the radius is {:g}; it must be from 0 to {:g}", shape.radius, farthestCoordinate));
    }
    if (shape.isCircle()) return shape;
    for (const Vec2 corner : shape.corners) checked(corner, "a corner");
    Polygon corners = tidied(shape.corners);
    if (!isSimple(corners)) throw InputError("the area to search has no inside, or its outline touches itself");
    return {.corners = std::move(corners)};
}

/// Stops a body at the limit of coordinates, so that its position is always one that the engine accepts.
void keepWithinReach(b2Body& body) {
    const b2Vec2 limit = toBox2d({farthestCoordinate, farthestCoordinate});
    const b2Vec2 within = b2Clamp(body.GetPosition(), -limit, limit);
    if (within == body.GetPosition()) return;
    body.SetTransform(within, body.GetAngle());
    body.SetLinearVelocity(b2Vec2(0, 0));
}

} // namespace

/// Turns contacts between pieces into collisions between bodies.
class Physics::Contacts final : public b2ContactListener {
public:
    explicit Contacts(Physics& physics) : m_physics(physics) {}

    void BeginContact(b2Contact* contact) override { count(*contact, 1); }
    void EndContact(b2Contact* contact) override { count(*contact, -1); }

    /// The only sign that a push has woken a sleeping body.
    void PostSolve(b2Contact* contact, const b2ContactImpulse* /*impulse*/) override {
        for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            if (fixture->GetBody()->GetType() == b2_dynamicBody) m_physics.wake(ownerOf(*fixture));
        }
    }

    std::vector<Collision> take() {
        std::ranges::sort(m_changed);
        std::vector<Collision> begun;
        for (const Ids& ids : std::exchange(m_changed, {})) {
            const auto found = m_touches.find(ids);
            if (found == m_touches.end()) continue;
            Touch& touch = found->second;
            if (touch.hasBegun && !std::exchange(touch.isReported, true)) begun.push_back(touch.bodies);
            if (touch.pieces <= 0) m_touches.erase(found);
        }
        return begun;
    }

private:
    using Ids = std::pair<ObjectId, ObjectId>;

    struct Touch {
        Collision bodies;
        int pieces = 0;
        bool hasBegun = false;
        bool isReported = false;
    };

    void count(b2Contact& contact, int change) {
        Body* first = &ownerOf(*contact.GetFixtureA());
        Body* second = &ownerOf(*contact.GetFixtureB());
        if (!first->handles(Callback::Collision) && !second->handles(Callback::Collision)) return;
        if (first->id() > second->id()) std::swap(first, second);
        const Ids ids{first->id(), second->id()};
        Touch& touch = m_touches[ids];
        touch.bodies = {first, second};
        touch.pieces += change;
        touch.hasBegun |= change > 0;
        m_changed.push_back(ids);
    }

    Physics& m_physics;
    std::map<Ids, Touch> m_touches;
    std::vector<Ids> m_changed;
};

Physics::Physics() : m_contacts(std::make_unique<Contacts>(*this)), m_world(std::make_unique<b2World>(b2Vec2(0, 0))) {
    m_world->SetContactListener(m_contacts.get());
}

Physics::~Physics() = default;

void Physics::checkRoomAt(Vec2 position) const {
    std::set<const b2Body*> neighbors;
    forFixturesNear(*m_world, {toBox2d(position), toBox2d(position)}, [&](b2Fixture& fixture) {
        neighbors.insert(fixture.GetBody());
        return std::ssize(neighbors) < mostOnOneSpot;
    });
    if (std::ssize(neighbors) < mostOnOneSpot) return;
    throw InputError(fmt::format("there are already {} objects at ({:g}, {:g})", mostOnOneSpot, position.x, position.y),
                     "is something creating objects without end?");
}

void Physics::add(Body& body) {
    checkRoomAt(body.position());
    b2BodyDef definition;
    definition.type = body.m_mass > 0 ? b2_dynamicBody : b2_staticBody;
    definition.position = toBox2d(body.position());
    definition.angle = static_cast<float>(body.angle());
    definition.linearDamping = static_cast<float>(body.m_drag);
    definition.angularDamping = definition.linearDamping;
    definition.fixedRotation = !body.m_spins;
    definition.awake = false;
    definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&body);
    body.m_body = m_world->CreateBody(&definition);

    for (const std::unique_ptr<b2Shape>& piece : convexPieces(body.appearance().shape)) {
        b2FixtureDef fixture;
        fixture.shape = piece.get();
        fixture.isSensor = !body.isSolid();
        fixture.friction = static_cast<float>(body.m_friction);
        fixture.restitution = static_cast<float>(body.m_bounce);
        fixture.restitutionThreshold = 0.1F;
        fixture.filter.maskBits = 0;
        body.m_body->CreateFixture(&fixture);
    }
    // Exact for a disc and a rectangle. Box2D's own sum would abort on a sliver.
    const double share = body.appearance().shape.isCircle() ? 1.0 / 2 : 1.0 / 3;
    const double inertia = body.m_spins ? body.m_mass * body.reach() * body.reach() * share : 0;
    const b2MassData mass{static_cast<float>(body.m_mass), b2Vec2(0, 0), static_cast<float>(inertia)};
    body.m_body->SetMassData(&mass);
}

void Physics::start(Body& body) {
    for (b2Fixture* fixture = body.m_body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        fixture->SetFilterData(b2Filter());
    }
    teleport(body); // Which makes Box2D look for its contacts before the step, not after.
}

void Physics::teleport(Body& body) {
    body.m_body->SetTransform(toBox2d(body.position()), static_cast<float>(body.angle()));
    if (!body.isActing()) return;
    wake(body);
    wakeNeighbors(body);
}

/// Box2D ignores a contact in which neither body is awake, such as a coin dropped on a resting player.
void Physics::wakeNeighbors(const Body& body) {
    if (body.m_body->GetType() != b2_staticBody) return;
    forFixturesNear(*m_world, boundsOf(*body.m_body), [&](b2Fixture& fixture) {
        wake(ownerOf(fixture));
        return true;
    });
    for (b2ContactEdge* edge = body.m_body->GetContactList(); edge; edge = edge->next) edge->other->SetAwake(true);
}

void Physics::remove(Body& body) {
    if (body.m_body) m_world->DestroyBody(std::exchange(body.m_body, nullptr));
}

void Physics::removeAll() {
    for (b2Body* each = m_world->GetBodyList(); each; each = each->GetNext()) {
        reinterpret_cast<Body*>(each->GetUserData().pointer)->m_body = nullptr; // NOLINT(performance-no-int-to-ptr)
    }
    m_world = std::make_unique<b2World>(b2Vec2(0, 0));
    m_world->SetContactListener(m_contacts.get());
}

void Physics::wake(Body& body) {
    if (!body.isActing()) return;
    const bool isFixed = body.m_body->GetType() == b2_staticBody;
    if (isFixed && body.m_velocity == Vec2{} && body.m_appearance.look != Look::Character) return;
    if (isFixed) {
        // A new type loses its contacts. Unless they are found again before the step, they count as new collisions.
        body.m_body->SetType(b2_kinematicBody);
        body.m_body->SetTransform(body.m_body->GetPosition(), body.m_body->GetAngle());
    }
    if (!m_world->IsLocked()) body.m_body->SetAwake(true);
    if (!std::exchange(body.m_isAwake, true)) m_awake.emplace_back(&body);
}

void Physics::twist(Body& body, double impulse) {
    body.m_body->ApplyAngularImpulse(static_cast<float>(impulse), true);
    wake(body);
}

void Physics::step(TriggerWatch& triggers) {
    std::erase_if(m_awake, [&](const Ref<Body>& body) {
        if (!body->m_body) return true;
        const double angle = body->angle();
        const bool isDriving = body->steer();
        b2Body& twin = *body->m_body;
        if (body->angle() != angle && !body->appearance().shape.isCircle()) {
            twin.SetTransform(twin.GetPosition(), static_cast<float>(body->angle()));
            triggers.noteMoved(*body);
        }
        // Setting a velocity that is not zero would keep a body that has all but stopped from sleeping.
        const b2Vec2 velocity = toBox2d(body->m_velocity);
        if (velocity != twin.GetLinearVelocity()) twin.SetLinearVelocity(velocity);
        body->m_isAwake = isDriving || twin.IsAwake();
        return !body->m_isAwake;
    });

    m_world->Step(static_cast<float>(tickSeconds), velocityIterations, positionIterations);

    for (const Ref<Body>& body : m_awake) {
        b2Body& twin = *body->m_body;
        keepWithinReach(twin);
        body->m_velocity = fromBox2d(twin.GetLinearVelocity());
        const double angle = body->m_spins ? wrapAngle(twin.GetAngle()) : body->angle();
        if (twin.GetPosition() == toBox2d(body->position()) && angle == body->angle()) continue;
        body->moveTo(fromBox2d(twin.GetPosition()), angle);
        triggers.noteMoved(*body);
    }
}

std::vector<Collision> Physics::takeCollisions() {
    return m_contacts->take();
}

std::optional<RayHit> Physics::castRay(Vec2 from, Vec2 to, Mask mask, const SimObject* ignored) const {
    if (!hasLength(checked(from, "the start of the ray"), checked(to, "the end of the ray"))) {
        throw InputError(fmt::format("the ray has no length: it starts and ends at ({:g}, {:g})", from.x, from.y),
                         "compare the two points first, or use sim::isClear, which allows this");
    }
    return nearestHit(*m_world, from, to, [&](b2Fixture& fixture) {
        const Body& body = ownerOf(fixture);
        return (body.kind() & mask) != 0 && &body != ignored && !containsPoint(*body.m_body, from);
    });
}

std::optional<RayHit> Physics::castShot(Vec2 from, Vec2 to, const std::function<bool(const Body&)>& stops) const {
    Body* round = nullptr;
    forFixturesNear(*m_world, {toBox2d(from), toBox2d(from)}, [&](b2Fixture& fixture) {
        if (stops(ownerOf(fixture)) && fixture.TestPoint(toBox2d(from))) round = &ownerOf(fixture);
        return round == nullptr;
    });
    if (round) return RayHit{round, from, (from - to).normalized()};
    if (!hasLength(from, to)) return std::nullopt;
    return nearestHit(*m_world, from, to, [&](b2Fixture& fixture) { return stops(ownerOf(fixture)); });
}

bool Physics::isClear(Vec2 from, Vec2 to, const SimObject* ignored) const {
    if (!hasLength(checked(from, "the first point"), checked(to, "the second point"))) return true;
    return !nearestHit(*m_world, from, to, [&](b2Fixture& fixture) {
        const Body& body = ownerOf(fixture);
        return body.kind() == mask::staticShapes && body.isSolid() && &body != ignored &&
               !containsPoint(*body.m_body, from);
    });
}

std::vector<Body*> Physics::overlapping(const Shape& shape, Vec2 position, double angle, Mask mask) const {
    return overlapping(
        Region(checkedArea(shape), checked(position, "the centre"), wrapAngle(checked(angle, "the angle"))), mask);
}

std::vector<Body*> Physics::overlapping(const Region& region, Mask mask) const {
    std::vector<Body*> bodies;
    forFixturesNear(*m_world, region.bounds(), [&](b2Fixture& fixture) {
        Body& body = ownerOf(fixture);
        if ((body.kind() & mask) != 0 && region.overlaps(fixture)) bodies.push_back(&body);
        return true;
    });
    std::ranges::sort(bodies, byId);
    bodies.erase(std::unique(bodies.begin(), bodies.end()), bodies.end());
    return bodies;
}

double Physics::box2dMilliseconds() const {
    return m_world->GetProfile().step;
}

} // namespace fulcrum::sim
