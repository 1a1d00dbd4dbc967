#include "sim/projectile.hpp"

#include "sim/world.hpp"

namespace fulcrum::sim {

Ref<Projectile> Projectile::launch(SimObject& shooter, std::string_view datablock, double angle, double strength) {
    World& world = shooter.world();
    Attacker attacker = Attacker::of(&shooter);
    const Ref<SimObject> made = world.spawn(world.datablocks().requireOf("ProjectileData", datablock),
                                            shooter.position(), checked(angle, "the angle"));
    auto* shot = static_cast<Projectile*>(made.get());
    shot->m_attacker = std::move(attacker);
    shot->m_harm = shot->m_harm.scaled(strength);
    return shot;
}

void Projectile::readPlacement() {
    SimObject::readPlacement();
    m_appearance.look = Look::Pickup;
    m_appearance.shape.radius = fields().number("radius", 0.1, 0.01, 1e4);
    m_speed = fields().number("muzzleVelocity", 20, 0, 1e4);
    m_ticksLeft = ticksFor(fields().number("lifetimeMS", 2000, 0, 1e9) / 1000);
    m_damageRadius = fields().number("damageRadius", 0, 0, 1e4);
    m_harm = Harm::read(fields());
    m_attacker.team = fields().text("team");
}

void Projectile::think() {
    SimObject::think();
    if (!isActing()) return;
    const Vec2 next = position() + velocity() * tickSeconds;
    if (m_ticksLeft-- == 0 || std::fmax(std::abs(next.x), std::abs(next.y)) > farthestCoordinate) {
        return world().remove(*this);
    }
    const std::optional<RayHit> hit = world().physics().castShot(position(), next, [this](const Body& body) {
        const bool isDodged = body.vitals().isDead() || (body.vitals().isInvulnerable && body.mass() > 0);
        return body.isSolid() && !isDodged && !m_attacker.spares(body);
    });
    moveTo(hit ? hit->point : next, angle());
    if (hit) land(*hit);
}

void Projectile::land(const RayHit& hit) {
    const Attacker attacker = m_attacker;
    notify({.callback = Callback::Collision, .other = hit.body});
    if (!isActing()) return; // Its script has taken the matter over.
    const std::string explosion = fields().text("explosion");
    if (!explosion.empty()) world().play({explosion, hit.point, hit.normal.angle()});
    if (m_damageRadius > 0) {
        constexpr double standOff = 0.02; // From inside a wall, the blast would pass through it.
        const Vec2 center = hit.point + hit.normal * standOff;
        const bool isInReach = std::fmax(std::abs(center.x), std::abs(center.y)) <= farthestCoordinate;
        if (isInReach) blast(world(), attacker, center, m_damageRadius, m_harm);
    } else {
        strike(attacker, *hit.body, m_harm, hit.point, Vec2::fromAngle(angle()));
    }
    world().remove(*this);
}

} // namespace fulcrum::sim
