#include "server/connection.hpp"

#include <algorithm>

namespace fulcrum::server {

Connection::Connection(std::shared_ptr<Door> door, int id, const std::string& name)
    : m_door(std::move(door)), m_id(id) {
    m_door->send(net::Seat{id, name, m_door->isNear()});
}

void Connection::receive() {
    while (!m_wantsToLeave) {
        std::optional<net::UpMessage> message = m_door->receive();
        if (!message) break;
        std::visit([this](auto& each) { this->accept(each); }, *message);
    }
}

void Connection::startTick() {
    m_door->startTick();
    receive();
    const bool isNew = m_moves.advance();
    m_ticksDownloading = m_isInGame ? 0 : m_ticksDownloading + 1;
    if (!m_door->isNear() && std::max(m_ticksDownloading, m_moves.ticksStarved()) > ticksUntilTimeOut) {
        m_door->close("the client has not answered for 30 seconds");
    }
    sim::Player* player = controlObject();
    // Otherwise the player of a client that has gone would run on for ever.
    if (player && (isNew || !m_door->isOpen())) player->setMove(m_door->isOpen() ? move() : Move{});
}

void Connection::accept(const net::Moves& moves) {
    m_moves.add(moves);
    if (m_mission && moves.receipt.download == m_phase.download) m_mission->poses.confirm(moves.receipt);
}

void Connection::accept(const net::Phase& answer) {
    if (answer != m_phase || std::exchange(m_isPhaseAnswered, true)) return;
    m_isInGame = m_hasJustEntered = m_phase.number == net::Phase::last;
}

void Connection::accept(const net::LobbyRequest& request) {
    m_wantsToLeave = request.kind == net::LobbyRequest::Kind::Leave;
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
    command.check();
    if (m_door->isOpen()) m_outbox.push_back(std::move(command));
}

void Connection::post(const net::DownMessage& message) {
    constexpr double wrapping = 50; // The seal and the headers, on average.
    m_credit -= static_cast<double>(m_door->send(message)) + wrapping;
}

void Connection::send(News& news) {
    if (!m_door->isOpen()) return;
    advanceDownload(news.world);
    if (m_phase.number > 1) sendDatablocks(news.world.datablocks());
    if (m_mission) sendSnapshot(news);
    if (m_isPhaseAnswered && m_phase.number == 2) beginPhase(net::Phase::last);
    if (!m_isInGame) return;
    for (net::Command& command : std::exchange(m_outbox, {})) post(std::move(command));
    if (news.isInTick && !m_door->isNear()) sendMotion(news.world.now());
}

void Connection::advanceDownload(const sim::World& world) {
    if (std::exchange(m_missionSerial, world.missionSerial()) != world.missionSerial()) {
        m_mission.reset();
        m_isInGame = m_hasJustEntered = false;
        m_phase.download = m_door->nextDownload();
        beginPhase(1);
    } else if (m_isPhaseAnswered && m_phase.number == 1) {
        sendDatablocks(world.datablocks());
        beginPhase(2);
    } else if (m_isPhaseAnswered && m_phase.number == 2) {
        m_mission.emplace(m_door->isNear());
    }
}

void Connection::beginPhase(int number) {
    m_phase.number = static_cast<std::uint8_t>(number);
    m_isPhaseAnswered = false;
    post(m_phase);
}

void Connection::sendDatablocks(const sim::Datablocks& datablocks) {
    if (m_lastDatablockSerial == datablocks.lastSerial()) return;
    for (const sim::Datablock* datablock :
         datablocks.declaredAfter(std::exchange(m_lastDatablockSerial, datablocks.lastSerial()))) {
        net::DatablockCopy copy{datablock->name, datablock->className, {}};
        for (const std::string& key : datablock->fields.keys()) copy.fields[key] = datablock->fields.text(key);
        post(std::move(copy));
    }
}

void Connection::sendSnapshot(News& news) {
    // With no control object, it goes on seeing what it saw last.
    const sim::Player* player = m_isInGame ? controlObject() : nullptr;
    if (player) m_mission->scope = {player->position(), player->scopeRadius()};
    net::Snapshot snapshot = m_mission->ghosting.snapshot(news, m_isInGame ? m_mission->scope : Scope{.radius = -1});
    snapshot.controlled = player ? player->id() : 0;
    snapshot.isInGame = m_isInGame;
    if (!m_getsDrawing) snapshot.canvas = {};
    // The first in the game always goes, since it tells the client that it has entered.
    const bool hasNewControl =
        m_isInGame && std::exchange(m_mission->toldControl, snapshot.controlled) != snapshot.controlled;
    if (m_door->isNear() || hasNewControl || !snapshot.isEmpty()) post(std::move(snapshot));
}

void Connection::sendMotion(Tick now) {
    // A debt is soon forgiven, so that a download does not freeze the ghosts after it. A Motion must fit in a datagram.
    constexpr double mostDebt = 8 * bytesPerTick;
    constexpr double mostCredit = 1200;
    constexpr double emptyMotion = 170;
    constexpr double leastPoses = 6;
    m_credit = std::clamp(m_credit + bytesPerTick, -mostDebt, mostCredit);
    if ((now + m_id) % ticksBetweenMotions != 0) return;

    net::Motion motion{.download = m_phase.download, .tick = now};
    motion.control.lastMove = m_moves.currentNumber();
    if (const sim::Player* player = controlObject()) {
        motion.control = {player->id(),
                          m_moves.currentNumber(),
                          {player->position(), player->angle()},
                          player->velocity(),
                          player->gait()};
    }
    const double room = std::max(leastPoses, (m_credit - emptyMotion) / net::PackedPose::bytes);
    m_mission->poses.fill(motion, m_mission->scope.center, static_cast<std::size_t>(room));
    post(std::move(motion));
}

} // namespace fulcrum::server
