#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The messages of a server that has accounts, or holds several games.
namespace fulcrum::net {

struct LobbyRequest {
    enum class Kind : std::uint8_t { Register, SignIn, Create, Join, Leave, Kick, Start };

    Kind kind = Kind::Leave;
    std::string name{}; ///< Of the account, the room, or the member to kick.
    std::string password{};
    std::int32_t limit = 0; ///< Of a new room's players; 0 for as many as the game takes.

    void serialize(auto& archive) { archive(kind, name, password, limit); }
};

struct RoomListing {
    std::string name;
    std::vector<std::string> members; ///< The first is its host.
    std::int32_t limit = 0;
    bool hasPassword = false;
    bool isStarted = false;

    void serialize(auto& archive) { archive(name, members, limit, hasPassword, isStarted); }
};

/// All that a visitor sees of the lobby. It is sent whenever that changes.
struct LobbyView {
    enum class Place : std::uint8_t { Door, Hall, Room, Game };

    Place place = Place::Door;
    std::string name{}; ///< The visitor's own; at the door, the one that it asked for.
    std::string room{}; ///< The one that the visitor is in.
    std::vector<RoomListing> rooms{};
    std::vector<std::string> records{}; ///< The account's latest matches, newest first.
    std::string refusal{};              ///< Why the latest request failed, or why the visitor was sent out.

    bool hasAccounts = false;

    void serialize(auto& archive) { archive(place, name, room, rooms, records, refusal, hasAccounts); }
};

} // namespace fulcrum::net
