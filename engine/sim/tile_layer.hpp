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
    /// For a search: infinite for a solid tile, and 0 where there is none.
    double costAt(Vec2 point) const;

private:
    void readPlacement() override;
    void readRows();
    void readCosts();
    void readStamps();
    std::vector<mission::Declaration> parts() const override;

    std::vector<double> m_costs; ///< By symbol.
};

/// A picture or a patch of colour on the ground, which nothing touches.
class Decal final : public SimObject {
public:
    bool isVisual() const override { return true; }

private:
    void readPlacement() override;
};

} // namespace fulcrum::sim
