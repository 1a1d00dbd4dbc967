#include "launch/local_game.hpp"
#include "core/text.hpp"
#include <fmt/core.h>

namespace fulcrum::launch {

LocalGame::LocalGame(Game game, const Settings& settings, Console console)
    : m_game(std::move(game)), m_ticksLeft(settings.ticks), m_server(m_game, settings, console) {
    addClient(settings, console);
    for (int number = 1; number <= settings.companions; ++number) {
        if (m_server.isFull()) {
            throw InputError(fmt::format("this game takes {}, so it has room for {}", counted(number, "player"),
                                         counted(number - 1, "bot")));
        }
        addClient({.seed = deriveSeed(settings.seed + number, "bot"),
                   .steps = settings.steps,
                   .isOnline = settings.isOnline,
                   .name = fmt::format("Bot {}", number),
                   .isBot = true,
                   .lag = settings.lag},
                  console);
    }
    finishDownloads();
    for (const auto& each : m_clients) each->replica().receive();
    client().frontend().presentation().fillsWindow |= client().replica().library().hasArt();
}

void LocalGame::addClient(const Settings& settings, Console console) {
    const auto lag = settings.lag == net::Conditions{} ? nullptr : std::make_shared<net::Conditions>(settings.lag);
    m_clients.push_back(std::make_unique<GameClient>(settings, console, m_server.admitLocal(settings.name, lag)));
    m_clients.back()->start(m_game);
}

void LocalGame::finishDownloads() {
    // The bound is for a game that loads a mission whenever a client enters.
    for (int round = 0; round <= net::Phase::last && m_server.hasNearDownload(); ++round) {
        for (const auto& each : m_clients) each->replica().receive();
        m_server.exchange();
    }
}

void LocalGame::showChanges() {
    m_server.exchange();
    finishDownloads();
    if (client().replica().seat().isNear) client().replica().receive();
}

void LocalGame::tick(const Move& move) {
    if (m_ticksLeft) --*m_ticksLeft;
    if (client().frontend().isPaused) {
        client().frontend().presentation().takeMove(); // So that a click on the menu is not a shot afterwards.
        return client().runScripts();
    }
    for (const auto& each : m_clients) each->sendMove(each == m_clients.front() ? move : Move{});
    m_server.tick();
    finishDownloads();
    for (const auto& each : m_clients) {
        each->replica().receive();
        each->runScripts();
        const std::optional<net::Goodbye>& goodbye = each->replica().goodbye();
        if (goodbye && !goodbye->isOrderly && each == m_clients.front())
            throw ScriptError("error: the server dropped the player: " + goodbye->reason + '\n');
    }
}

bool LocalGame::isOver() {
    return m_server.runtime().wantsToQuit || m_ticksLeft == 0 || client().frontend().wantsToQuit ||
           !client().replica().isOpen();
}

void LocalGame::runToTheEnd(const std::function<void()>& afterTick) {
    if (!m_ticksLeft && !m_server.canQuit() && !client().frontend().mentions("app", "quit")) {
        throw InputError("nothing would end this run, because no script calls sim::quit()",
                         "add --ticks N; a minute of play is 1875 ticks");
    }
    for (; !isOver(); afterTick()) tick();
}

} // namespace fulcrum::launch
