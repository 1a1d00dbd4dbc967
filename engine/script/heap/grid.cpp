#include "script/heap/grid.hpp"

#include <fmt/core.h>

namespace fulcrum::script {

void* Grid::at(Cell cell) const {
    if (!isInside(cell)) {
        throw InputError(fmt::format("({}, {}) is outside this grid of {} by {}", cell.x, cell.y, m_width, m_height),
                         "test isInside first");
    }
    return m_items.at(static_cast<std::size_t>(cell.y) * m_width + cell.x);
}

void Grid::reset(int width, int height, const void* value) {
    if (width < 0 || height < 0) throw InputError(fmt::format("a grid cannot be {} by {}", width, height));
    const Lock lock(*this);
    if (value) value = m_items.hold(value); // It may be one of the elements.
    m_width = m_height = 0;
    m_items.resize(0);
    m_items.resize(static_cast<std::size_t>(width) * height, value);
    m_width = width;
    m_height = height;
}

void Grid::assign(const Grid& other) {
    if (&other == this) return;
    const Lock lock(*this);
    const Lock otherLock(other);
    m_width = m_height = 0;
    m_items.assign(other.m_items);
    m_width = other.m_width;
    m_height = other.m_height;
}

std::vector<Grid::Listing> Grid::list() {
    std::vector<Listing> listed = Container::list();
    for (Listing& each : listed) each.label = fmt::format("[{}, {}]", each.place % m_width, each.place / m_width);
    return listed;
}

} // namespace fulcrum::script
