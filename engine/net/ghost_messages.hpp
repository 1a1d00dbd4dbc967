#pragma once

#include "core/appearance.hpp"
#include "core/canvas.hpp"
#include "core/move.hpp"

// The messages that keep a client's world in step with the server's. A ghost is a client's copy of an object.
namespace fulcrum::net {

/// Counts the mission downloads of one connection, so that what was meant for an earlier mission can be told.
using Download = std::uint32_t;

/// The server's word that a phase of the download begins, which the client repeats when it is ready. 1 clears the
/// client's world and is followed by datablocks; 2 by the ghosts that are always in scope; 3 by the game.
struct Phase {
    static constexpr std::uint8_t last = 3;

    Download download = 0;
    std::uint8_t number = 0;

    bool operator==(const Phase&) const = default;
    void serialize(auto& archive) { archive(download, number); }
};

using FieldValues = std::map<std::string, std::string>;

struct DatablockCopy {
    std::string name;
    std::string className;
    FieldValues fields;

    void serialize(auto& archive) { archive(name, className, fields); }
};

struct Pose {
    Vec2 position;
    double angle = 0;

    bool operator==(const Pose&) const = default;
    void serialize(auto& archive) { archive(position, angle); }
};

struct Identity {
    std::string name;
    std::string className;
    std::string datablock;

    void serialize(auto& archive) { archive(name, className, datablock); }
};

struct Gauges {
    Gauge health;
    Gauge energy;

    bool operator==(const Gauges&) const = default;
    void serialize(auto& archive) { archive(health, energy); }
};

/// One part of one ghost.
template <class Part>
struct Of {
    ObjectId id = 0;
    Part part;

    void serialize(auto& archive) { archive(id, part); }
};

/// What has changed since the snapshot before. Reliable. A new ghost is in `named`, `styled` and `moved`; after that,
/// a client on a network gets its poses by Motion.
struct Snapshot {
    Tick tick = 0;
    std::vector<Of<Identity>> named{};
    std::vector<Of<Appearance>> styled{};
    std::vector<Of<Pose>> moved{};
    std::vector<Of<Gauges>> gauged{};
    std::vector<Of<FieldValues>> shared{};
    std::vector<ObjectId> removed{};
    std::vector<Effect> effects{};
    ObjectId controlled = 0;
    draw::CanvasChanges canvas{};
    bool isInGame = false; ///< The download is over, and the game has greeted the client.

    /// Whether it tells of no ghost, effect or drawing.
    bool isEmpty() const;
    void serialize(auto& archive) {
        archive(tick, named, styled, moved, gauged, shared, removed, effects, controlled, canvas, isInGame);
    }
};

/// A pose in 14 bytes. Box2D's positions are floats too, so a body's loses nothing.
struct PackedPose {
    static constexpr std::size_t bytes = 14;

    ObjectId id = 0;
    float x = 0;
    float y = 0;
    std::uint16_t angleAndJump = 0;

    static PackedPose of(ObjectId id, const Pose& pose, bool isJump);
    Pose pose() const;
    /// It did not pass through the places between.
    bool isJump() const { return (angleAndJump & 1U) != 0; }

    void serialize(auto& archive) { archive(id, x, y, angleAndJump); }
};

/// The client's own player after the server obeyed Move number `lastMove`: where prediction starts from.
struct Control {
    ObjectId id = 0;
    std::uint32_t lastMove = 0;
    Pose pose;
    Vec2 velocity;
    Gait gait;

    void serialize(auto& archive) { archive(id, lastMove, pose, velocity, gait); }
};

/// Poses that have changed. Unreliable: when one is lost, the server sends those ghosts' newest poses instead.
struct Motion {
    Download download = 0;
    std::uint32_t number = 0; ///< From 1.
    Tick tick = 0;
    Control control{};
    std::vector<PackedPose> poses{};

    void serialize(auto& archive) { archive(download, number, tick, control, poses); }
};

/// Which Motions have arrived: `latest`, and of the 32 before it those whose bits are set.
struct Receipt {
    Download download = 0;
    std::uint32_t latest = 0;
    std::uint32_t earlier = 0;

    void note(std::uint32_t number);
    bool has(std::uint32_t number) const;

    void serialize(auto& archive) { archive(download, latest, earlier); }
};

/// One Move for each of the client's ticks, numbered from 1. Unreliable, so each message repeats the last few.
struct Moves {
    static constexpr std::size_t most = 8;

    std::uint32_t first = 0;
    std::vector<Move> moves{};
    Receipt receipt{};

    void serialize(auto& archive) { archive(first, moves, receipt); }
};

} // namespace fulcrum::net
