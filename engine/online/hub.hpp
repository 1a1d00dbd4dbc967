#pragma once

#include "launch/game_server.hpp"
#include "online/accounts.hpp"

#include <future>
#include <list>

namespace fulcrum::online {

struct HubOptions {
    bool isLobby = false;
    std::filesystem::path accounts{}; ///< Empty for a server that anyone may use under any name.
};

/// Takes the clients of a server from their first message to a game: straight to the one game, or through a lobby that
/// holds several. Nothing that a client sends can make it throw.
class Hub {
public:
    static constexpr std::size_t mostRooms = 32;
    static constexpr int mostRoomPlayers = 64;
    static constexpr int mostWrongPasswords = 5;

    /// `server` is the one game, which its owner ticks; a lobby only learns its limit of players from it. It and `game`
    /// must outlive the hub. Throws InputError.
    Hub(const launch::Game& game, launch::GameServer& server, launch::Settings settings, launch::Console console,
        const HubOptions& options);
    /// Tells everyone that the server is closing.
    ~Hub();

    void admit(std::unique_ptr<net::Link> link);
    /// Hears those who are in no game, and advances a lobby's games.
    void tick();
    /// The one game or, in a lobby, that of the room, or of the first that has started if `room` is empty; else null.
    launch::GameServer* gameOf(const std::string& room);

private:
    using Place = net::LobbyView::Place;
    using Request = net::LobbyRequest;
    struct Room;

    struct Visitor {
        std::shared_ptr<server::Door> door;
        bool hasJoined = false;
        int ticksWaiting = 0;
        Place place = Place::Door;
        std::string name{}; ///< Empty at the door.
        std::string wantedName{};
        Room* room = nullptr;
        std::vector<std::string> records{};
        std::string refusal{};
        std::string news{}; ///< For the chat, once it has its next view.
        bool needsView = false;
        int wrongPasswords = 0;
        std::optional<Request> credentials{}; ///< Waiting to be checked.
    };

    struct Room {
        std::string name;
        std::string password;
        int limit;
        std::vector<Visitor*> members{}; ///< The first is the host.
        std::vector<std::string> kicked{};
        std::unique_ptr<launch::GameServer> server{}; ///< From its start.
    };

    void hear(Visitor& visitor);
    void greet(Visitor& visitor, const net::Join& join);
    void letIn(Visitor& visitor, const std::string& name);
    void chat(const Visitor& speaker, const std::string& text);
    void refuse(Visitor& visitor, std::string reason, bool isWrongPassword = false);
    void sendView(Visitor& visitor);
    void noteChange();
    void recordMatches(launch::GameServer& server, const std::string& room);
    /// Runs `work`, and logs an error of the game's or the disk's instead of passing it on.
    bool survive(const std::function<void()>& work);

    // In hub_accounts.cpp.
    void checkCredentials();
    void beginCheck(Visitor& visitor);
    void finishCheck(Visitor& visitor, const Request& request, const std::optional<Accounts::Account>& account);

    // In hub_rooms.cpp. A request gives the reason for refusing it, or nothing.
    std::string obey(Visitor& visitor, const Request& request);
    std::string create(Visitor& visitor, const Request& request);
    std::string join(Visitor& visitor, const Request& request);
    std::string kick(const Visitor& host, const std::string& name);
    std::string start(Room& room);
    void seat(Visitor& visitor, launch::GameServer& server);
    void leaveRoom(Visitor& visitor, std::string reason = {});
    void tickRoom(Room& room);
    Room* findRoom(const std::string& name);

    const launch::Game& m_game;
    launch::GameServer& m_server;
    launch::Settings m_settings;
    launch::Console m_console;
    bool m_isLobby;
    net::Welcome m_welcome;
    std::optional<Accounts> m_accounts;
    std::list<Visitor> m_visitors;
    std::list<Room> m_rooms;

    /// One password is hashed at a time, on another thread, so that no game waits for it.
    std::future<std::optional<Accounts::Account>> m_check;
    Visitor* m_beingChecked = nullptr;
};

} // namespace fulcrum::online
