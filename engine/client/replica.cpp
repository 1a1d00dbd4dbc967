#include "client/replica.hpp"

#include "core/bytes.hpp"

namespace fulcrum::client {
namespace {

template <class T>
void append(std::vector<T>& items, const std::vector<T>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

} // namespace

net::Pose Ghost::poseAt(double fraction) const {
    if (fraction >= 1) return current;
    return {lerp(previous.position, current.position, fraction),
            previous.angle + wrapAngle(current.angle - previous.angle) * fraction};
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

Replica::Replica(std::unique_ptr<net::Link> link) : m_link(std::move(link)) {
    m_localCanvas.setEnabled(true);
    net::sendUp(*m_link, net::Hello{});
}

void Replica::receive() {
    try {
        while (std::optional<net::DownMessage> message = net::receiveDown(*m_link)) {
            std::visit([this](auto& each) { this->accept(std::move(each)); }, *message);
        }
    } catch (const MalformedBytes& error) {
        m_closeReason = error.what();
        m_link->close();
    }
}

void Replica::accept(net::Snapshot snapshot) {
    for (Ghost* ghost : m_moving) ghost->previous = ghost->current;
    m_moving.clear();
    for (const ObjectId id : snapshot.removed) m_ghosts.erase(id);

    // Poses come before styles, while a new ghost can still be told from an old one.
    for (const auto& [id, pose] : snapshot.moved) {
        const auto [entry, isNew] = m_ghosts.try_emplace(id);
        Ghost& ghost = entry->second;
        ghost.current = pose;
        if (!isNew && distance(ghost.previous.position, pose.position) <= longestStride) {
            m_moving.push_back(&ghost);
        } else {
            ghost.previous = pose;
        }
    }
    for (auto& [id, appearance] : snapshot.styled) m_ghosts[id].appearance = std::move(appearance);

    m_tick = snapshot.tick;
    m_controlled = snapshot.controlled;
    m_serverCanvas.apply(std::move(snapshot.canvas));
}

void Replica::sendMove(const Move& move) {
    net::sendUp(*m_link, net::TimedMove{m_tick + 1, move});
}

void Replica::sendCommand(net::Command command) {
    net::sendUp(*m_link, std::move(command));
}

const Ghost* Replica::find(ObjectId id) const {
    const auto found = m_ghosts.find(id);
    return found == m_ghosts.end() ? nullptr : &found->second;
}

draw::Overlay Replica::overlay() const {
    draw::Overlay both = m_serverCanvas.overlay();
    const draw::Overlay& local = m_localCanvas.overlay();
    if (!local.title.empty()) both.title = local.title;
    if (!local.caption.empty()) both.caption = local.caption;
    if (!local.focus.isEmpty()) both.focus = local.focus;
    append(both.readouts, local.readouts);
    append(both.legend, local.legend);
    append(both.log, local.log);
    append(both.plots, local.plots);
    return both;
}

} // namespace fulcrum::client
