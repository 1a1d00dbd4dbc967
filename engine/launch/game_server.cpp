#include "launch/game_server.hpp"

#include "api/topics.hpp"
#include "script/call.hpp"
#include "server/connection.hpp"
#include "sim/world.hpp"

#include <algorithm>

namespace fulcrum::launch {
namespace {

using script::Role;

class Client final : public api::Peer {
public:
    Client(int id, std::unique_ptr<net::Link> link) : connection(std::move(link)), m_id(id) {}

    int id() const override { return m_id; }
    void send(const std::string& name, std::vector<std::string> arguments) override {
        connection.sendCommand({name, std::move(arguments)});
    }
    sim::Player* controlObject() const override { return connection.controlObject(); }
    Vec2 moveDirection() const override { return connection.move().direction; }
    void setControlObject(sim::Player* player) override { connection.setControlObject(player); }

    server::Connection connection;

private:
    int m_id;
};

server::Connection& connectionOf(const Ref<api::Peer>& peer) {
    return static_cast<Client&>(*peer).connection;
}

sim::Player* firstPlayer(const sim::World& world) {
    for (const auto& [id, object] : world.objects()) {
        if (object->className() == "Player") return static_cast<sim::Player*>(object.get());
    }
    return nullptr;
}

} // namespace

GameServer::GameServer(const Game& game, const Settings& settings, Console console)
    : m_console(console), m_runtime(api::catalog(), optionsFor(game, settings)) {
    script::Host& host = m_runtime.host();
    m_runtime.canvas().setEnabled(settings.isWatched);
    if (!game.serverScript.empty()) host.compile(Role::Main, game.files, {game.serverScript});
    if (game.guest) host.compile(Role::Guest, game.guest->files, game.guest->entries);
    if (m_runtime.start()) m_runtime.callIfPresent("void main()");
    reportOn(host, m_console);
    if (!game.mission.empty()) m_runtime.world().loadMission(mission::readMission(game.mission, game.files));
    reportOn(host, m_console);
    m_runtime.checkParametersAreKnown();
}

api::RuntimeOptions GameServer::optionsFor(const Game& game, const Settings& settings) {
    api::RuntimeOptions options = runtimeOptionsFor(settings, m_console, api::serverTopics(), game.files);
    if (game.guest) options.host.guest = {game.guest->topics, settings.steps, deriveSeed(settings.seed, "guest")};
    if (game.guest) options.guestFiles = &game.guest->files;
    options.isGuestTheSolution = game.guest && game.guest->isSolution;
    options.onInput = [this] { readClients(); };
    options.onSnapshot = [this] { sendSnapshots(); };
    return options;
}

void GameServer::admit(std::unique_ptr<net::Link> link) {
    const Ref<Client> client = makeRef<Client>(++m_lastClientId, std::move(link));
    m_runtime.peers.emplace_back(client.get());
    if (asIScriptFunction* greet = m_runtime.findFunction("void onClientEnterGame(net::Client@)")) {
        script::Call(m_runtime.host(), greet).withObject(static_cast<api::Peer*>(client.get())).run();
    } else {
        client->setControlObject(firstPlayer(m_runtime.world()));
    }
    reportOn(m_runtime.host(), m_console);
}

void GameServer::readClients() {
    for (const Ref<api::Peer>& peer : m_runtime.peers) {
        connectionOf(peer).receive();
        for (const net::Command& command : connectionOf(peer).takeCommands()) {
            api::deliverCommand(m_runtime, peer.get(), command.name, command.arguments);
        }
    }
}

void GameServer::sendSnapshots() {
    const draw::CanvasChanges changes = m_runtime.canvas().takeChanges();
    for (const Ref<api::Peer>& peer : m_runtime.peers) {
        connectionOf(peer).sendSnapshot(m_runtime.world(), m_runtime.canvas(), changes);
    }
}

void GameServer::tick() {
    m_runtime.tick();
    reportOn(m_runtime.host(), m_console);
}

bool GameServer::canQuit() {
    return std::ranges::any_of(m_runtime.host().sources(Role::Main), [](const auto& source) {
        return std::ranges::any_of(source->tokens(), [](const script::Token& token) { return token == "quit"; });
    });
}

} // namespace fulcrum::launch
