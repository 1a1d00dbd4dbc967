#include "sim/object.hpp"

#include "sim/classes.hpp"
#include "sim/group.hpp"
#include "sim/shape_fields.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

namespace fulcrum::sim {

std::string SimObject::describe() const {
    return m_name.empty() ? fmt::format("{} {}", m_className, m_id) : fmt::format("{} '{}'", m_className, m_name);
}

void SimObject::requireAlive() const {
    if (isDeleted()) throw InputError(fmt::format("{} has been deleted", describe()));
}

void SimObject::readPlacement() {
    m_position = m_fields.vector("position", {});
    m_angle = readAngle(m_fields);
}

void SimObject::readSettings() {
    Appearance& appearance = restyle();
    appearance.color = m_fields.color("color", defaultColor());
    appearance.label = m_fields.text("label");
    appearance.isHidden = m_fields.flag("hidden", false);
}

void SimObject::setField(const std::string& key, std::string value) {
    requireAlive();
    const FieldRole role = roleOf(key, m_className);
    if (role == FieldRole::Placement) {
        throw InputError(fmt::format("the field '{}' is read only when an object is created", key),
                         "to move or turn an object, call setPosition or setAngle");
    }
    if (role == FieldRole::Custom) return m_fields.set({key, std::move(value)});

    const Fields before = m_fields;
    m_fields.set({key, std::move(value)});
    try {
        readSettings();
    } catch (const InputError&) {
        m_fields = before;
        throw;
    }
}

void SimObject::place(Vec2 position, double angle) {
    requireAlive();
    checked(position, "the position");
    if (position != m_position && dynamic_cast<Body*>(this)) m_world->physics().checkRoomAt(position);
    moveTo(position, wrapAngle(checked(angle, "the angle")));
    onPlaced();
}

void SimObject::moveTo(Vec2 position, double angle) {
    m_position = position;
    m_angle = angle;
    m_world->noteChange(*this);
    m_hasMoved = true;
}

Appearance& SimObject::restyle() {
    if (m_world) {
        m_world->noteChange(*this);
        m_isRestyled = true;
    }
    return m_appearance;
}

void SimObject::notify(const Event& event) {
    if (!handles(event.callback)) return;
    const World::Busy busy(*m_world);
    m_behavior->handle(event);
}

void SimObject::damage(SimObject* source, double amount) {
    requireAlive();
    if (checked(amount, "the damage") < 0) {
        throw InputError(fmt::format("the damage is {:g}, which is negative", amount));
    }
    m_damageLevel += amount;
    notify({.callback = Callback::Damage, .other = source, .amount = amount});
}

void Marker::readSettings() {
    SimObject::readSettings();
    m_sequence = fields().number("seqNum", 0, -1e9, 1e9);
    onPlaced();
}

void Marker::onPlaced() {
    if (auto* path = dynamic_cast<Path*>(group())) path->markStale();
}

} // namespace fulcrum::sim
