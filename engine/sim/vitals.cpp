// Vitals, and the part of SimObject that changes them.

#include "sim/vitals.hpp"

#include "sim/world.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::sim {
namespace {

constexpr double mostOfAGauge = 1e9;

void resize(Gauge& gauge, double most) {
    gauge = {gauge.most == 0 ? most : std::min(gauge.level, most), most};
}

double damageScaleIn(const Fields& fields, std::string_view key) {
    return fields.number(key, 1, 0, 1e6);
}

} // namespace

void Vitals::read(const Fields& fields) {
    damageScaleIn(fields, "damageScale");
    for (const auto& [type, field] : fields.indexed("damageScale")) damageScaleIn(fields, field->key);
    healthRegen = fields.number("healthRegen", 0, 0, mostOfAGauge);
    energyRegen = fields.number("energyRegen", 0, 0, mostOfAGauge);
    isInvulnerable = fields.flag("invulnerable", false);
    resize(health, fields.number("maxHealth", 0, 0, mostOfAGauge));
    resize(energy, fields.number("maxEnergy", 0, 0, mostOfAGauge));
}

bool Vitals::isRecovering() const {
    return !isDead() &&
           ((healthRegen > 0 && health.level < health.most) || (energyRegen > 0 && energy.level < energy.most));
}

void Vitals::recoverForATick() {
    health.level = std::min(health.most, health.level + healthRegen * tickSeconds);
    energy.level = std::min(energy.most, energy.level + energyRegen * tickSeconds);
}

void SimObject::think() {
    if (m_vitals.isRecovering()) {
        m_vitals.recoverForATick();
        // A bar that creeps needs no message in every tick.
        constexpr Tick ticksBetweenReports = 4;
        if (!m_vitals.isRecovering() || m_world->now() % ticksBetweenReports == 0) note(NewVitals);
    }
    if (handles(Callback::Tick)) notify({Callback::Tick});
}

void SimObject::noteVitals() {
    note(NewVitals);
    if (!isActing()) return;
    m_world->wake(*this);
    onVitalsChanged();
}

double SimObject::damage(SimObject* source, double amount, const std::string& type) {
    requireAlive();
    if (checked(amount, "the damage") < 0) {
        throw InputError(fmt::format("the damage is {:g}, which is negative", amount));
    }
    if (m_vitals.isInvulnerable || m_vitals.isDead()) return 0;
    const std::string typed = fmt::format("damageScale[{}]", type);
    amount *= damageScaleIn(m_fields, m_fields.find(typed) ? typed : "damageScale");
    m_damageLevel += amount;
    m_damageType = type;
    if (m_vitals.health.most > 0) {
        m_vitals.health.level = std::max(0.0, m_vitals.health.level - amount);
        noteVitals();
    }
    const bool isFatal = m_vitals.isDead();
    notify({.callback = Callback::Damage, .other = source, .amount = amount});
    if (isFatal && !isDeleted() && m_vitals.isDead()) notify({.callback = Callback::Death, .other = source});
    return amount;
}

void SimObject::setHealth(double level) {
    if (m_vitals.health.most == 0) throw InputError(describe() + " has no health", "give it a maxHealth");
    const bool wasDead = m_vitals.isDead();
    m_vitals.health.level = std::clamp(checked(level, "the health"), 0.0, m_vitals.health.most);
    noteVitals();
    if (!wasDead && m_vitals.isDead()) notify({Callback::Death});
}

void SimObject::setEnergy(double level) {
    if (m_vitals.energy.most == 0) throw InputError(describe() + " has no energy", "give it a maxEnergy");
    m_vitals.energy.level = std::clamp(checked(level, "the energy"), 0.0, m_vitals.energy.most);
    noteVitals();
}

} // namespace fulcrum::sim
