#pragma once

#include "ai/maps/polygon_mesh.hpp"
#include "ai/maps/scenery.hpp"

#include <map>

namespace fulcrum::ai {

/// A mesh that Recast makes from scenery, in square tiles. A change marks the tiles near it, and update rebuilds them.
class NavMesh final : public PolygonMesh {
public:
    /// In metres.
    struct Settings {
        Bounds room;
        double agentRadius;
        double voxelSize;
        double agentHeight;
        double climb; ///< The highest step.
        int voxelsPerTile;
    };
    enum class Stage : int { Voxels, Walkable, Distances, Regions, Contours, Polygons };

    static constexpr double highest = 100;     ///< And lowest, of a floor.
    static constexpr double steepestSlope = 1; ///< Rise over run.

    /// The room's floor is at height 0. Throws InputError for settings that are out of range.
    explicit NavMesh(const Settings& settings);

    /// These throw InputError for a floor that is too high, an unknown area or an unknown obstacle.
    void addFloor(Floor floor);
    void paint(Prism where, int area);
    int addObstacle(Prism obstacle);
    void moveObstacle(int id, Polygon outline);
    void removeObstacle(int id);

    /// Returns the tiles that it rebuilt. Until then, the map is as it was.
    std::vector<Patch> update();
    /// What Recast has at that stage. Builds every tile again, up to there.
    std::vector<Patch> patchesAt(Stage stage) const;
    /// How many voxels the floor of a tile has, and those of the tiles that wait for update.
    std::size_t voxelsPerTile() const;
    std::size_t staleTiles() const;
    std::size_t tileCount() const { return m_tiles.size(); }

private:
    class TileBuilder;

    struct Tile {
        Bounds bounds;
        std::vector<Face> faces{};
        bool isStale = true;
    };

    /// Voxels beyond a tile that its shape depends on.
    int border() const;
    void markStale(const Polygon& near);
    Prism& obstacle(int id);

    Settings m_settings;
    std::vector<Floor> m_floors;
    std::vector<std::pair<Prism, int>> m_paint;
    std::map<int, Prism> m_obstacles;
    int m_lastObstacle = 0;
    std::vector<Tile> m_tiles;
};

} // namespace fulcrum::ai
