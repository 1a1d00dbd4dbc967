#include "server/ghosting.hpp"

namespace fulcrum::server {
namespace {

using sim::SimObject;

/// A ghost stays until it is this many radii away, so that one on the edge is not sent again and again.
constexpr double leavingRadii = 1.15;

net::Gauges gaugesOf(const SimObject& object) {
    return {object.vitals().health, object.vitals().energy};
}

} // namespace

net::Snapshot Ghosting::snapshot(News& news, const Scope& scope) {
    net::Snapshot snapshot{.tick = news.world.now()};
    const std::optional<Scope> before = std::exchange(m_lastScope, scope);
    if (!before) {
        for (const auto& [id, object] : news.world.objects()) consider(*object, scope, snapshot);
        snapshot.canvas = news.canvas.everything();
        return snapshot;
    }
    if (m_poses) {
        for (SimObject* object : news.notable()) consider(*object, scope, snapshot);
    } else {
        snapshot.moved.reserve(news.world.changes().size());
        for (const Ref<SimObject>& object : news.world.changes()) consider(*object, scope, snapshot);
    }
    const bool isDue = snapshot.tick % ticksBetweenReviews == 0 ||
                       distance(before->center, scope.center) > sim::fastestSpeed * tickSeconds;
    if (before->radius != scope.radius || (isDue && std::isfinite(scope.radius))) review(news, scope, snapshot);
    snapshot.canvas = news.canvasChanges;
    for (const Effect& effect : news.world.effects()) {
        const bool isSeen = effect.animated != 0 ? m_ghosted.contains(effect.animated) : scope.holds(effect.position);
        if (news.isInTick && isSeen) snapshot.effects.push_back(effect);
    }
    return snapshot;
}

void Ghosting::consider(SimObject& object, const Scope& scope, net::Snapshot& snapshot) {
    if (m_ghosted.contains(object.id())) return update(object, snapshot);
    // It may have come and gone within the tick.
    if (object.isDeleted() || !object.isVisual()) return;
    if (object.isScopeAlways() || scope.holds(object.position())) introduce(object, snapshot);
}

void Ghosting::introduce(SimObject& object, net::Snapshot& snapshot) {
    const ObjectId id = object.id();
    m_ghosted.insert(id);
    if (!object.isScopeAlways()) m_roaming.emplace(id, &object);
    if (m_poses && !object.isScopeAlways()) m_poses->watch(object, true);
    snapshot.named.push_back(
        {id, {object.name(), object.className(), object.datablock() ? object.datablock()->name : ""}});
    snapshot.styled.push_back({id, object.appearance()});
    snapshot.moved.push_back({id, {object.position(), object.angle()}});
    if (gaugesOf(object) != net::Gauges{}) snapshot.gauged.push_back({id, gaugesOf(object)});
    if (net::FieldValues shared = object.sharedFields(); !shared.empty())
        snapshot.shared.push_back({id, std::move(shared)});
}

void Ghosting::update(SimObject& object, net::Snapshot& snapshot) {
    const ObjectId id = object.id();
    if (object.isDeleted()) return drop(id, snapshot);
    if (object.has(SimObject::Restyled)) snapshot.styled.push_back({id, object.appearance()});
    if (object.has(SimObject::NewVitals)) snapshot.gauged.push_back({id, gaugesOf(object)});
    if (object.has(SimObject::NewFields)) snapshot.shared.push_back({id, object.sharedFields()});
    if (!object.has(SimObject::Moved)) return;
    if (m_poses) return m_poses->watch(object, false);
    snapshot.moved.push_back({id, {object.position(), object.angle()}});
}

void Ghosting::drop(ObjectId id, net::Snapshot& snapshot) {
    m_ghosted.erase(id);
    m_roaming.erase(id);
    if (m_poses) m_poses->forget(id);
    snapshot.removed.push_back(id);
}

void Ghosting::review(News& news, const Scope& scope, net::Snapshot& snapshot) {
    const Scope wider{scope.center, scope.radius * leavingRadii};
    for (auto entry = m_roaming.begin(); entry != m_roaming.end();) {
        const auto& [id, object] = *entry++;
        if (!wider.holds(object->position())) drop(id, snapshot);
    }
    for (const auto& [position, object] : news.roamers()) {
        if (scope.holds(position) && !m_ghosted.contains(object->id())) introduce(*object, snapshot);
    }
}

} // namespace fulcrum::server
