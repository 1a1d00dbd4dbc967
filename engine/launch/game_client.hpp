#pragma once

#include "client/replica.hpp"
#include "core/gesture.hpp"
#include "launch/game.hpp"
#include "launch/settings.hpp"

namespace fulcrum::launch {

/// One person's view of a game, with its client scripts. Functions throw ScriptError.
class GameClient {
public:
    /// Compiles the scripts and runs their main. The game must outlive it.
    GameClient(const Game& game, const Settings& settings, Console console, std::unique_ptr<net::Link> link);

    /// Takes in what the server has sent, and runs the commands in it and then onTick.
    void receive();
    void notify(const Gesture& gesture);
    /// Whether its script has onDrag.
    bool wantsDrags() const;

    client::Replica& replica() { return m_replica; }
    const client::Replica& replica() const { return m_replica; }

private:
    void finishScripts();

    Console m_console;
    client::Replica m_replica;
    api::Runtime m_runtime;
};

} // namespace fulcrum::launch
