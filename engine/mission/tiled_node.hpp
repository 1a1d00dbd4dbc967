#pragma once

#include "mission/mission.hpp"

#include <cstdint>

namespace fulcrum::mission::tiled {

/// An element of a Tiled file. JSON is given the shape and the names that the XML has, so that there is one reader.
/// Functions throw InputError.
struct Node {
    /// Of a map, a tileset or a template, whichever way it is written. `kind` is the root that it must have.
    static Node parse(std::string text, const std::string& path, const FileSource& files, const std::string& kind);
    /// The file that an attribute names. A missing one is an error that gives the path that was tried.
    Node open(const std::string& key, const FileSource& files, const std::string& kind) const;
    /// From the game's root, for a file that an attribute names and that must exist.
    std::string pathOf(const std::string& key, const FileSource& files, const std::string& what) const;

    /// Null when there is none.
    const Node* child(std::string_view name) const;
    std::string text(const std::string& key, const std::string& otherwise = {}) const;
    double number(const std::string& key, double otherwise = 0) const;
    /// A whole number in that range.
    std::int64_t whole(const std::string& key, std::int64_t least, std::int64_t most, std::int64_t otherwise) const;
    /// Custom ones, with a colour as missions write it. Those of a nested class are named `outer_inner`.
    std::vector<Field> properties() const;
    /// Of a `<data>` or a `<chunk>`: exactly `count` global tile ids.
    std::vector<std::uint32_t> gids(const Node& data, std::size_t count) const;

    [[noreturn]] void refuse(std::string message, std::string hint = {}) const;

    std::string name;
    std::map<std::string, std::string> attributes{};
    std::vector<Node> children{};
    std::string content{};
    Origin origin{};
    std::shared_ptr<const std::string> path{}; ///< Of its file.
};

/// Tiled writes "#AARRGGBB" or "RRGGBB", and a mission "#RRGGBBAA".
std::string missionColor(std::string color);

} // namespace fulcrum::mission::tiled
