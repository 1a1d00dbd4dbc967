#include "editor/pieces.hpp"

#include "core/decode.hpp"
#include "core/text.hpp"
#include "sim/classes.hpp"
#include "sim/shape_fields.hpp"
#include "sim/world.hpp"
#include "ui/data_file.hpp"
#include "ui/gui.hpp"

#include <algorithm>

namespace fulcrum::editor {
namespace {

using mission::Declaration;

/// The folder as it will be once the document is saved.
struct EditedFiles final : FileSource {
    EditedFiles(const Document& document, const Source& source) : document(document), source(source) {}

    std::optional<std::string> read(const std::string& path) const override {
        return path == source.path ? decodeText(document.text()) : source.files.read(path);
    }
    std::vector<std::string> list(const std::string& folder) const override { return source.files.list(folder); }

    const Document& document;
    const Source& source;
};

/// Gives the document's objects their nodes, in the order that the parser met them.
class Numbering {
public:
    explicit Numbering(const EditedFiles& files) : m_files(files) {}

    NodeId next(const Declaration& declaration) {
        if (!declaration.origin.file || declaration.origin.file->name != m_files.source.path) return noNode;
        while (m_files.document.nodes().at(m_next).isDatablock) ++m_next;
        return m_next++;
    }

private:
    const EditedFiles& m_files;
    NodeId m_next = 0;
};

void shapeTiles(Piece& piece, const Declaration& declaration) {
    std::vector<std::string> rows;
    for (const mission::Field& field : declaration.fields) {
        if (equalsIgnoringCase(mission::withoutIndex(field.key), "row")) rows.push_back(field.value);
    }
    Tiles& tiles = piece.tiles;
    for (const std::string& row : rows) tiles.columns = std::max(tiles.columns, static_cast<int>(row.size()));
    for (const std::string& row : rows) tiles.cells.append(row).append(tiles.columns - row.size(), ' ');
    const std::vector<double> sides = mission::asNumbers({"tileSize", piece.fields.text("tileSize", "1")}, "a size");
    if (!sides.empty() && std::ranges::min(sides) > 0) tiles.size = {sides.front(), sides.back()};
    tiles.symbols = piece.fields.text("symbols", ".#");
    const std::string listed = piece.fields.text("tileColors");
    for (const std::string_view color : words(listed))
        tiles.colors.push_back(mission::asColor({"tileColors", std::string(color)}));
    for (std::size_t index = tiles.colors.size(); index < tiles.symbols.size(); ++index) {
        const bool isSolid = piece.fields.text("solidSymbols", "#").find(tiles.symbols[index]) != std::string::npos;
        tiles.colors.push_back(isSolid ? palette::slate : palette::mist);
    }
    const Vec2 size{tiles.columns * tiles.size.x, tiles.rows() * tiles.size.y};
    piece.outline = placed(boxPolygon(size), piece.position + Vec2{size.x / 2, -size.y / 2}, 0);
    piece.kind = Piece::Kind::Tiles;
}

void shapeObject(Piece& piece, const Declaration& declaration) {
    const sim::ObjectClass* known = sim::findClass(declaration.className);
    const std::string_view name = known ? known->name : "";
    if (name == "Marker" || piece.fields.find("position")) piece.kind = Piece::Kind::Pin;
    if (name == "Path") piece.kind = Piece::Kind::Route;
    piece.position = piece.fields.vector("position", {});
    piece.angle = sim::readAngle(piece.fields);
    const bool isPlayer = name.ends_with("Player");
    if (isPlayer && piece.fields.find("rotation") && !piece.fields.find("angle")) piece.angle += pi / 2;
    if (name == "TileLayer") return shapeTiles(piece, declaration);
    static const std::map<std::string_view, Color> usualColors{
        {"Trigger", palette::sky},  {"StaticShape", palette::slate}, {"Item", palette::yellow},
        {"Player", palette::blue},  {"AIPlayer", palette::red},      {"Path", palette::purple},
        {"Marker", palette::purple}};
    piece.color = piece.fields.color("color", usualColors.contains(name) ? usualColors.at(name) : palette::gray);
    if (!known || !(known->isBody || name == "Trigger" || name == "Decal")) return;

    const Shape shape = sim::readShape(piece.fields, isPlayer ? 0.5 : name == "Item" ? 0.3 : 0);
    Polygon corners = shape.corners;
    constexpr int circleCorners = 32;
    for (int index = 0; shape.isCircle() && index < circleCorners; ++index) {
        corners.push_back(Vec2::fromAngle(2 * pi * index / circleCorners) * shape.radius);
    }
    piece.outline = placed(corners, piece.position, piece.angle);
    piece.isRound = shape.isCircle();
    piece.kind = name == "Trigger" ? Piece::Kind::Zone : Piece::Kind::Solid;
}

class MissionPieces {
public:
    explicit MissionPieces(const EditedFiles& files) : m_numbering(files) {
        const mission::Mission mission = mission::readMission(files.source.path, files);
        for (const Declaration& datablock : mission.datablocks)
            m_datablocks[lowercase(datablock.name)] = ownAndInherited(datablock, m_datablocks);
        for (const Declaration& object : mission.objects) add(object);
    }

