#include "server/connection.hpp"

#include "core/bytes.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

namespace fulcrum::server {

void Connection::receive() {
    try {
        while (std::optional<net::UpMessage> message = net::receiveUp(*m_link)) {
            std::visit([this](auto& each) { this->accept(std::move(each)); }, *message);
        }
    } catch (const MalformedBytes& error) {
        close(error.what());
    }
    // Otherwise the player of a client that has gone would run on for ever.
    if (!isOpen()) setControlObject(nullptr);

    sim::Player* player = controlObject();
    if (std::exchange(m_hasNewMove, false) && player) player->setMove(m_latest.move);
}

void Connection::accept(net::Hello hello) {
    m_isGreeted = hello.version == net::protocolVersion;
    if (!m_isGreeted) {
        close(fmt::format("the client speaks protocol {}, and this server {}", hello.version, net::protocolVersion));
    }
}

void Connection::accept(net::TimedMove timed) {
    Move& move = timed.move;
    // Being unreliable, a Move may overtake even the greeting.
    if (!m_isGreeted || timed.tick < m_latest.tick) return;
    if (!move.direction.isFinite() || !std::isfinite(move.facing.value_or(0))) return;
    move.direction = move.direction.limited(1);
    if (move.facing) move.facing = wrapAngle(*move.facing);
    m_latest = timed;
    m_hasNewMove = true;
}

void Connection::accept(net::Command command) {
    if (!m_isGreeted) return close("the client did not say which protocol it speaks");
    m_commands.push_back(std::move(command));
}

void Connection::setControlObject(sim::Player* player) {
    sim::Player* before = controlObject();
    if (before && before != player) before->setMove({});
    m_controlObject = player;
}

sim::Player* Connection::controlObject() const {
    return m_controlObject && !m_controlObject->isDeleted() ? m_controlObject.get() : nullptr;
}

void Connection::sendCommand(net::Command command) {
    net::sendDown(*m_link, std::move(command));
}

void Connection::sendSnapshot(const sim::World& world, const draw::Canvas& canvas, draw::CanvasChanges changes) {
    if (!isOpen()) return;
    net::Snapshot snapshot{.tick = world.now()};
    if (const sim::Player* player = controlObject()) snapshot.controlled = player->id();

    if (std::exchange(m_hasSentWorld, true)) {
        snapshot.moved.reserve(world.changes().size());
        for (const Ref<sim::SimObject>& object : world.changes()) {
            if (m_ghosted.contains(object->id())) {
                update(*object, snapshot);
            } else if (world.find(object->id())) { // It may have come and gone within the tick.
                introduce(*object, snapshot);
            }
        }
        snapshot.canvas = std::move(changes);
    } else {
        for (const auto& [id, object] : world.objects()) introduce(*object, snapshot);
        snapshot.canvas = canvas.everything();
    }
    net::sendDown(*m_link, std::move(snapshot));
}

void Connection::introduce(const sim::SimObject& object, net::Snapshot& snapshot) {
    if (!object.isVisual()) return;
    m_ghosted.insert(object.id());
    snapshot.styled.push_back({object.id(), object.appearance()});
    snapshot.moved.push_back({object.id(), {object.position(), object.angle()}});
}

void Connection::update(const sim::SimObject& object, net::Snapshot& snapshot) {
    if (object.isDeleted()) {
        m_ghosted.erase(object.id());
        snapshot.removed.push_back(object.id());
        return;
    }
    if (object.isRestyled()) snapshot.styled.push_back({object.id(), object.appearance()});
    if (object.hasMoved()) snapshot.moved.push_back({object.id(), {object.position(), object.angle()}});
}

void Connection::close(std::string reason) {
    if (m_closeReason.empty()) m_closeReason = std::move(reason);
    m_link->close();
    setControlObject(nullptr);
}

} // namespace fulcrum::server
