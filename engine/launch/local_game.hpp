#pragma once

#include "launch/game_client.hpp"
#include "launch/game_server.hpp"

namespace fulcrum::launch {

/// A server with a client, and perhaps bots, in this process, joined by in-memory links. Functions throw InputError and
/// ScriptError.
class LocalGame final : public Session {
public:
    LocalGame(Game game, const Settings& settings, Console console);

    void tick(const Move& move = {}) override;
    /// True once a script has quit, or the ticks are used up.
    bool isOver() override;
    /// Ticks as fast as it can until it is over. Refuses a game that nothing would end.
    void runToTheEnd(const std::function<void()>& afterTick = [] {});

    GameServer& server() { return m_server; }
    /// For what was done to the world between ticks, which a game that is paused would not otherwise show.
    void showChanges();
    GameClient& client() override { return *m_clients.front(); }
    const std::vector<std::unique_ptr<GameClient>>& clients() const { return m_clients; }

private:
    void addClient(const Settings& settings, Console console);
    /// With no lag, a download takes no time.
    void finishDownloads();

    Game m_game;
    std::optional<std::int64_t> m_ticksLeft;
    GameServer m_server;
    std::vector<std::unique_ptr<GameClient>> m_clients;
};

} // namespace fulcrum::launch
