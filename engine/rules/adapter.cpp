#include "rules/adapter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fulcrum::rules {

Adapter::Adapter(Session& session, std::vector<ConceptMapping> mappings)
    : m_session(session), m_deeds(session.ontology().concepts.size()) {
    for (ConceptMapping& mapping : mappings) {
        if (session.ontology().concepts[mapping.kind].isOrder) {
            m_deeds[mapping.kind] = mapping.added;
        } else {
            m_mirrors.push_back({std::move(mapping)});
        }
    }
}

void Adapter::publishFact(Mirror& mirror, Session::Known known) {
    const ConceptMapping& mapping = mirror.mapping;
    const auto [entry, isNew] = mirror.byId.try_emplace(known.fact.id());
    Tracked& tracked = entry->second;
    const std::vector<Value> before = std::exchange(tracked.known, std::move(known)).fact.values;
    const std::vector<Value>& values = tracked.known.fact.values;
    tracked.inWorld.resize(values.size());
    mirror.readsAll = mirror.readsAll || isNew;
    if (isNew && mapping.added) mapping.added(values);
    for (std::size_t slot = 0; slot < values.size(); ++slot) {
        if (!mapping.writes[slot] || (!isNew && values[slot] == before[slot])) continue;
        mapping.writes[slot](values);
        tracked.inWorld[slot] = values[slot];
    }
}

void Adapter::publish(Mirror& mirror) {
    if (m_session.isUnchanged(mirror.mapping.kind, mirror.byId.size(), mirror.knownUpTo)) return;
    const std::vector<Session::Known> facts = m_session.factsOf(mirror.mapping.kind, mirror.knownUpTo);
    const auto isThere = [&](std::int64_t number) {
        return std::ranges::binary_search(facts, number, {}, &Session::Known::number);
    };
    for (const Session::Known& known : facts) {
        if (known.number <= mirror.knownUpTo) continue;
        mirror.knownUpTo = known.number;
        const auto twin = mirror.byId.find(known.fact.id());
        if (twin != mirror.byId.end() && isThere(twin->second.known.number)) {
            const std::string text = m_session.ontology().describe(known.fact);
            m_session.remove(known);
            throw InputError(fmt::format("there are two facts with one id: {}", text),
                             "to change a fact, modify it; assert adds another");
        }
        publishFact(mirror, known);
    }
    for (auto entry = mirror.byId.begin(); entry != mirror.byId.end();) {
        if (isThere(entry->second.known.number)) {
            ++entry;
            continue;
        }
        const Session::Known gone = std::move(entry->second.known);
        entry = mirror.byId.erase(entry);
        mirror.readsAll = true;
        m_session.remove(gone);
        if (mirror.mapping.removed) mirror.mapping.removed(gone.fact.values);
    }
}

void Adapter::matchIds(Mirror& mirror) {
    const Concept& kind = m_session.ontology().concepts[mirror.mapping.kind];
    auto ids = std::get<std::vector<std::string>>(mirror.mapping.ids(kind.initialValues()));
    if (!mirror.readsAll && ids == mirror.latestIds) return;
    mirror.readsAll = true;
    mirror.latestIds = ids;
    const std::set<std::string> present(ids.begin(), ids.end());
    std::erase_if(mirror.byId, [&](const auto& entry) {
        if (!present.contains(entry.first)) m_session.remove(entry.second.known);
        return !present.contains(entry.first);
    });
    for (const std::string& id : present) {
        if (mirror.byId.contains(id)) continue;
        Tracked& tracked = mirror.byId[id] = {{-1, {mirror.mapping.kind, kind.initialValues()}}, {}};
        tracked.known.fact.values[Concept::idSlot] = id;
        tracked.inWorld.resize(kind.slots.size());
    }
}

void Adapter::senseFact(Mirror& mirror, Tracked& tracked) {
    auto& [number, fact] = tracked.known;
    bool hasChanged = number < 0;
    for (std::size_t slot = 0; slot < fact.values.size(); ++slot) {
        if (!mirror.mapping.reads[slot]) continue;
        Value value = mirror.mapping.reads[slot](fact.values);
        if (value == tracked.inWorld[slot]) continue;
        hasChanged = hasChanged || value != fact.values[slot];
        tracked.inWorld[slot] = fact.values[slot] = std::move(value);
    }
    if (!hasChanged) return;
    number = number < 0 ? m_session.add(fact) : m_session.replace(number, fact);
    mirror.knownUpTo = std::max(mirror.knownUpTo, number);
}

// In order of id either way, since the order of facts settles which of two rules fires first.
void Adapter::sense(Mirror& mirror) {
    const ConceptMapping& mapping = mirror.mapping;
    std::vector<std::string> changed;
    if (mapping.changed)
        changed = std::get<std::vector<std::string>>(
            mapping.changed(m_session.ontology().concepts[mapping.kind].initialValues()));
    if (mapping.changed && changed.empty() && !mirror.readsAll) return;
    if (mapping.ids) matchIds(mirror);
    if (std::exchange(mirror.readsAll, false) || !mapping.changed) {
        for (auto& [id, tracked] : mirror.byId) senseFact(mirror, tracked);
        return;
    }
    std::ranges::sort(changed);
    for (const std::string& id : changed) {
        if (const auto entry = mirror.byId.find(id); entry != mirror.byId.end()) senseFact(mirror, entry->second);
    }
}

void Adapter::carryOutOrders() {
    std::vector<Session::Known> orders;
    for (std::size_t kind = 0; kind < m_deeds.size(); ++kind) {
        if (m_session.ontology().concepts[kind].isOrder && !m_session.isUnchanged(kind, 0, -1))
            std::ranges::move(m_session.factsOf(kind), std::back_inserter(orders));
    }
    std::ranges::sort(orders, {}, &Session::Known::number);
    for (const Session::Known& order : orders) {
        m_session.remove(order);
        m_orders.push_back(order.fact);
        if (const Saying& deed = m_deeds[order.fact.kind]) deed(order.fact.values);
    }
}

void Adapter::step() {
    m_orders.clear();
    m_session.beginTurn();
    for (Mirror& mirror : m_mirrors) publish(mirror);
    for (Mirror& mirror : m_mirrors) sense(mirror);
    m_session.run();
    for (Mirror& mirror : m_mirrors) publish(mirror);
    carryOutOrders();
}

} // namespace fulcrum::rules
