#pragma once

#include "launch/game.hpp"
#include "launch/settings.hpp"
#include "net/link.hpp"

namespace fulcrum::launch {

/// A game's server scripts and world, with its clients. Functions throw InputError and ScriptError.
class GameServer {
public:
    /// Compiles the scripts, runs main and loads the mission. The game must outlive it.
    GameServer(const Game& game, const Settings& settings, Console console);

    /// Calls onClientEnterGame. A game without one gives the client its first Player.
    void admit(std::unique_ptr<net::Link> link);
    /// Shows clients the world as it is, without a tick.
    void sendSnapshots();
    void tick();

    /// Whether any of its scripts calls sim::quit.
    bool canQuit();
    api::Runtime& runtime() { return m_runtime; }

private:
    api::RuntimeOptions optionsFor(const Game& game, const Settings& settings);
    void readClients();

    Console m_console;
    api::Runtime m_runtime;
    int m_lastClientId = 0;
};

} // namespace fulcrum::launch
