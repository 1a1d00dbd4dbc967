#pragma once

#include "core/appearance.hpp"
#include "core/disk.hpp"
#include "editor/document.hpp"
#include "mission/fields.hpp"

namespace fulcrum::editor {

/// An object or a control as the editor shows it. A GUI's units are its pixels, with y negated so that it is up.
struct Piece {
    enum class Kind : std::uint8_t { Unplaced, Pin, Solid, Zone, Route, Tiles, Control };

    NodeId node = noNode; ///< None for one from an included file.
    Kind kind = Kind::Unplaced;
    std::string label{};
    mission::Fields fields{}; ///< With those that it inherits.
    Vec2 position{};
    double angle = 0;
    Polygon outline{}; ///< In the world. A Route's is its points.
    bool isRound = false;
    Color color = palette::gray;
    Tiles tiles{};

    // Of a control.
    Vec2 steering{1, 1}; ///< What a move of 1 adds to its `position`, which depends on its anchors.
    Color textColor{};
    double textSize = 0;
    Vec2 textAlignment{}; ///< From 0 at the left and top, to 1.
    bool isShown = true;
};

/// A file with the folder that its includes are in.
struct Source {
    DiskFiles files;
    std::string path;

    bool isGui() const;
};

/// In the order of their declarations. Throws InputError if the text cannot be parsed; an object with a bad field
/// becomes a Pin.
std::vector<Piece> piecesOf(const Document& document, const Source& source);
/// Throws InputError with the first reason why a game could not load it.
void checkLoads(const Document& document, const Source& source);

} // namespace fulcrum::editor