    std::vector<Piece> pieces;

private:
    using FieldsByName = std::map<std::string, mission::Fields>;

    static mission::Fields ownAndInherited(const Declaration& declaration, const FieldsByName& earlier) {
        const auto parent = earlier.find(lowercase(declaration.parent));
        mission::Fields fields = parent == earlier.end() ? mission::Fields{} : parent->second;
        for (const mission::Field& field : declaration.fields) fields.set(field);
        return fields;
    }

    void add(const Declaration& declaration) {
        Piece piece{.node = m_numbering.next(declaration),
                    .label = declaration.name,
                    .fields = ownAndInherited(declaration, m_named)};
        if (!declaration.name.empty()) m_named[lowercase(declaration.name)] = piece.fields;
        if (const auto shared = m_datablocks.find(lowercase(piece.fields.text("dataBlock")));
            shared != m_datablocks.end()) {
            for (const std::string& key : shared->second.keys()) {
                if (!piece.fields.find(key)) piece.fields.set(*shared->second.find(key));
            }
        }
        try {
            shapeObject(piece, declaration);
        } catch (const InputError&) {
            piece.kind = Piece::Kind::Pin; // checkLoads says what is wrong.
            piece.tiles = {};
        }
        const std::size_t index = pieces.size();
        pieces.push_back(std::move(piece));
        for (const Declaration& child : declaration.children) add(child);
        if (pieces[index].kind == Piece::Kind::Route) joinMarkers(index);
    }

    void joinMarkers(std::size_t path) {
        std::multimap<double, Vec2> stops;
        for (std::size_t index = path + 1; index < pieces.size(); ++index) {
            stops.emplace(parseNumber(pieces[index].fields.text("seqNum")).value_or(0), pieces[index].position);
        }
        Polygon& route = pieces[path].outline;
        for (const auto& [order, point] : stops) route.push_back(point);
        if (!route.empty() && parseBool(pieces[path].fields.text("isLooping")).value_or(false))
            route.push_back(route.front());
    }

    Numbering m_numbering;
    FieldsByName m_datablocks;
    FieldsByName m_named;
};

void addControl(std::vector<Piece>& pieces, Numbering& numbering, const Declaration& declaration,
                const ui::Control& control) {
    using Anchor = ui::Control::Anchor;
    const auto signOf = [](Anchor anchor) {
        return anchor == Anchor::Stretch ? 0.0 : anchor == Anchor::End ? -1.0 : 1.0;
    };
    const auto fractionOf = [](Anchor anchor) { return anchor == Anchor::Start ? 0 : anchor == Anchor::End ? 1 : 0.5; };
    const Vec2 center{control.box.center().x, -control.box.center().y};
    Piece& piece =
        pieces.emplace_back(Piece{.node = numbering.next(declaration),
                                  .kind = Piece::Kind::Control,
                                  .label = control.text.empty() ? control.placeholder : control.text,
                                  .position = center,
                                  .outline = placed(boxPolygon(control.box.size()), center, 0),
                                  .color = control.background,
                                  .steering = {signOf(control.across), -signOf(control.down)},
                                  .textColor = control.color,
                                  .textSize = control.textSize,
                                  .textAlignment = {fractionOf(control.align), fractionOf(control.verticalAlign)},
                                  .isShown = control.isShown()});
    for (const mission::Field& field : declaration.fields) piece.fields.set(field);
    for (std::size_t index = 0; index < declaration.children.size(); ++index) {
        addControl(pieces, numbering, declaration.children[index], *control.children[index]);
    }
}

} // namespace

bool Source::isGui() const {
    return lowercase(path).ends_with(".gui");
}

std::vector<Piece> piecesOf(const Document& document, const Source& source) {
    const EditedFiles files(document, source);
    if (!source.isGui()) return MissionPieces(files).pieces;
    if (mission::readMission(source.path, files).objects.empty()) return {};
    std::vector<Piece> pieces;
    Numbering numbering(files);
    Diagnostics warnings;
    for (const Declaration& declaration : ui::readDataFile(source.path, files)) {
        const auto noCommand = [](const mission::Field&) { return std::function<void(ui::Control&)>(); };
        const Ref<ui::Control> control = ui::Control::read(declaration, noCommand, warnings);
        control->layOut({{}, ui::Gui().size()});
        addControl(pieces, numbering, declaration, *control);
    }
    return pieces;
}

void checkLoads(const Document& document, const Source& source) {
    if (source.isGui()) return; // piecesOf has read every field.
    sim::NoScripts listener;
    sim::World(listener).loadMission(mission::readMission(source.path, EditedFiles(document, source)));
}

} // namespace fulcrum::editor
