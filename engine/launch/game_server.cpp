#include "launch/game_server.hpp"

#include "api/topics.hpp"
#include "core/text.hpp"
#include "frontend/frontend.hpp"
#include "launch/seat.hpp"
#include "launch/simulated_client.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

namespace fulcrum::launch {
namespace {

using script::Role;

const script::Catalog& serverCatalog() {
    static const script::Catalog all = [] {
        script::Catalog made;
        bindEverything(made);
        return made;
    }();
    return all;
}

} // namespace

void bindEverything(script::Catalog& catalog) {
    api::bindAll(catalog);
    frontend::bindAll(catalog);
    bindSimulatedClients(catalog);
}

GameServer::GameServer(const Game& game, const Settings& settings, Console console)
    : m_settings(settings), m_console(console), m_runtime(serverCatalog(), optionsFor(game)) {
    script::Host& host = m_runtime.host();
    m_runtime.canvas().setEnabled(settings.isWatched || settings.isOnline);
    // With no script there is still a module, for the console.
    host.compile(Role::Main, game.files,
                 game.serverScript.empty() ? std::vector<std::string>{} : std::vector{game.serverScript});
    if (game.guest) host.compile(Role::Guest, game.guest->files, game.guest->entries);
    if (m_runtime.start()) m_runtime.callIfPresent("void main()");
    reportOn(host, m_console);
    if (!game.mission.empty()) {
        std::string text = game.missionText ? *game.missionText : game.files.require(game.mission);
        m_runtime.world().loadMission(mission::parseMission(std::move(text), game.mission, game.files));
    }
    reportOn(host, m_console);
    if (m_settings.checksParameters) m_runtime.checkParametersAreKnown();
    if (settings.isOnline) host.forgive(settings.steps == script::unlimited ? stepsPerCallback : settings.steps);
}

GameServer::~GameServer() = default;

api::RuntimeOptions GameServer::optionsFor(const Game& game) {
    script::Topics topics = api::serverTopics();
    topics.emplace(simulatedClientsTopic);
    api::RuntimeOptions options = runtimeOptionsFor(m_settings, m_console, std::move(topics), game.files);
    if (game.guest) options.host.guest = {game.guest->topics, m_settings.steps, deriveSeed(m_settings.seed, "guest")};
    if (game.guest) options.guestFiles = &game.guest->files;
    options.isGuestTheSolution = game.guest && game.guest->isSolution;
    options.isOnline = m_settings.isOnline;
    options.owner = this;
    options.onInput = [this] { readClients(); };
    options.onSnapshot = [this] { sendSnapshots(true); };
    options.onEvent = [this](const std::string& name, const std::string& value) {
        if (m_settings.log) m_settings.log->add(m_runtime.world().now(), "server", "event", name, value);
    };
    return options;
}

void GameServer::tick() {
    for (const Ref<SimulatedClient>& client : m_simulated) client->replica.sendMove(client->move);
    m_runtime.tick();
    for (const Ref<SimulatedClient>& client : m_simulated) client->receive();
    report();
}

void GameServer::sendSnapshots(bool isInTick) {
    server::News news(m_runtime.world(), m_runtime.canvas(), isInTick);
    for (const Ref<Seat>& seat : m_seats) {
        if (seat->isConnected()) seat->connection.send(news);
    }
}

// An error in onTick comes 31 times a second, so each is shown the 1st, 10th, 100th time and so on.
void GameServer::report() {
    constexpr std::size_t mostRemembered = 1000;
    for (const Diagnostic& complaint : m_settings.isOnline ? m_runtime.host().takeWarnings() : Diagnostics{}) {
        if (m_complaints.size() == mostRemembered) m_complaints.clear();
        const std::string text = describe(complaint);
        const std::int64_t count = ++m_complaints[text];
        if (std::to_string(count).find_first_not_of('0', 1) != std::string::npos || std::to_string(count)[0] != '1')
            continue;
        m_console.warnings << text
                           << (count > 1 ? fmt::format("  (that has now happened {} times)\n", withCommas(count)) : "");
    }
    reportOn(m_runtime.host(), m_console);
}

bool GameServer::canQuit() {
    return std::ranges::any_of(m_runtime.host().sources(Role::Main), [](const auto& source) {
        return std::ranges::any_of(source->tokens(), [](const script::Token& token) { return token == "quit"; });
    });
}

} // namespace fulcrum::launch
