#include "sim/trigger_watch.hpp"

#include "sim/box2d_shapes.hpp"
#include "sim/trigger.hpp"

#include <algorithm>

namespace fulcrum::sim {

struct TriggerWatch::Zones {
    struct Zone {
        Trigger* trigger;
        Region region;
        int proxy = 0;
    };

    /// The tree calls this by name.
    bool QueryCallback(int proxy) { // NOLINT(readability-identifier-naming)
        found.push_back(static_cast<const Zone*>(tree.GetUserData(proxy)));
        return true;
    }

    /// Good until the next call.
    const std::vector<const Zone*>& near(const b2AABB& bounds) {
        found.clear();
        tree.Query(this, bounds);
        return found;
    }

    b2DynamicTree tree;
    std::map<ObjectId, Zone> byTrigger;
    std::vector<const Zone*> found;
};

struct TriggerWatch::Crossing {
    Ref<Trigger> trigger;
    Ref<Body> visitor;

    std::pair<ObjectId, ObjectId> ids() const { return {trigger->id(), visitor->id()}; }
};

TriggerWatch::TriggerWatch(const Physics& physics) : m_physics(physics), m_zones(std::make_unique<Zones>()) {}

TriggerWatch::~TriggerWatch() = default;

void TriggerWatch::place(Trigger& trigger) {
    remove(trigger);
    Zones::Zone placed{&trigger, Region(trigger.appearance().shape, trigger.position(), trigger.angle())};
    Zones::Zone& zone = m_zones->byTrigger.emplace(trigger.id(), std::move(placed)).first->second;
    zone.proxy = m_zones->tree.CreateProxy(zone.region.bounds(), &zone);
    m_watchedKinds |= trigger.m_mask;
    for (Body* body : m_physics.overlapping(zone.region, trigger.m_mask)) noteMoved(*body);
}

void TriggerWatch::remove(Trigger& trigger) {
    const auto found = m_zones->byTrigger.find(trigger.id());
    if (found == m_zones->byTrigger.end()) return;
    m_zones->tree.DestroyProxy(found->second.proxy);
    m_zones->byTrigger.erase(found);
    for (const Trigger::Visit& visit : trigger.m_visits) noteMoved(*visit.visitor);
}

void TriggerWatch::noteMoved(Body& body) {
    if ((body.kind() & m_watchedKinds) == 0 || std::exchange(body.m_needsTriggerCheck, true)) return;
    m_toCheck.emplace_back(&body);
}

void TriggerWatch::findCrossings(Body& body, std::vector<Crossing>& leaves, std::vector<Crossing>& enters) {
    const auto firstLeave = static_cast<std::ptrdiff_t>(leaves.size());
    for (Trigger* trigger : body.m_triggers) leaves.push_back({trigger, &body});
    if (!body.isActing()) return;
    for (const Zones::Zone* zone : m_zones->near(boundsOf(*body.m_body))) {
        if ((zone->trigger->m_mask & body.kind()) == 0 || !zone->region.overlaps(*body.m_body)) continue;
        const auto stay = std::find_if(leaves.begin() + firstLeave, leaves.end(),
                                       [&](const Crossing& leave) { return leave.trigger.get() == zone->trigger; });
        if (stay == leaves.end()) {
            enters.push_back({zone->trigger, &body});
        } else {
            leaves.erase(stay);
        }
    }
}

void TriggerWatch::deliverLeaves(std::vector<Crossing>& leaves) {
    std::ranges::sort(leaves, {}, &Crossing::ids);
    for (const auto& [trigger, visitor] : leaves) {
        std::erase(visitor->m_triggers, trigger.get());
        trigger->leave(*visitor);
        if (trigger->m_visits.empty()) m_occupied.erase(trigger->id());
    }
}

void TriggerWatch::deliver() {
    std::vector<Crossing> leaves;
    std::vector<Crossing> enters;
    for (const Ref<Body>& body : m_toCheck) {
        body->m_needsTriggerCheck = false;
        findCrossings(*body, leaves, enters);
    }
    m_toCheck.clear();
    deliverLeaves(leaves);

    std::ranges::sort(enters, {}, &Crossing::ids);
    for (const auto& [trigger, visitor] : enters) {
        if (trigger->isDeleted() || visitor->isDeleted()) continue;
        visitor->m_triggers.push_back(trigger.get());
        m_occupied[trigger->id()] = trigger;
        trigger->enter(*visitor);
    }
    for (const auto& [id, trigger] : m_occupied) trigger->tick();
}

void TriggerWatch::deliverFarewells() {
    for (;;) {
        std::vector<Crossing> leaves;
        for (const Ref<Body>& body : m_toCheck) {
            for (Trigger* trigger : body->m_triggers) {
                if (trigger->isDeleted() || body->isDeleted()) leaves.push_back({trigger, body});
            }
        }
        if (leaves.empty()) return;
        deliverLeaves(leaves);
    }
}

} // namespace fulcrum::sim
