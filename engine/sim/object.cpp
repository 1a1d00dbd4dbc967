#include "sim/object.hpp"

#include "sim/classes.hpp"
#include "sim/group.hpp"
#include "sim/shape_fields.hpp"
#include "sim/world.hpp"

#include "core/text.hpp"
#include "sim/assets.hpp"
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
    const auto update = [this](auto& shown, auto value) {
        if (shown == value) return;
        shown = std::move(value);
        note(Restyled);
    };
    update(m_appearance.color, m_fields.color("color", defaultColor()));
    update(m_appearance.label, m_fields.text("label"));
    update(m_appearance.isHidden, m_fields.flag("hidden", false));
    update(m_appearance.costume, Costume{m_fields.text("sprite"), m_fields.text("animation"), m_fields.text("emitter"),
                                         m_fields.text("sound"), m_fields.color("tint", palette::white)});
    m_team = m_fields.text("team");
    const Vitals before = m_vitals;
    m_vitals.read(m_fields);
    if (m_world && m_vitals != before) noteVitals();
}

std::map<std::string, std::string> SimObject::sharedFields() const {
    std::map<std::string, std::string> shared;
    const mission::Field* list = m_fields.find("sharedFields");
    if (!list) return shared;
    for (const std::string_view key : words(list->value)) {
        if (const mission::Field* field = m_fields.find(key)) shared[lowercase(key)] = field->value;
    }
    return shared;
}

void SimObject::setField(const std::string& key, std::string value) {
    requireAlive();
    const FieldRole role = roleOf(key, m_className);
    if (role == FieldRole::Placement) {
        throw InputError(fmt::format("the field '{}' is read only when an object is created", key),
                         "to move or turn an object, call setPosition or setAngle");
    }
    const mission::Field* old = m_fields.find(key);
    const bool isShared = mission::isAmong({key, {}}, m_fields.text("sharedFields")) && (!old || old->value != value);
    if (isShared) note(NewFields);
    if (role == FieldRole::Custom) return m_fields.set({key, std::move(value)});
    checkReference({key, value}, m_world->datablocks());
    const Fields before = m_fields;
    m_fields.set({key, std::move(value)});
    try {
        readSettings();
    } catch (const InputError&) {
        m_fields = before;
        readSettings();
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
    ++m_moveCount;
    note(Moved);
}

Appearance& SimObject::restyle() {
    note(Restyled);
    return m_appearance;
}

void SimObject::note(Change change) {
    if (!m_world) return;
    if (m_changes == 0) m_world->noteChange(*this);
    m_changes |= change;
}

void SimObject::notify(const Event& event) {
    if (!handles(event.callback)) return;
    const World::Busy busy(*m_world);
    m_behavior->handle(event);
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
