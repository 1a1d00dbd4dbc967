#include "core/appearance.hpp"

namespace fulcrum {

char Tiles::symbolAt(Vec2 offset) const {
    const double column = offset.x / size.x;
    const double row = -offset.y / size.y;
    if (!(column >= 0 && column < columns && row >= 0 && row < rows())) return ' ';
    return cells[static_cast<std::size_t>(row) * columns + static_cast<std::size_t>(column)];
}

Color Tiles::colorOf(char symbol) const {
    const std::size_t index = symbols.find(symbol);
    return index < colors.size() ? colors[index] : palette::none;
}

} // namespace fulcrum
