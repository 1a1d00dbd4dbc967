#include "client/painter.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace fulcrum::client {
namespace {

std::size_t cellCountOfOneRow(int columns, Vec2 tileSize) {
    Ghost layer;
    layer.appearance.tiles = {.size = tileSize, .columns = columns, .cells = std::string(columns, '.')};
    return cellsOf(layer).colors.size();
}

TEST(TileCells, AreFewWhateverSizeAServerGivesTheTiles) {
    EXPECT_EQ(cellCountOfOneRow(5, {1, 3}), 15);
    EXPECT_EQ(cellCountOfOneRow(5, {1, -1e88}), 0);
    EXPECT_EQ(cellCountOfOneRow(5, {1, NAN}), 0);
    EXPECT_EQ(cellCountOfOneRow(100'000, {0.01, 100}), 4'000'000);
}

} // namespace
} // namespace fulcrum::client
