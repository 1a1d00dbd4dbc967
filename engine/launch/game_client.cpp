#include "launch/game_client.hpp"

#include "api/topics.hpp"
#include "script/call.hpp"

namespace fulcrum::launch {
namespace {

class Server final : public api::Peer {
public:
    explicit Server(client::Replica& replica) : m_replica(replica) {}

    void send(const std::string& name, std::vector<std::string> arguments) override {
        m_replica.sendCommand({name, std::move(arguments)});
    }

private:
    client::Replica& m_replica;
};

const char* callbackFor(Gesture::Kind kind) {
    constexpr std::array<const char*, 5> declarations{"void onKey(const string&in)", "void onClick(const Vec2&in)",
                                                      "void onGrab(const Vec2&in)", "void onDrag(const Vec2&in)",
                                                      "void onDrop(const Vec2&in)"};
    return declarations.at(static_cast<std::size_t>(kind));
}

} // namespace

GameClient::GameClient(const Game& game, const Settings& settings, Console console, std::unique_ptr<net::Link> link)
    : m_console(console), m_replica(std::move(link)),
      m_runtime(api::catalog(),
                {hostOptionsFor(console, {api::clientTopics(), settings.steps, deriveSeed(settings.seed, "client")}),
                 &game.files}) {
    m_runtime.canvas().setEnabled(settings.isWatched);
    m_runtime.peers.emplace_back(new Server(m_replica));
    if (!game.clientScript.empty()) m_runtime.host().compile(script::Role::Main, game.files, {game.clientScript});
    if (m_runtime.start()) m_runtime.callIfPresent("void main()");
    finishScripts();
}

void GameClient::receive() {
    m_replica.receive();
    m_runtime.canvas().startTick();
    for (const net::Command& command : m_replica.takeCommands()) {
        api::deliverCommand(m_runtime, nullptr, command.name, command.arguments);
    }
    m_runtime.callOnTick();
    finishScripts();
}

bool GameClient::wantsDrags() const {
    return m_runtime.findFunction(callbackFor(Gesture::Kind::Drag)) != nullptr;
}

void GameClient::notify(const Gesture& gesture) {
    if (asIScriptFunction* function = m_runtime.findFunction(callbackFor(gesture.kind))) {
        const void* argument =
            gesture.kind == Gesture::Kind::Key ? static_cast<const void*>(&gesture.key) : &gesture.where;
        script::Call(m_runtime.host(), function).withAddress(argument).run();
    }
    finishScripts();
}

void GameClient::finishScripts() {
    m_replica.localCanvas().apply(m_runtime.canvas().takeChanges());
    reportOn(m_runtime.host(), m_console);
}

} // namespace fulcrum::launch
