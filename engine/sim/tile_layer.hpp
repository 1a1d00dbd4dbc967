#pragma once

#include "sim/group.hpp"

namespace fulcrum::sim {

/// Ground that is written as rows of characters. It owns a few hidden StaticShapes that cover its solid tiles.
class TileLayer final : public SimGroup {
public:
    static constexpr std::size_t mostTiles = 1'000'000;

    bool isVisual() const override { return true; }
    /// Throws InputError, since its walls would stay behind.
    void place(Vec2 position, double angle) override;

private:
    void readPlacement() override;
    void readRows();
    std::vector<mission::Declaration> parts() const override;
};

} // namespace fulcrum::sim
