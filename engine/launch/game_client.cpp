#include "launch/game_client.hpp"

namespace fulcrum::launch {

GameClient::GameClient(Settings settings, Console console, std::unique_ptr<net::Link> link)
    : m_settings(std::move(settings)), m_console(console), m_replica(std::move(link)) {}

void GameClient::start(const Game& game) {
    std::vector<std::string> entries;
    if (!game.clientScript.empty()) entries.push_back(game.clientScript);
    if (m_settings.isBot && game.files.read(botScript)) entries.emplace_back(botScript);
    start(game, std::move(entries));
}

void GameClient::start(const Game& game, std::vector<std::string> entries) {
    const script::Allowance allowance{frontend::clientTopics(), m_settings.steps,
                                      deriveSeed(m_settings.seed, "client")};
    frontend::Options options{.runtime = {.host = hostOptionsFor(m_console, allowance, m_settings.observer),
                                          .hasWindow = m_settings.hasWindow,
                                          .isOnline = m_settings.isOnline},
                              .entries = std::move(entries),
                              .preferences = m_settings.preferences.value_or(
                                  m_settings.hasWindow ? ui::Preferences::usualFile(game.name) : ""),
                              .isBot = m_settings.isBot,
                              .isWatched = m_settings.isWatched};
    if (m_settings.log) {
        options.log = [this](std::string_view kind, std::string_view name, std::string_view value) {
            m_settings.log->add(m_replica.tick(), m_replica.seat().id != 0 ? m_replica.seat().name : m_settings.name,
                                kind, name, value);
        };
        options.runtime.onEvent = [log = options.log](const auto& name, const auto& value) {
            log("event", name, value);
        };
    }
    m_frontend.reset();
    m_frontend = std::make_unique<frontend::Frontend>(m_replica, game.files, std::move(options));
    reportOn(m_frontend->host(), m_console);
}

void GameClient::sendMove(const Move& move) {
    const Move own = m_frontend->presentation().takeMove();
    m_replica.sendMove(move == Move{} ? own : move);
}

void GameClient::runScripts() {
    m_frontend->tick();
    reportOn(m_frontend->host(), m_console);
}

void GameClient::notify(const Gesture& gesture) {
    m_frontend->notify(gesture);
    reportOn(m_frontend->host(), m_console);
}

bool GameClient::handle(const ui::Input& input) {
    const bool isTaken = m_frontend->handle(input);
    reportOn(m_frontend->host(), m_console);
    return isTaken;
}

bool GameClient::fillsWindow() const {
    return m_frontend->presentation().fillsWindow;
}

} // namespace fulcrum::launch
