#pragma once

#include "launch/game_client.hpp"
#include "launch/game_server.hpp"

namespace fulcrum::launch {

/// A server and one client in this process, joined by the in-memory link. Functions throw InputError and ScriptError.
class LocalGame {
public:
    LocalGame(Game game, const Settings& settings, Console console);

    void tick(const Move& move = {});
    /// True once the script has quit, or the ticks are used up.
    bool isOver();
    /// Ticks as fast as it can until it is over. Refuses a game that nothing would end.
    void runToTheEnd(const std::function<void()>& afterTick = [] {});

    GameServer& server() { return m_server; }
    GameClient& client() { return m_client; }

private:
    Game m_game;
    std::optional<std::int64_t> m_ticksLeft;
    net::LinkEnds m_link = net::makeMemoryLink();
    GameServer m_server;
    GameClient m_client;
};

} // namespace fulcrum::launch
