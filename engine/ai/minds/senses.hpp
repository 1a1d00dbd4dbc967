#pragma once

#include "ai/maps/flow_field.hpp"

namespace fulcrum::ai {

struct SightCone {
    Vec2 eye;
    double heading;
    double width; ///< The whole angle, from 0 to 2 pi.
    double range;

    bool sees(const Walls& walls, Vec2 point) const;
    /// The outline of all that it sees, with its arcs in steps of at most 3 degrees. Empty from inside a wall.
    Polygon area(const Walls& walls) const;
};

/// A number for each square of a grid, which spreads round walls: a scent, a sound or an army's influence.
class InfluenceMap {
public:
    /// All zero. Throws InputError unless the cells are squares.
    explicit InfluenceMap(std::shared_ptr<const Tiling> grid);

    const Tiling& grid() const { return *m_grid; }
    const std::vector<double>& values() const { return m_values; }
    /// 0 off the grid and in walls.
    double at(Vec2 point) const;
    /// Uphill, per metre.
    Vec2 gradientAt(Vec2 point) const;

    void add(Vec2 point, double amount);
    /// Adds `strength` there, falling evenly to 0 at a cost of `range`. Returns how many squares it reached.
    std::size_t radiate(Vec2 source, double strength, double range);
    /// Evens it out between open neighbours, which keeps the total. `diffusivity` is in m²/s.
    void diffuse(double diffusivity, double seconds);
    /// How many passes over the grid that takes.
    double passesToDiffuse(double diffusivity, double seconds) const;
    void scale(double factor);

private:
    std::shared_ptr<const Tiling> m_grid;
    std::vector<double> m_values;
};

} // namespace fulcrum::ai
