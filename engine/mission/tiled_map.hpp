#pragma once

#include "core/color.hpp"
#include "core/polygon.hpp"
#include "mission/tiled_tilesets.hpp"

namespace fulcrum::mission::tiled {

/// Turns one map into declarations. Functions throw InputError.
class MapReader {
public:
    MapReader(Mission& mission, Node map, const FileSource& files);

    void read();

private:
    /// What the groups round a layer add up to.
    struct Inherited {
        Vec2 offset{}; ///< Pixels, with y down.
        Color tint = palette::white;
        bool isVisible = true;
        std::vector<Field> properties{};
    };

    /// Where an object is, before its class is known. Pixels, with y down.
    struct Outline {
        enum class Kind : std::uint8_t { Point, Box, Circle, Area, Line };
        Kind kind = Kind::Point;
        Vec2 center{}; ///< From the object's own position, before it is turned.
        Vec2 size{};
        Polygon points{};
    };

    void measure(const Node& parent);
    std::vector<Declaration> readLayers(const Node& parent, const Inherited& outer);
    Declaration scaffold(const std::string& className, const Node& layer, const Inherited& style);
    Declaration readTiles(const Node& layer, const Inherited& style);
    std::vector<std::uint32_t> readGids(const Node& layer) const;
    Declaration readImage(const Node& layer, const Inherited& style);

    // In tiled_objects.cpp.
    std::vector<Declaration> readObjects(const Node& layer, const Inherited& style);
    Declaration readObject(const Node& written, const Inherited& style);
    /// With what its template gives it. `owner` becomes the file whose tilesets its gid counts in.
    Node completed(const Node& written, const Node*& owner);
    Outline outlineOf(const Node& object, const Tile* tile);
    void classify(Declaration& declaration, const std::string& tiledClass, const Outline& outline, bool hasTile);
    void place(Declaration& declaration, const Node& object, const Outline& outline, Vec2 offset) const;

    Vec2 toMetres(Vec2 pixels) const { return Vec2{pixels.x, -pixels.y} / m_pixelsPerMetre; }
    /// Tiled lets names repeat, so the second gets a number.
    std::string uniqueName(const std::string& wanted);

    Mission& m_mission;
    Node m_map;
    const FileSource& m_files;
    Vec2 m_cell; ///< Pixels.
    double m_pixelsPerMetre;
    Tilesets m_tilesets;
    Bounds m_extent; ///< In cells, of every tile layer.
    int m_tileLayerCount = 0;
    std::map<std::string, Node> m_templates;
    std::map<std::string, int> m_nameCounts{{"missiongroup", 1}, {"missioncleanup", 1}};
    std::set<std::string> m_unknownClasses;
    std::set<std::string> m_unknownShapes;
};

std::string asField(Vec2 point);

} // namespace fulcrum::mission::tiled
