#pragma once

#include "core/vec2.hpp"
#include "mission/tiled_node.hpp"

#include <set>

namespace fulcrum::mission::tiled {

/// One tile of a tileset, flipped as one global id says.
struct Tile {
    std::string sprite; ///< The SpriteData that has been declared for it.
    Vec2 size;          ///< Pixels.
    Vec2 offset;        ///< Pixels, with y down.
    Vec2 anchor;        ///< The part of an object's width and height that is left of and above its position.
    std::string className{};
    std::vector<Field> properties{};
    bool hasCollisionShapes = false;
};

/// The tilesets of a map and its templates. It declares a sprite for each tile that is used. Functions throw
/// InputError.
class Tilesets {
public:
    /// The names of the sprites start with `prefix`.
    Tilesets(Mission& mission, const FileSource& files, std::string prefix, double pixelsPerMetre)
        : m_mission(mission), m_files(files), m_prefix(std::move(prefix)), m_pixelsPerMetre(pixelsPerMetre) {}

    /// Reads those that a map or a template lists. It must outlive this.
    void add(const Node& owner);
    /// `user` is where a fault is reported. A tile of a layer has its own size; an object's takes the object's.
    const Tile& find(const Node& owner, std::uint32_t gid, const Node& user, bool isInLayer);
    /// The sprite and size of a whole `<image>`.
    Tile picture(const Node& image);

private:
    Vec2 sizeOf(const Node& image) const;
    Bounds regionOf(const Node& tileset, std::uint32_t id, const Node* tile, const Node& user) const;
    Declaration& declareSprite(const Node& image);

    Mission& m_mission;
    const FileSource& m_files;
    std::string m_prefix;
    double m_pixelsPerMetre;
    std::map<const Node*, std::map<std::uint32_t, Node>> m_byOwnerAndFirstGid;
    std::map<std::tuple<const Node*, std::uint32_t, bool>, Tile> m_tiles;
    std::map<const Node*, std::string> m_imagePaths;
};

} // namespace fulcrum::mission::tiled
