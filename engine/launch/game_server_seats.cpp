// The part of GameServer that lets clients in, hears them and sees them off.

#include "core/text.hpp"
#include "launch/game_server.hpp"
#include "launch/seat.hpp"
#include "launch/simulated_client.hpp"
#include "script/call.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

namespace fulcrum::launch {
namespace {

sim::Player* firstFreePlayer(api::Runtime& runtime) {
    for (const auto& [id, object] : runtime.world().objects()) {
        const auto controls = [player = object.get()](const Ref<api::Peer>& peer) {
            return peer->controlObject() == player;
        };
        if (object->className() == "Player" && std::ranges::none_of(runtime.peers, controls))
            return static_cast<sim::Player*>(object.get());
    }
    return nullptr;
}

} // namespace

void GameServer::admit(std::shared_ptr<server::Door> door, const std::string& name) {
    m_seats.push_back(makeRef<Seat>(std::move(door), ++m_lastClientId, freeName(name)));
}

std::unique_ptr<net::Link> GameServer::admitLocal(const std::string& name, std::shared_ptr<const net::Conditions> lag) {
    net::LinkEnds ends = net::makeMemoryLink();
    admit(std::make_shared<server::Door>(std::move(ends.server), !lag), name);
    if (!lag) return std::move(ends.client);
    const auto clock = [&world = m_runtime.world()] { return static_cast<double>(world.now()) * tickSeconds; };
    return net::lagged(std::move(ends.client), std::move(lag), clock,
                       deriveSeed(m_settings.seed + m_lastClientId, "lag"));
}

Ref<SimulatedClient> GameServer::simulateClient(const std::string& name) {
    constexpr std::size_t mostSimulated = 64;
    if (m_simulated.size() == mostSimulated)
        throw InputError(fmt::format("there is room for {} simulated clients", mostSimulated));
    const auto lag = std::make_shared<net::Conditions>();
    m_simulated.emplace_back(new SimulatedClient(admitLocal(name, lag), lag));
    m_seats.back()->connection.withholdDrawing();
    return m_simulated.back();
}

bool GameServer::seats(const server::Door& door) const {
    return std::ranges::any_of(m_seats, [&](const Ref<Seat>& seat) { return &seat->connection.door() == &door; });
}

bool GameServer::isFull() const {
    return m_runtime.maxPlayers && std::ssize(m_seats) >= *m_runtime.maxPlayers;
}

std::string GameServer::freeName(const std::string& wanted) const {
    return server::freeName(wanted, [&](const std::string& name) {
        return std::ranges::any_of(m_seats,
                                   [&](const Ref<Seat>& seat) { return equalsIgnoringCase(seat->name(), name); });
    });
}

void GameServer::readClients() {
    // A copy, because a callback may add a simulated client.
    for (const Ref<Seat>& seat : std::vector(m_seats)) {
        seat->connection.startTick();
        greet(*seat);
        if (seat->hasEntered) obey(*seat);
        if (sim::Player* player = m_settings.startAt ? seat->controlObject() : nullptr) {
            player->place(std::exchange(m_settings.startAt, std::nullopt).value_or(Vec2{}), player->angle());
        }
        if (!seat->isConnected()) seeOff(*seat);
    }
}

bool GameServer::hasNearDownload() {
    return std::ranges::any_of(m_seats, [&](const Ref<Seat>& seat) {
        return seat->isConnected() && seat->connection.door().isNear() &&
               seat->connection.isDownloading(m_runtime.world());
    });
}

void GameServer::exchange() {
    for (const Ref<Seat>& seat : std::vector(m_seats)) {
        if (!seat->connection.door().isNear()) continue;
        seat->connection.receive();
        greet(*seat);
    }
    report();
    sendSnapshots(false);
}

void GameServer::greet(Seat& seat) {
    if (!seat.connection.takeEntry() || seat.connection.isDownloading(m_runtime.world())) return;
    if (!std::exchange(seat.hasEntered, true)) {
        m_runtime.peers.emplace_back(&seat);
        note(seat, "joined");
    }
    if (asIScriptFunction* callback = m_runtime.findFunction("void onClientEnterGame(net::Client@)")) {
        script::Call(m_runtime.host(), callback).withObject(static_cast<api::Peer*>(&seat)).run();
    } else if (!seat.controlObject()) {
        seat.setControlObject(firstFreePlayer(m_runtime));
    }
}

void GameServer::obey(Seat& seat) {
    server::Door& door = seat.connection.door();
    for (net::Command& command : seat.connection.takeCommands()) {
        if (!door.closeReason().empty()) return;
        // A script may print them.
        for (std::string& argument : command.arguments) argument = printable(validUtf8(argument));
        if (m_settings.log)
            m_settings.log->add(m_runtime.world().now(), seat.name(), "command", validUtf8(command.name),
                                join(command.arguments, " "));
        const std::optional<Diagnostic> warning =
            api::deliverCommand(m_runtime, &seat, command.name, command.arguments);
        if (warning) m_runtime.host().warn(*warning);
        if (!warning || door.isNear()) continue;
        if (++seat.droppedCommands == mostDroppedCommands)
            door.close("the client sent too many commands that the game does not have");
    }
    for (const std::string& text : seat.connection.takeChat()) relayChat(seat, oneLine(text, net::mostChatBytes));
}

void GameServer::relayChat(Seat& seat, const std::string& text) {
    if (text.empty() || !seat.connection.door().closeReason().empty()) return;
    if (asIScriptFunction* filter = m_runtime.findFunction("bool onClientChat(net::Client@, const string&in)")) {
        script::Call call(m_runtime.host(), filter);
        if (!call.withObject(static_cast<api::Peer*>(&seat)).withAddress(&text).run() || !call.result<bool>()) return;
    }
    note(seat, "said", text);
    for (const Ref<Seat>& listener : m_seats) listener->hear({seat.name(), text});
}

void GameServer::seeOff(Seat& seat) {
    const std::string& reason = seat.connection.door().closeReason();
    note(seat, reason.empty() ? "left" : "was dropped", reason);
    std::erase(m_seats, Ref(&seat));
    std::erase(m_runtime.peers, Ref<api::Peer>(&seat));
    asIScriptFunction* callback = m_runtime.findFunction("void onClientLeaveGame(net::Client@)");
    if (callback && seat.hasEntered)
        script::Call(m_runtime.host(), callback).withObject(static_cast<api::Peer*>(&seat)).run();
    seat.setControlObject(nullptr);
}

void GameServer::note(const Seat& seat, std::string_view kind, const std::string& detail) {
    if (m_settings.log) m_settings.log->add(m_runtime.world().now(), seat.name(), "client", kind, detail);
    if (m_settings.isOnline)
        m_console.warnings << fmt::format("[{}] {}{}{}\n", seat.name(), kind, detail.empty() ? "" : ": ", detail);
}

} // namespace fulcrum::launch
