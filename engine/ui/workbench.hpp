#pragma once

#include "core/drawing.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace fulcrum::ui {

/// What a window offers the author of the game in it: reloading, a console and an inspector.
class Workbench {
public:
    struct Reply {
        std::string text;
        bool isError = false;
    };
    struct Entry {
        std::int64_t id;
        std::string label;
        bool isGroup;
    };
    struct Row {
        std::string name;
        std::string value;
    };

    /// Lines, areas and text that run right and down from the origin, in pixels.
    struct Diagram {
        draw::Figures figures;
        Vec2 size;
    };

    virtual ~Workbench() = default;

    /// For each frame. True if a file was saved, and the game has been replaced.
    virtual bool reloadIfSaved() = 0;
    /// Why the latest save was not loaded, or why the game has stopped. Empty if all is well.
    virtual const std::string& problem() const = 0;

    virtual Reply evaluate(const std::string& code) = 0;
    /// The words that could finish the last one of `line`, sorted.
    virtual std::vector<std::string> completions(const std::string& line) = 0;

    /// Those of group 0 are the outermost groups. Each of these gives nothing for what does not exist.
    virtual std::vector<Entry> membersOf(std::int64_t group) = 0;
    virtual std::vector<Row> fieldsOf(std::int64_t object) = 0;
    /// Of its behaviour trees and state machines.
    virtual std::vector<Diagram> diagramsOf(std::int64_t object) = 0;
    /// Their names and classes.
    virtual std::vector<Row> datablocks() = 0;
    virtual std::vector<Row> fieldsOfDatablock(const std::string& name) = 0;
};

} // namespace fulcrum::ui
