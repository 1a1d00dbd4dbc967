#include "mission/tiled_map.hpp"

#include "core/text.hpp"
#include "mission/fields.hpp"
#include "mission/tiled.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace fulcrum::mission::tiled {
namespace {

constexpr std::int64_t mostCells = 1'000'000;
/// Each layer is as large as the whole map in memory, however little of the file it takes.
constexpr std::int64_t mostCellsInAllLayers = 50'000'000;

Fields asFields(const std::vector<Field>& first, const std::vector<Field>& second = {}) {
    Fields fields;
    for (const auto* list : {&first, &second}) {
        for (const Field& field : *list) fields.set(field);
    }
    return fields;
}

Bounds cellsOf(const Node& node) {
    const auto whole = [&](const char* key, std::int64_t least) {
        return static_cast<double>(node.whole(key, least, mostCells, 0));
    };
    const Vec2 corner{whole("x", -mostCells), whole("y", -mostCells)};
    return {corner, corner + Vec2{whole("width", 1), whole("height", 1)}};
}

/// The <chunk>s of an infinite layer, or else its <data>; each with the cells that it covers.
std::vector<std::pair<const Node*, Bounds>> piecesOf(const Node& layer, bool isInfinite) {
    const Node* data = layer.child("data");
    if (!data) layer.refuse("this layer has no data");
    if (!isInfinite) return {{data, cellsOf(layer)}};
    std::vector<std::pair<const Node*, Bounds>> pieces;
    for (const Node& chunk : data->children) pieces.emplace_back(&chunk, cellsOf(chunk));
    return pieces;
}

bool isSet(const Node& node, const std::string& key, bool otherwise) {
    return parseBool(node.text(key)).value_or(otherwise);
}

Color multiplied(Color a, Color b) {
    const auto times = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 255); };
    return {times(a.red, b.red), times(a.green, b.green), times(a.blue, b.blue), times(a.alpha, b.alpha)};
}

void countNames(const std::vector<Declaration>& objects, std::map<std::string, int>& counts) {
    for (const Declaration& object : objects) {
        counts[lowercase(object.name)] = 1;
        countNames(object.children, counts);
    }
}

} // namespace

