#include "api/grid.hpp"

#include "api/topics.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

Grid* makeGrid(asITypeInfo* type, int width, int height, const void* value) {
    auto grid = script::Container::make<Grid>(type);
    grid->reset(width, height, value);
    return grid.release();
}

} // namespace

void* Grid::at(Cell cell) const {
    if (!isInside(cell)) {
        throw InputError(fmt::format("({}, {}) is outside this grid of {} by {}", cell.x, cell.y, m_width, m_height),
                         "test isInside first");
    }
    return m_items.at(static_cast<std::size_t>(cell.y) * m_width + cell.x);
}

void Grid::reset(int width, int height, const void* value) {
    if (width < 0 || height < 0) throw InputError(fmt::format("a grid cannot be {} by {}", width, height));
    const script::Lock lock(*this);
    if (value) value = m_items.hold(value); // It may be one of the elements.
    m_width = m_height = 0;
    m_items.resize(0);
    m_items.resize(static_cast<std::size_t>(width) * height, value);
    m_width = width;
    m_height = height;
}

void Grid::assign(const Grid& other) {
    if (&other == this) return;
    const script::Lock lock(*this);
    const script::Lock otherLock(other);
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

void bindGrid(script::Catalog& catalog) {
    catalog.begin(coreTopic);
    script::TypeBinder type =
        script::Container::bind(catalog, "Grid<class T>", "A table, indexed as grid[x, y] or grid[cell] from (0, 0).");
    type.factory("Grid<T>@ f(int&in)", "", [](asITypeInfo* info) { return makeGrid(info, 0, 0, nullptr); });
    type.factory("Grid<T>@ f(int&in, int width, int height)", "Of zeros, nulls or default values.",
                 [](asITypeInfo* info, int width, int height) { return makeGrid(info, width, height, nullptr); });
    type.factory("Grid<T>@ f(int&in, int width, int height, const T&in value)", "Of copies of `value`.", makeGrid);
    type.method("Grid<T>& opAssign(const Grid<T>&in)", "", [](Grid& self, const Grid& other) {
        self.assign(other);
        return &self;
    });
    const auto atCoordinates = [](const Grid& self, int x, int y) { return self.at({x, y}); };
    const auto atCell = [](const Grid& self, const Cell& cell) { return self.at(cell); };
    type.method("T& opIndex(int x, int y)", "An error outside the grid.", atCoordinates);
    type.method("const T& opIndex(int x, int y) const", "", atCoordinates);
    type.method("T& opIndex(const Cell&in cell)", "An error outside the grid.", atCell);
    type.method("const T& opIndex(const Cell&in cell) const", "", atCell);
    type.method("int get_width() const property", "How many columns.", [](const Grid& self) { return self.width(); });
    type.method("int get_height() const property", "How many rows.", [](const Grid& self) { return self.height(); });
    type.method("bool isInside(int x, int y) const", "Whether it has that square.", [](const Grid& self, int x, int y) {
        return self.isInside({x, y});
    });
    type.method("bool isInside(const Cell&in cell) const", "Whether it has that square.",
                [](const Grid& self, const Cell& cell) { return self.isInside(cell); });
    type.method("void fill(const T&in value)", "Sets every square.",
                [](Grid& self, const void* value) { self.reset(self.width(), self.height(), value); });
}

} // namespace fulcrum::api
