#include "script/heap/grid.hpp"

#include "api/topics.hpp"

namespace fulcrum::api {
namespace {

using script::Grid;
using script::Shortcut;

Grid* makeGrid(asITypeInfo* type, int width, int height, const void* value) {
    auto grid = script::Container::make<Grid>(type);
    grid->reset(width, height, value);
    return grid.release();
}

} // namespace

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
    type.method("T& opIndex(int x, int y)", "An error outside the grid.", atCoordinates)
        .inlineAs(Shortcut::GridElement);
    type.method("const T& opIndex(int x, int y) const", "", atCoordinates).inlineAs(Shortcut::GridElement);
    type.method("T& opIndex(const Cell&in cell)", "An error outside the grid.", atCell)
        .inlineAs(Shortcut::GridElementAtCell);
    type.method("const T& opIndex(const Cell&in cell) const", "", atCell).inlineAs(Shortcut::GridElementAtCell);
    type.method("int get_width() const property", "How many columns.", [](const Grid& self) { return self.width(); })
        .inlineAs(Shortcut::GridWidth);
    type.method("int get_height() const property", "How many rows.", [](const Grid& self) { return self.height(); })
        .inlineAs(Shortcut::GridHeight);
    type.method("bool isInside(int x, int y) const", "Whether it has that square.",
                [](const Grid& self, int x, int y) {
                    return self.isInside({x, y});
                })
        .inlineAs(Shortcut::GridIsInside);
    type.method("bool isInside(const Cell&in cell) const", "Whether it has that square.",
                [](const Grid& self, const Cell& cell) { return self.isInside(cell); })
        .inlineAs(Shortcut::GridIsInsideCell);
    type.method("void fill(const T&in value)", "Sets every square.",
                [](Grid& self, const void* value) { self.reset(self.width(), self.height(), value); });
}

} // namespace fulcrum::api