bool isMap(const std::string& path) {
    const std::string extension = lowercase(std::filesystem::path(path).extension().string());
    return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

void addMap(Mission& mission, std::string text, const std::string& path, const FileSource& files) {
    Node map = Node::parse(std::move(text), path, files, "map");
    if (!map.attributes.contains("orientation")) map.refuse("this is not a map from Tiled: it has no orientation");
    if (map.text("orientation") != "orthogonal") {
        map.refuse(fmt::format("this map is {}, and Fulcrum reads only orthogonal ones",
                               truncated(map.text("orientation"), 40)));
    }
    MapReader(mission, std::move(map), files).read();
}

std::string asField(Vec2 point) {
    return fmt::format("{} {}", point.x + 0.0, point.y + 0.0);
}

MapReader::MapReader(Mission& mission, Node map, const FileSource& files)
    : m_mission(mission), m_map(std::move(map)),
      m_files(files), m_cell{static_cast<double>(m_map.whole("tilewidth", 1, 10'000, 0)),
                             static_cast<double>(m_map.whole("tileheight", 1, 10'000, 0))},
      m_pixelsPerMetre(asFields(m_map.properties()).number("pixelsPerMetre", m_cell.x, 0.01, 1e4)),
      m_tilesets(mission, files, replaced(std::filesystem::path(*m_map.path).filename().string(), " ", "_") + '#',
                 m_pixelsPerMetre) {}

void MapReader::read() {
    countNames(m_mission.objects, m_nameCounts);
    m_tilesets.add(m_map);
    measure(m_map);
    if (!m_extent.isEmpty() && m_extent.size().x * m_extent.size().y > mostCells) {
        m_map.refuse(fmt::format("the tiles span {:g} by {:g} cells, and the limit is {} in all", m_extent.size().x,
                                 m_extent.size().y, withCommas(mostCells)));
    }
    if (!m_extent.isEmpty() && m_extent.size().x * m_extent.size().y * m_tileLayerCount > mostCellsInAllLayers) {
        m_map.refuse(fmt::format("{} layers of {:g} by {:g} cells are more than the limit of {} cells",
                                 m_tileLayerCount, m_extent.size().x, m_extent.size().y,
                                 withCommas(mostCellsInAllLayers)));
    }
    for (Declaration& layer : readLayers(m_map, {})) m_mission.objects.push_back(std::move(layer));
    const auto warnOf = [&](const std::set<std::string>& names, std::string_view what, const char* hint) {
        if (names.empty()) return;
        m_mission.warnings.push_back({fmt::format("{}: {}", what, join({names.begin(), names.end()}, ", ")),
                                      {m_map.origin.file->name},
                                      hint,
                                      Severity::Warning});
    };
    warnOf(m_unknownClasses, "these classes are unknown, so their objects are kept but do nothing",
           "name a class of Fulcrum's, or a datablock that is declared before the map is included");
    warnOf(m_unknownShapes, "these shapes cannot be used, so their objects are kept as points", "");
}

void MapReader::measure(const Node& parent) {
    for (const Node& layer : parent.children) {
        if (layer.name == "group") measure(layer);
        if (layer.name != "layer") continue;
        ++m_tileLayerCount;
        for (const auto& [piece, cells] : piecesOf(layer, isSet(m_map, "infinite", false))) {
            m_extent.include(cells.low);
            m_extent.include(cells.high);
        }
    }
}

std::vector<Declaration> MapReader::readLayers(const Node& parent, const Inherited& outer) {
    std::vector<Declaration> layers;
    for (const Node& layer : parent.children) {
        const Color tint = asColor({"tintcolor", missionColor(layer.text("tintcolor", "FFFFFF")), layer.origin})
                               .faded(layer.number("opacity", 1));
        Inherited style{outer.offset + Vec2{layer.number("offsetx"), layer.number("offsety")},
                        multiplied(outer.tint, tint), outer.isVisible && isSet(layer, "visible", true),
                        outer.properties};
        for (Field& property : layer.properties()) style.properties.push_back(std::move(property));
        if (layer.name == "layer" && !m_extent.isEmpty()) layers.push_back(readTiles(layer, style));
        if (layer.name == "imagelayer" && layer.child("image") && !layer.child("image")->text("source").empty())
            layers.push_back(readImage(layer, style));
        if (layer.name != "group" && layer.name != "objectgroup") continue;
        Declaration& group = layers.emplace_back(scaffold("SimGroup", layer, {}));
        group.children = layer.name == "group" ? readLayers(layer, style) : readObjects(layer, style);
    }
    return layers;
}

std::string MapReader::uniqueName(const std::string& wanted) {
    if (wanted.empty()) return {};
    const int count = ++m_nameCounts[lowercase(wanted)];
    return count == 1 ? wanted : uniqueName(fmt::format("{} {}", wanted, count));
}

Declaration MapReader::scaffold(const std::string& className, const Node& layer, const Inherited& style) {
    Declaration made{.className = className,
                     .name = uniqueName(layer.text("name")),
                     .fields = layer.properties(),
                     .origin = layer.origin,
                     .isScaffold = true};
    const Color tint = style.tint;
    if (tint != palette::white)
        made.fields.push_back(
            {"tint", fmt::format("#{:02X}{:02X}{:02X}{:02X}", tint.red, tint.green, tint.blue, tint.alpha)});
    if (!style.isVisible) made.fields.push_back({"hidden", "true"});
    return made;
}

std::vector<std::uint32_t> MapReader::readGids(const Node& layer) const {
    const auto columns = static_cast<std::size_t>(m_extent.size().x);
    std::vector<std::uint32_t> all(columns * static_cast<std::size_t>(m_extent.size().y));
    for (const auto& [piece, cells] : piecesOf(layer, isSet(m_map, "infinite", false))) {
        const auto width = static_cast<std::size_t>(cells.size().x);
        const std::vector<std::uint32_t> gids =
            piece->gids(*layer.child("data"), width * static_cast<std::size_t>(cells.size().y));
        const Vec2 corner = cells.low - m_extent.low;
        const std::size_t first = static_cast<std::size_t>(corner.y) * columns + static_cast<std::size_t>(corner.x);
        for (std::size_t index = 0; index < gids.size(); ++index)
            all[first + index / width * columns + index % width] = gids[index];
    }
    return all;
}

Declaration MapReader::readTiles(const Node& layer, const Inherited& style) {
    constexpr std::string_view costSymbols = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    std::string symbols = ".#";
    std::vector<std::string> costs{"1", "1"};
    std::vector<std::string> sprites;
    const auto symbolFor = [&](const Tile& tile) {
        const Fields fields = asFields(style.properties, tile.properties);
        if (fields.flag("solid", fields.flag("collides", tile.hasCollisionShapes))) return '#';
        const std::string cost = fmt::format("{}", fields.number("cost", 1, 1e-3, farthestCoordinate));
        const std::size_t index = std::ranges::find(costs, cost) - costs.begin();
        if (index < costs.size()) return symbols[index];
        if (index - 2 == costSymbols.size())
            layer.refuse(fmt::format("a layer has at most {} different costs", costSymbols.size() + 1));
        costs.push_back(cost);
        return (symbols += costSymbols[index - 2]).back();
    };
    std::map<std::uint32_t, std::pair<char, std::size_t>> known{{0, {' ', 0}}};
    std::string cells;
    std::string stamps;
    for (const std::uint32_t gid : readGids(layer)) {
        if (!known.contains(gid)) {
            const Tile& tile = m_tilesets.find(m_map, gid, layer, true);
            sprites.push_back(tile.sprite);
            known[gid] = {symbolFor(tile), sprites.size()};
        }
        cells += known[gid].first;
        stamps += std::to_string(known[gid].second) + ' ';
    }

    Declaration made = scaffold("TileLayer", layer, style);
    const auto set = [&](const char* key, std::string value) {
        made.fields.push_back({key, std::move(value), layer.origin});
    };
    set("position", asField(toMetres(style.offset + Vec2{m_extent.low.x * m_cell.x, m_extent.low.y * m_cell.y})));
    set("tileSize", asField(m_cell / m_pixelsPerMetre));
    set("symbols", symbols);
    set("tileCosts", join(costs, " "));
    set("sprite", sprites.empty() ? "" : sprites.front());
    set("sprites", join(sprites, " "));
    set("stamps", std::move(stamps));
    const auto columns = static_cast<std::size_t>(m_extent.size().x);
    for (std::size_t at = 0; at < cells.size(); at += columns) set("row", cells.substr(at, columns));
    return made;
}

Declaration MapReader::readImage(const Node& layer, const Inherited& style) {
    const Tile picture = m_tilesets.picture(*layer.child("image"));
    Declaration made = scaffold("Decal", layer, style);
    if (picture.size == Vec2{}) {
        m_mission.warnings.push_back(layer.origin.diagnose(
            fmt::format("the image layer '{}' is not drawn, because the map does not give its size", made.name),
            "save the map as .tmx, or with Tiled 1.11.1 or later", Severity::Warning));
        made.fields.push_back({"hidden", "true"});
        return made;
    }
    made.fields.push_back({"position", asField(toMetres(style.offset + picture.size / 2)), layer.origin});
    made.fields.push_back({"scale", asField(picture.size / m_pixelsPerMetre), layer.origin});
    made.fields.push_back({"sprite", picture.sprite});
    return made;
}

} // namespace fulcrum::mission::tiled
