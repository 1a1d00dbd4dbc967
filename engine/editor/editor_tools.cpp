// The part of Editor that makes and changes objects.

#include "core/text.hpp"
#include "editor/editor.hpp"
#include "ui/control.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// Keeps the height that Torque writes as a third number.
std::pair<std::string, std::string> vectorField(const Piece& piece, const std::string& key, Vec2 value) {
    const std::string old = piece.fields.text(key);
    const std::vector<std::string_view> numbers = words(old);
    return {key, written(value) + (numbers.size() == 3 ? " " + std::string(numbers[2]) : "")};
}

Vec2 times(Vec2 a, Vec2 b) {
    return {a.x * b.x, a.y * b.y};
}

bool holdsOthers(const Node& node) {
    return std::ranges::any_of(std::array{"SimGroup", "Scene", "GuiPanel"},
                               [&](const char* name) { return equalsIgnoringCase(node.className, name); });
}

} // namespace

std::string written(double number) {
    return fmt::format("{:.10g}", std::round(number * 1e4) / 1e4 + 0.0); // Adding 0 turns -0 into 0.
}

std::string written(Vec2 point) {
    return written(point.x) + " " + written(point.y);
}

NodeId Editor::destination() const {
    const std::vector<Node>& nodes = document().nodes();
    for (NodeId node = selection.empty() ? noNode : selection.front(); node != noNode; node = nodes[node].parent) {
        if (holdsOthers(nodes[node])) return node;
    }
    const auto root = std::ranges::find_if(nodes, [](const Node& node) {
        return equalsIgnoringCase(node.name, "MissionGroup") || equalsIgnoringCase(node.className, "Scene");
    });
    return root == nodes.end() ? noNode : static_cast<NodeId>(root - nodes.begin());
}

void Editor::add(const std::string& code) {
    changeText([&, parent = destination()](Document& text) { selection = {text.add(parent, code)}; });
}

void Editor::place(const std::string& className, Vec2 point, const std::string& datablock) {
    if (m_source.isGui()) {
        const Piece* parent = pieceOf(destination());
        Bounds room;
        for (const Vec2 corner : parent ? parent->outline : Polygon{{0, 0}}) room.include(corner);
        point = {point.x - room.low.x, room.high.y - point.y};
    }
    Values fields{{"position", written(point)}};
    if (!datablock.empty()) fields.insert(fields.begin(), {"dataBlock", datablock});
    if (className == "GuiText" || className == "GuiButton") fields.emplace_back("text", className.substr(3));
    if (className != "TileLayer") return add(declarationOf(className, fields));
    constexpr int firstRows = 8;
    std::string code = fmt::format("new TileLayer() {{\n   position = \"{}\";\n", written(point));
    if (!datablock.empty()) code += fmt::format("   dataBlock = \"{}\";\n", datablock);
    for (int row = 0; row < firstRows; ++row) code += "   row = \"............\";\n";
    add(code + "};");
}

void Editor::drawPolygon(const std::string& className, const Polygon& corners) {
    if (corners.size() < 3) throw InputError("a polygon needs three corners or more");
    Bounds extent;
    for (const Vec2 corner : corners) extent.include(corner);
    std::vector<std::string> points;
    for (const Vec2 corner : corners) points.push_back(written(corner - extent.center()));
    add(declarationOf(className, {{"position", written(extent.center())}, {"points", join(points, "  ")}}));
}

void Editor::drawPath(const Polygon& points) {
    if (points.size() < 2) throw InputError("a path needs two points or more");
    std::string code = "new Path() {\n";
    for (std::size_t index = 0; index < points.size(); ++index) {
        code += "   " +
                declarationOf("Marker", {{"position", written(points[index])}, {"seqNum", std::to_string(index)}}) +
                "\n";
    }
    add(code + "};");
}

void Editor::transform(const std::function<Values(const Piece&)>& changesOf) {
    std::map<NodeId, Values> changes;
    for (const Piece* piece : selectedPieces()) changes[piece->node] = changesOf(*piece);
    changeText([&](Document& text) { text.set(changes); });
}

void Editor::move(Vec2 by) {
    transform([&](const Piece& piece) {
        const Vec2 step = times(by, piece.steering);
        return step == Vec2{} ? Values{}
                              : Values{vectorField(piece, "position", piece.fields.vector("position", {}) + step)};
    });
}

void Editor::rotate(double by) {
    const std::vector<const Piece*> chosen = selectedPieces();
    if (chosen.empty() || by == 0) return;
    const Vec2 pivot = chosen.size() == 1 ? chosen.front()->position : bounds().center();
    transform([&](const Piece& piece) {
        if (piece.kind == Piece::Kind::Control || piece.kind == Piece::Kind::Tiles) {
            throw InputError(m_source.isGui() ? "a control cannot be turned" : "a TileLayer cannot be turned");
        }
        Values values{{"angle", written(wrapAngle(piece.angle + by))}};
        if (chosen.size() > 1)
            values.push_back(vectorField(piece, "position", pivot + (piece.position - pivot).rotated(by)));
        return values;
    });
}

