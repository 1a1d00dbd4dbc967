#include "sim/tile_layer.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include "sim/shape_fields.hpp"
#include <algorithm>

namespace fulcrum::sim {

void TileLayer::place(Vec2 /*position*/, double /*angle*/) {
    throw InputError("a TileLayer cannot be moved");
}

void TileLayer::readPlacement() {
    m_position = fields().vector("position", {});
    m_appearance.look = Look::Ground;
    Tiles& tiles = m_appearance.tiles;
    if (const mission::Field* field = fields().find("tileSize")) {
        constexpr std::string_view expected = "a side, or a width and a height, from 0.01 to 1,000";
        const std::vector<double> sides = asNumbers(*field, expected);
        if (sides.empty() || sides.size() > 2 || std::ranges::min(sides) < 0.01 || std::ranges::max(sides) > 1000)
            refuse(*field, expected);
        tiles.size = {sides.front(), sides.back()};
    }
    tiles.symbols = fields().text("symbols", ".#");
    const auto isUsable = [&](char each) {
        return each > ' ' && each <= '~' && std::ranges::count(tiles.symbols, each) == 1;
    };
    if (!std::ranges::all_of(tiles.symbols, isUsable)) {
        refuse(*fields().find("symbols"), "ASCII characters, each once, with no spaces");
    }
    const mission::Field* solid = fields().find("solidSymbols");
    if (solid && solid->value.find_first_not_of(tiles.symbols) != std::string::npos) {
        refuse(*solid, fmt::format("some of the symbols \"{}\"", tiles.symbols));
    }
    const std::string solids = fields().text("solidSymbols", "#");
    for (const char symbol : tiles.symbols) {
        tiles.colors.push_back(solids.find(symbol) == std::string::npos ? palette::mist : palette::slate);
    }
    if (const mission::Field* listed = fields().find("tileColors")) {
        const std::vector<std::string_view> colors = words(listed->value);
        if (colors.size() != tiles.colors.size())
            refuse(*listed, counted(std::ssize(tiles.colors), "colour") + ", one for each symbol");
        std::ranges::transform(colors, tiles.colors.begin(), [&](std::string_view color) {
            return mission::asColor({listed->key, std::string(color), listed->origin});
        });
    }
    readRows();
    readCosts();
    readStamps();
    const Vec2 size{tiles.columns * tiles.size.x, tiles.rows() * tiles.size.y};
    checked(m_position + Vec2{size.x, -size.y}, "the far corner");
    m_appearance.shape.corners = placed(boxPolygon(size), {size.x / 2, -size.y / 2}, 0);
}

void TileLayer::readRows() {
    Tiles& tiles = m_appearance.tiles;
    std::vector<std::string_view> rows;
    while (const mission::Field* row = fields().find(fmt::format("row[{}]", rows.size()))) {
        const std::size_t stray = row->value.find_first_not_of(tiles.symbols + ' ');
        if (stray != std::string::npos) {
            throw InputError(
                row->origin.diagnose(fmt::format("character {} of this row is none of the symbols", stray + 1),
                                     fmt::format("they are \"{}\", and a space is no tile", tiles.symbols)));
        }
        rows.push_back(row->value);
        tiles.columns = std::max(tiles.columns, static_cast<int>(row->value.size()));
    }
    if (tiles.columns == 0 || rows.size() != fields().indexed("row").size()) {
        throw InputError("a TileLayer needs its rows, with no gap in their numbers",
                         "write row = \"#..#\"; for each, from the top");
    }
    if (rows.size() * tiles.columns > mostTiles) {
        throw InputError(fmt::format("a TileLayer has at most {} tiles", withCommas(mostTiles)));
    }
    for (const std::string_view row : rows) tiles.cells.append(row).append(tiles.columns - row.size(), ' ');
}

void TileLayer::readCosts() {
    const std::string& symbols = m_appearance.tiles.symbols;
    m_costs.assign(symbols.size(), 1);
    if (const mission::Field* field = fields().find("tileCosts")) {
        const std::string expected = counted(std::ssize(symbols), "positive number") + ", one for each symbol";
        m_costs = asNumbers(*field, expected);
        const bool arePositive = std::ranges::all_of(m_costs, [](double cost) { return cost > 0; });
        if (m_costs.size() != symbols.size() || !arePositive) refuse(*field, expected);
    }
    for (const char solid : fields().text("solidSymbols", "#")) {
        if (const std::size_t index = symbols.find(solid); index != std::string::npos) m_costs[index] = HUGE_VAL;
    }
}

void TileLayer::readStamps() {
    Tiles& tiles = m_appearance.tiles;
    const mission::Field* field = fields().find("stamps");
    if (!field) return;
    const std::string names = fields().text("sprites");
    for (const std::string_view name : words(names)) tiles.sprites.emplace_back(name);
    const std::string expected = fmt::format("a whole number from 0 to {} for each cell", tiles.sprites.size());
    for (const double stamp : asNumbers(*field, expected)) {
        if (stamp < 0 || stamp > static_cast<double>(tiles.sprites.size()) || stamp != std::floor(stamp))
            refuse(*field, expected);
        tiles.stamps.push_back(static_cast<std::uint32_t>(stamp));
    }
    if (tiles.stamps.size() != tiles.cells.size()) refuse(*field, expected);
}

double TileLayer::costAt(Vec2 point) const {
    const std::size_t index = m_appearance.tiles.symbols.find(m_appearance.tiles.symbolAt(point - position()));
    return index == std::string::npos ? 0 : m_costs[index];
}

void Decal::readPlacement() {
    SimObject::readPlacement();
    m_appearance.look = Look::Ground;
    m_appearance.shape = readShape(fields(), 0);
}

// Each wall is as wide as it can be, and then as tall.
std::vector<mission::Declaration> TileLayer::parts() const {
    const Tiles& tiles = m_appearance.tiles;
    const std::string solids = fields().text("solidSymbols", "#");
    std::string left = tiles.cells;
    const auto runAt = [&](int column, int row) {
        const std::string_view rest =
            std::string_view(left).substr(row * tiles.columns + column, tiles.columns - column);
        return static_cast<int>(std::min(rest.find_first_not_of(solids), rest.size()));
    };
    std::vector<mission::Declaration> walls;
    for (int row = 0; row < tiles.rows(); ++row) {
        for (int column = 0; column < tiles.columns; ++column) {
            const int width = runAt(column, row);
            if (width == 0) continue;
            int height = 0;
            for (; row + height < tiles.rows() && runAt(column, row + height) >= width; ++height) {
                left.replace((row + height) * tiles.columns + column, width, width, ' ');
            }
            const Vec2 center =
                position() + Vec2{(column + width / 2.0) * tiles.size.x, -(row + height / 2.0) * tiles.size.y};
            walls.push_back({.className = "StaticShape",
                             .fields = {{"position", fmt::format("{} {}", center.x, center.y)},
                                        {"scale", fmt::format("{} {}", width * tiles.size.x, height * tiles.size.y)},
                                        {"hidden", "true"}}});
        }
    }
    return walls;
}

} // namespace fulcrum::sim
