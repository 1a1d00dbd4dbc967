#include "sim/body.hpp"

#include "sim/shape_fields.hpp"
#include "sim/world.hpp"

namespace fulcrum::sim {

Body::Body(const Defaults& defaults) : m_kind(defaults.kind), m_isSolid(defaults.isSolid), m_mass(defaults.mass) {
    m_appearance.look = defaults.look;
    m_appearance.shape.radius = defaults.radius;
}

void Body::readPlacement() {
    SimObject::readPlacement();
    m_appearance.shape = readShape(fields(), m_appearance.shape.radius);
    m_isSolid = fields().flag("solid", m_isSolid);
    m_mass = fields().number("mass", m_mass, 0, 1e6);
    if (m_mass > 0) m_mass = fields().number("mass", m_mass, 1e-3, 1e6);
    m_bounce = fields().number("bounce", 0, 0, 1);
    m_drag = fields().number("drag", 0, 0, 1000);
    m_friction = fields().number("friction", 0, 0, 10);
    m_spins = m_mass > 0 && m_appearance.look != Look::Character && fields().flag("spins", false);
    m_appearance.isObstacle = m_isSolid && m_mass == 0;
    m_velocity = fields().vector("velocity", {}).limited(fastestSpeed);
}

void Body::readSettings() {
    SimObject::readSettings();
    m_sendsCollisions = fields().flag("sendsCollisions", true);
    m_receivesCollisions = fields().flag("receivesCollisions", true);
}

void Body::setVelocity(Vec2 velocity) {
    m_velocity = checked(velocity, "the velocity").limited(fastestSpeed);
    world().physics().wake(*this);
}

void Body::applyImpulse(Vec2 impulse, Vec2 point) {
    checked(impulse, "the impulse");
    checked(point, "the point");
    if (m_mass == 0) return;
    setVelocity(m_velocity + (impulse / m_mass).limited(2 * fastestSpeed));
    if (m_spins) world().physics().twist(*this, cross((point - position()).limited(reach()), impulse));
}

double Body::reach() const {
    double farthest = m_appearance.shape.radius;
    for (const Vec2 corner : m_appearance.shape.corners) farthest = std::fmax(farthest, corner.length());
    return farthest;
}

void Body::onJoin() {
    world().physics().add(*this);
}

void Body::onStart() {
    world().physics().start(*this);
    world().triggers().noteMoved(*this);
}

void Body::onPlaced() {
    world().physics().teleport(*this);
    world().triggers().noteMoved(*this);
}

void Body::onLeave() {
    world().physics().remove(*this);
    world().triggers().noteMoved(*this);
}

} // namespace fulcrum::sim