void Editor::resize(Vec2 factors) {
    if (factors == Vec2{1, 1}) return;
    const bool isAlone = selectedPieces().size() == 1;
    const Vec2 pivot = bounds().center();
    transform([&](const Piece& piece) -> Values {
        if (piece.kind == Piece::Kind::Tiles)
            throw InputError("a TileLayer cannot be stretched", "paint beyond its edge, or set its tileSize");
        if (piece.kind == Piece::Kind::Control) {
            const Vec2 size = times(piece.fields.vector("size", ui::Control(ui::Control::Kind::Panel).size), factors);
            return {{"size", written(Vec2{std::round(size.x), std::round(size.y)})}};
        }
        Values values;
        const double even = std::abs(factors.x - 1) > std::abs(factors.y - 1) ? factors.x : factors.y;
        if (!piece.outline.empty()) {
            values.push_back(
                vectorField(piece, "scale",
                            times(piece.fields.vector("scale", {1, 1}), piece.isRound ? Vec2{even, even} : factors)));
        }
        if (!isAlone) values.push_back(vectorField(piece, "position", pivot + times(piece.position - pivot, factors)));
        return values;
    });
}

void Editor::group() {
    if (selection.empty()) return;
    const std::vector<Node>& nodes = document().nodes();
    for (const NodeId node : document().outermost(selection)) {
        if (nodes[node].isDatablock) throw InputError("a datablock cannot be in a group");
        if (m_source.isGui() && nodes[node].parent != nodes[selection.front()].parent) {
            throw InputError("controls can be grouped only with others of the same parent");
        }
    }
    changeText([&](Document& text) {
        selection = {m_source.isGui() ? text.group(selection, "GuiPanel", {{"anchor", "fill"}, {"background", "none"}})
                                      : text.group(selection, "SimGroup")};
    });
}

void Editor::remove() {
    changeText([&](Document& text) { text.remove(std::exchange(selection, {})); });
}

const Piece* Editor::layer() const {
    const Piece* piece = selection.size() == 1 ? pieceOf(selection.front()) : nullptr;
    return piece && piece->kind == Piece::Kind::Tiles ? piece : nullptr;
}

const Piece& Editor::requireLayer() const {
    if (const Piece* piece = layer()) return *piece;
    throw InputError("select a TileLayer to paint on, or place one");
}

void Editor::paint(Vec2 point, char symbol) {
    const Piece& piece = requireLayer();
    const double across = std::floor((point.x - piece.position.x) / piece.tiles.size.x);
    const double down = std::floor((piece.position.y - point.y) / piece.tiles.size.y);
    constexpr int mostGrowth = 100;
    if (across < 0 || down < 0 || across > piece.tiles.columns + mostGrowth || down > piece.tiles.rows() + mostGrowth)
        return;
    if (piece.tiles.symbolAt(point - piece.position) == symbol) return;
    changeText([&, node = piece.node](Document& text) {
        std::vector<std::size_t> rows;
        const auto fields = [&]() -> const std::vector<WrittenField>& { return text.nodes()[node].fields; };
        for (std::size_t index = 0; index < fields().size(); ++index) {
            if (equalsIgnoringCase(mission::withoutIndex(fields()[index].key), "row")) rows.push_back(index);
        }
        const auto row = static_cast<std::size_t>(down);
        const bool isNumbered = !rows.empty() && fields()[rows.front()].key.ends_with(']');
        while (rows.size() <= row) {
            rows.push_back(fields().size());
            text.setAt(node, rows.back(), isNumbered ? fmt::format("row[{}]", rows.size() - 1) : "row", "");
        }
        std::string cells = fields()[rows[row]].value;
        const auto column = static_cast<std::size_t>(across);
        cells.resize(std::max(cells.size(), column + 1), ' ');
        cells[column] = symbol;
        text.setAt(node, rows[row], "row", cells);
    });
}

std::vector<double> Editor::costsOf(const Piece& layer) {
    std::vector<double> costs;
    const std::string listed = layer.fields.text("tileCosts");
    for (const std::string_view cost : words(listed)) costs.push_back(parseNumber(cost).value_or(1));
    costs.resize(layer.tiles.symbols.size(), 1);
    return costs;
}

void Editor::describeTile(char symbol, double cost, bool isSolid) {
    const Piece& piece = requireLayer();
    std::string symbols = piece.tiles.symbols;
    std::vector<std::string> costs;
    for (const double each : costsOf(piece)) costs.push_back(written(each));
    Values values;
    if (symbols.find(symbol) == std::string::npos) {
        symbols += symbol;
        costs.emplace_back();
        std::vector<std::string> colors;
        for (const Color color : piece.tiles.colors) colors.emplace_back(color == palette::slate ? "slate" : "mist");
        constexpr std::array newColors{"green", "orange", "sky", "yellow", "purple", "red"};
        values = {{"symbols", symbols},
                  {"tileColors", piece.fields.text("tileColors", join(colors, " ")) + " " +
                                     newColors[symbols.size() % newColors.size()]}};
    }
    costs[symbols.find(symbol)] = written(cost);
    std::string solids = piece.fields.text("solidSymbols", "#");
    std::erase_if(solids, [&](char each) { return each == symbol || symbols.find(each) == std::string::npos; });
    values.emplace_back("solidSymbols", isSolid ? solids + symbol : solids);
    values.emplace_back("tileCosts", join(costs, " "));
    changeText([&, node = piece.node](Document& text) { text.set({{node, values}}); });
}

} // namespace fulcrum::editor
