#pragma once

#include "core/appearance.hpp"
#include "core/canvas.hpp"
#include "core/move.hpp"
#include "core/tick.hpp"
#include "net/link.hpp"

// All that a server and a client say to each other. Up is towards the server.
namespace fulcrum::net {

/// Raise it whenever the bytes of a message change.
inline constexpr std::uint32_t protocolVersion = 1;

/// A client's first message. Its bytes must stay the same in every version.
struct Hello {
    std::uint32_t version = protocolVersion;

    void serialize(auto& archive) { archive(version); }
};

struct TimedMove {
    Tick tick = 0; ///< The one it is meant for, so that a Move that was overtaken can be ignored.
    Move move;

    void serialize(auto& archive) { archive(tick, move); }
};

/// A remote call, as by Torque's commandToServer and commandToClient. Reliable and ordered.
struct Command {
    static constexpr std::size_t mostArguments = 20;

    std::string name;
    std::vector<std::string> arguments{};

    bool operator==(const Command&) const = default;
    void serialize(auto& archive) { archive(name, arguments); }
};

struct Pose {
    Vec2 position;
    double angle = 0;

    bool operator==(const Pose&) const = default;
    void serialize(auto& archive) { archive(position, angle); }
};

struct GhostStyle {
    ObjectId id = 0;
    Appearance appearance;

    void serialize(auto& archive) { archive(id, appearance); }
};

struct GhostPose {
    ObjectId id = 0;
    Pose pose;

    void serialize(auto& archive) { archive(id, pose); }
};

/// What has changed since the snapshot before. A ghost is a client's copy of an object.
struct Snapshot {
    Tick tick = 0;
    std::vector<GhostStyle> styled{}; ///< New or restyled. A new ghost is in `moved` too.
    std::vector<GhostPose> moved{};
    std::vector<ObjectId> removed{};
    ObjectId controlled = 0;
    draw::CanvasChanges canvas{};

    void serialize(auto& archive) { archive(tick, styled, moved, removed, controlled, canvas); }
};

using UpMessage = std::variant<Hello, TimedMove, Command>;
using DownMessage = std::variant<Snapshot, Command>;

/// Both throw InputError for a Command with too many arguments.
void sendUp(Link& link, const UpMessage& message);
void sendDown(Link& link, const DownMessage& message);

/// The next message, if one is waiting. Both throw MalformedBytes.
std::optional<UpMessage> receiveUp(Link& link);
std::optional<DownMessage> receiveDown(Link& link);

} // namespace fulcrum::net
