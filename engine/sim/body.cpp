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
