#pragma once

#include "frontend/frontend.hpp"
#include "launch/game.hpp"
#include "launch/settings.hpp"

namespace fulcrum::launch {

/// One person's or bot's view of a game, with its client scripts. Functions throw ScriptError.
class GameClient {
public:
    /// It has no script until start.
    GameClient(Settings settings, Console console, std::unique_ptr<net::Link> link);

    /// Replaces any script with the game's own, and runs its main. The game must outlive it.
    void start(const Game& game);
    /// The same, for another script among the game's files; or for none, if `entries` is empty.
    void start(const Game& game, std::vector<std::string> entries);

    /// Sends what its action maps and its script ask for, or else `move` if that is anything.
    void sendMove(const Move& move = {});
    /// Runs the scripts on what the replica has received.
    void runScripts();
    void notify(const Gesture& gesture);
    /// Returns whether anything took it.
    bool handle(const ui::Input& input);

    client::Replica& replica() { return m_replica; }
    const client::Replica& replica() const { return m_replica; }
    /// It is replaced by start.
    frontend::Frontend& frontend() { return *m_frontend; }
    /// Whether it wants a game's window rather than a lecture's.
    bool fillsWindow() const;

private:
    Settings m_settings;
    Console m_console;
    client::Replica m_replica;
    std::unique_ptr<frontend::Frontend> m_frontend;
};

/// A client with whatever it plays against.
class Session {
public:
    virtual ~Session() = default;
    virtual void tick(const Move& move = {}) = 0;
    virtual bool isOver() = 0;
    virtual GameClient& client() = 0;
};

} // namespace fulcrum::launch
