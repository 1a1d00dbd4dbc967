#pragma once

#include "launch/game_client.hpp"

namespace fulcrum::online {

/// What to do in a lobby without being asked.
struct Errand {
    std::optional<std::string> password{}; ///< Of the account that has the client's name.
    bool registers = false;
    std::string room{}; ///< To join, or else to create.
    std::string roomPassword{};
    int players = 0; ///< As its host, it starts the game when the room has so many; 0 leaves that to the person.
};

/// A client of a server somewhere else. It runs the lobby's script while it is in a lobby, and the game's in a game.
/// Functions throw InputError and ScriptError.
class RemoteGame final : public launch::Session {
public:
    /// A client with no window gives up if it has not entered a game after this many ticks: a minute.
    static constexpr Tick ticksOfPatience = 1875;

    /// `folder` is that of the game's files, or empty to look for them. The settings' ticks count from its entry.
    RemoteGame(std::unique_ptr<net::Link> link, std::filesystem::path folder, launch::Settings settings,
               launch::Console console, Errand errand);

    /// Until the server has said which game it runs, there is no script, and only this and isOver may be called.
    void tick(const Move& move = {}) override;
    bool isOver() override;
    launch::GameClient& client() override { return m_client; }

    /// Null until the server has named it.
    const launch::Game* game() const { return m_game ? &*m_game : nullptr; }
    bool hasEntered() const { return m_hasEntered; }
    /// Why it is over, unless that was by its own choice.
    std::optional<net::Goodbye> ending() const;

private:
    enum class Script : std::uint8_t { None, Lobby, Game };

    /// A person at a window may not be watching the terminal, so the window says why it is about to close.
    void showEnding(const net::Goodbye& ending);
    void chooseScript();
    void runErrand(const net::LobbyView& view);

    std::filesystem::path m_folder;
    launch::Settings m_settings;
    Errand m_errand;
    std::optional<launch::Game> m_game;
    launch::GameClient m_client;
    Script m_script = Script::None;
    int m_lobbyViewCount = 0;
    std::optional<net::LobbyRequest::Kind> m_asked;
    bool m_hasEntered = false;
    Tick m_ticks = 0; ///< Since its entry, or until then since it began.
    std::optional<net::Goodbye> m_ending;
    bool m_isShowingEnding = false;
};

} // namespace fulcrum::online
