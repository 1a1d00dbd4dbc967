#include "sim/trigger.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "sim/shape_fields.hpp"
#include "sim/world.hpp"

#include <algorithm>

namespace fulcrum::sim {
namespace {

Mask asMask(const mission::Field& field) {
    const std::vector<std::string> names{"StaticShape", "Item", "Player", "AIPlayer"}; // In the order of the bits.
    const std::string listed = replaced(field.value, ",", " ");
    Mask mask = 0;
    for (const std::string_view word : words(listed)) {
        const auto name = std::ranges::find_if(names, [&](const auto& each) { return equalsIgnoringCase(each, word); });
        if (name == names.end()) refuse(field, "class names, such as \"Player AIPlayer\"", suggestOrList(word, names));
        mask |= 1U << static_cast<unsigned>(name - names.begin());
    }
    return mask;
}

} // namespace

void Trigger::readPlacement() {
    SimObject::readPlacement();
    m_appearance.look = Look::Zone;
    m_appearance.shape = readShape(fields(), 0);
    if (const mission::Field* field = fields().find("mask")) m_mask = asMask(*field);
}

void Trigger::readSettings() {
    SimObject::readSettings();
    m_period = ticksFor(fields().number("tickPeriodMS", 100, 0, 1e9) / 1000);
    m_forwards = fields().flag("forwardsToGroup", true);
}

void Trigger::onPlaced() {
    if (isActing()) world().triggers().place(*this);
}

void Trigger::onLeave() {
    if (!m_visits.empty()) m_lastGroup = group();
    world().triggers().remove(*this);
}

std::vector<Body*> Trigger::occupants() const {
    std::vector<Body*> occupants;
    for (const Visit& visit : m_visits) {
        if (!isDeleted() && !visit.visitor->isDeleted()) occupants.push_back(visit.visitor.get());
    }
    return occupants;
}

bool Trigger::hasOccupants() const {
    return !isDeleted() &&
           std::ranges::any_of(m_visits, [](const Visit& visit) { return !visit.visitor->isDeleted(); });
}

bool Trigger::contains(const SimObject& object) const {
    return !isDeleted() && !object.isDeleted() &&
           std::ranges::any_of(m_visits, [&](const Visit& visit) { return visit.visitor.get() == &object; });
}

std::vector<Ref<SimObject>> Trigger::audience(Callback callback) {
    std::vector<Ref<SimObject>> audience{this};
    const SimGroup* neighbors = isDeleted() ? m_lastGroup.get() : group();
    if (!m_forwards || !neighbors) return audience;
    for (SimObject* member : neighbors->members()) {
        // Another trigger's callbacks are about its own zone.
        if (member->handles(callback) && !dynamic_cast<Trigger*>(member)) audience.emplace_back(member);
    }
    std::sort(audience.begin() + 1, audience.end(), byId);
    return audience;
}

// One who joined the group during the visit hears the leave too, because onTickTrigger may have set it going.
std::vector<Ref<SimObject>> Trigger::audienceForLeave(const Visit& visit) {
    std::vector<Ref<SimObject>> listeners = audience(Callback::LeaveTrigger);
    std::erase_if(listeners, [&](const Ref<SimObject>& listener) {
        return std::ranges::binary_search(visit.uninformed, listener->id());
    });
    for (const ObjectId id : visit.informed) {
        if (SimObject* listener = world().find(id)) listeners.emplace_back(listener);
    }
    std::sort(listeners.begin() + 1, listeners.end(), byId);
    listeners.erase(std::unique(listeners.begin(), listeners.end()), listeners.end());
    return listeners;
}

void Trigger::enter(Body& visitor) {
    if (m_visits.empty()) {
        m_nextTick = world().now() + m_period;
        restyle().isActive = true;
    }
    m_visits.push_back({&visitor}); // Only TriggerWatch changes the visits, so this one stays last.
    for (const Ref<SimObject>& listener : audience(Callback::EnterTrigger)) {
        if (isDeleted() || visitor.isDeleted()) {
            m_visits.back().uninformed.push_back(listener->id());
        } else if (listener->isActing()) {
            if (listener.get() != this) m_visits.back().informed.push_back(listener->id());
            listener->notify({Callback::EnterTrigger, this, &visitor});
        }
    }
}

void Trigger::leave(Body& visitor) {
    const auto found = std::ranges::find(m_visits, Ref(&visitor), &Visit::visitor);
    const Visit visit = std::move(*found);
    m_visits.erase(found);
    if (m_visits.empty()) restyle().isActive = false;
    for (const Ref<SimObject>& listener : audienceForLeave(visit)) {
        if (listener->isActing() || listener.get() == this) listener->notify({Callback::LeaveTrigger, this, &visitor});
    }
    if (m_visits.empty()) m_lastGroup = {};
}

void Trigger::tick() {
    if (world().now() < m_nextTick) return;
    m_nextTick = world().now() + m_period;
    for (const Ref<SimObject>& listener : audience(Callback::TickTrigger)) {
        if (!hasOccupants()) return; // So that a callback can rely on occupants[0].
        if (listener->isActing()) listener->notify({Callback::TickTrigger, this});
    }
}

} // namespace fulcrum::sim
