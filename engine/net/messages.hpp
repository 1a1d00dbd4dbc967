#pragma once

#include "net/ghost_messages.hpp"
#include "net/link.hpp"
#include "net/lobby_messages.hpp"

// All that a server and a client say to each other. Up is towards the server.
namespace fulcrum::net {

/// Raise it whenever the bytes of a message change.
inline constexpr std::uint32_t protocolVersion = 2;

inline constexpr std::size_t mostUpBytes = 4096;
inline constexpr std::size_t mostNameBytes = 24;
inline constexpr std::size_t mostChatBytes = 200;

/// A client's first message. Its bytes must stay the same in every version.
struct Hello {
    std::uint32_t version = protocolVersion;

    void serialize(auto& archive) { archive(version); }
};

/// A server's last message. Its bytes must stay the same in every version.
struct Goodbye {
    std::string reason;
    bool isOrderly = false; ///< The game is over, and the client did nothing wrong.

    void serialize(auto& archive) { archive(reason, isOrderly); }
};

/// The answer to a Hello over a network: what the client must have to play.
struct Welcome {
    std::string game;
    std::map<std::string, std::string> digestsByPath;

    void serialize(auto& archive) { archive(game, digestsByPath); }
};

/// The client has those files, and wants to play.
struct Join {
    std::string name;

    void serialize(auto& archive) { archive(name); }
};

/// A game has taken the client in.
struct Seat {
    std::int32_t id = 0;
    std::string name;
    bool isNear = true; ///< Nothing is lost or late, so it gets exact poses in every tick and predicts nothing.

    void serialize(auto& archive) { archive(id, name, isNear); }
};

/// A remote call, as by Torque's commandToServer and commandToClient. Reliable and ordered.
struct Command {
    static constexpr std::size_t mostArguments = 20;

    std::string name;
    std::vector<std::string> arguments{};

    /// Throws InputError when it has too many arguments.
    void check() const;

    bool operator==(const Command&) const = default;
    void serialize(auto& archive) { archive(name, arguments); }
};

struct ChatLine {
    std::string speaker; ///< Empty for the server's own words. The server ignores the one that a client gives.
    std::string text;

    bool operator==(const ChatLine&) const = default;
    void serialize(auto& archive) { archive(speaker, text); }
};

using UpMessage = std::variant<Hello, Moves, Command, Phase, ChatLine, Join, LobbyRequest>;
using DownMessage =
    std::variant<Goodbye, Snapshot, Command, Motion, Phase, DatablockCopy, ChatLine, Welcome, Seat, LobbyView>;

/// Both return the number of bytes. They throw InputError for a Command with too many arguments, and sendUp for any
/// message that is too long.
std::size_t sendUp(Link& link, const UpMessage& message);
std::size_t sendDown(Link& link, const DownMessage& message);

/// The next message, if one is waiting. Both throw MalformedBytes.
std::optional<UpMessage> receiveUp(Link& link);
std::optional<DownMessage> receiveDown(Link& link, std::size_t* byteCount = nullptr);

} // namespace fulcrum::net
