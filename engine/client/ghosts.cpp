#include "client/ghosts.hpp"

namespace fulcrum::client {

net::Pose blend(const net::Pose& from, const net::Pose& to, double fraction) {
    if (fraction >= 1) return to;
    return {lerp(from.position, to.position, fraction), from.angle + wrapAngle(to.angle - from.angle) * fraction};
}

net::Pose Ghost::poseAt(double fraction) const {
    return blend(previous, current, fraction);
}

Bounds Ghost::boundsAt(const net::Pose& pose) const {
    Bounds bounds;
    const Shape& shape = appearance.shape;
    if (appearance.look == Look::Route) {
        for (const Vec2 waypoint : shape.corners) bounds.include(waypoint); // These are already in the world.
    } else if (shape.isCircle()) {
        bounds.include(pose.position, shape.radius);
    } else {
        for (const Vec2 corner : shape.corners) bounds.include(pose.position + corner.rotated(pose.angle));
    }
    return bounds;
}

void Ghosts::startTick() {
    for (Ghost* ghost : m_moving) ghost->previous = ghost->current;
    m_moving.clear();
}

void Ghosts::apply(net::Snapshot& snapshot, const Library& library) {
    m_snapshotTick = snapshot.tick;
    // Poses come first, while a new ghost can still be told from an old one.
    for (const auto& [id, pose] : snapshot.moved) move(id, pose, snapshot.tick, m_byId.try_emplace(id).second);
    for (auto& [id, identity] : snapshot.named) m_byId[id].identity = std::move(identity);
    for (auto& [id, gauges] : snapshot.gauged) m_byId[id].gauges = gauges;
    for (auto& [id, values] : snapshot.shared) m_byId[id].shared = std::move(values);
    for (auto& [id, appearance] : snapshot.styled) {
        Ghost& ghost = m_byId[id];
        ghost.appearance = std::move(appearance);
        ghost.sprite = library.sprite(ghost.appearance.costume.sprite);
    }
    // Last, because one may change and leave the scope in the same tick.
    for (const ObjectId id : snapshot.removed) {
        std::erase(m_moving, find(id));
        m_byId.erase(id);
    }
}

void Ghosts::move(ObjectId id, const net::Pose& pose, Tick posedAt, bool isJump) {
    const auto found = m_byId.find(id);
    if (found == m_byId.end()) return;
    Ghost& ghost = found->second;
    ghost.current = pose;
    ghost.posedAt = posedAt;
    if (!isJump && distance(ghost.previous.position, pose.position) <= longestStride) {
        m_moving.push_back(&ghost);
    } else {
        ghost.previous = pose;
    }
}

const Ghost* Ghosts::find(ObjectId id) const {
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? nullptr : &found->second;
}

} // namespace fulcrum::client
