#pragma once

#include "core/color.hpp"
#include "core/polygon.hpp"

#include "core/tick.hpp"
#include <string>

namespace fulcrum {

/// A circle about the origin or, when it has corners, a simple polygon.
struct Shape {
    double radius = 0;
    Polygon corners{};

    bool isCircle() const { return corners.empty(); }
    void serialize(auto& archive) { archive(radius, corners); }
};

/// How an object is painted, back to front.
enum class Look : std::uint8_t { Ground, Zone, Route, Block, Pin, Pickup, Character };

/// Cells that run right and down from an object's position, each given by a character.
struct Tiles {
    Vec2 size{1, 1}; ///< Of one, in metres.
    std::int32_t columns = 0;
    std::string cells{};         ///< Row by row. A space is no tile.
    std::string symbols{};       ///< The first stands for frame 0 of the sprite, and so on.
    std::vector<Color> colors{}; ///< By symbol: for minimaps, recordings and distant views.
    /// If there are any, each cell is drawn as one of these sprites instead: its stamp counts them from 1.
    std::vector<std::string> sprites{};
    std::vector<std::uint32_t> stamps{};

    int rows() const { return columns > 0 ? static_cast<int>(cells.size()) / columns : 0; }
    /// A space outside the grid.
    char symbolAt(Vec2 offset) const;
    Color colorOf(char symbol) const;

    void serialize(auto& archive) { archive(size, columns, cells, symbols, colors, sprites, stamps); }
};

/// The art that an object wears, by the names of datablocks.
struct Costume {
    std::string sprite{};
    std::string animation{}; ///< Empty for idle or walk, as it moves.
    std::string emitter{};
    std::string sound{};
    Color tint = palette::white;

    bool operator==(const Costume&) const = default;
    void serialize(auto& archive) { archive(sprite, animation, emitter, sound, tint); }
};

/// What a client knows of an object that seldom changes.
struct Appearance {
    Look look = Look::Pin;
    Shape shape; ///< For a Route, the corners are its waypoints.
    Color color;
    std::string label;
    bool isHidden = false;
    bool isActive = false;   ///< A Zone that is occupied.
    bool isObstacle = false; ///< Solid, with no mass: a player who is predicted slides along it.
    Costume costume{};
    Tiles tiles{};

    void serialize(auto& archive) {
        archive(look, shape, color, label, isHidden, isActive, isObstacle, costume, tiles);
    }
};

/// Health or energy. One whose `most` is 0 is not in use.
struct Gauge {
    double level = 0;
    double most = 0;

    bool operator==(const Gauge&) const = default;
    void serialize(auto& archive) { archive(level, most); }
};

/// Something to see or hear once: a datablock played at a place, or an animation played on an object.
struct Effect {
    std::string name;
    Vec2 position{};
    double angle = 0;
    ObjectId animated = 0;

    void serialize(auto& archive) { archive(name, position, angle, animated); }
};

} // namespace fulcrum
