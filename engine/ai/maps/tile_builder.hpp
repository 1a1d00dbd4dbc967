#pragma once

#include "ai/maps/nav_mesh.hpp"

#include <recastnavigation/Recast.h>

#include <memory>

namespace fulcrum::ai {

/// Takes one tile through Recast's stages. Recast's x, y and z are our x, height and y, from the tile's own corner.
class NavMesh::TileBuilder {
public:
    TileBuilder(const NavMesh& mesh, const Bounds& tile);

    /// Call one of these, once. They throw InputError if Recast cannot go on.
    std::vector<Face> faces();
    std::vector<Patch> patchesAt(Stage stage);

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    void buildUpTo(Stage stage);
    void voxelize();
    void rasterize(const Floor& floor);
    /// Calls `visit` with the area and height of each span whose middle is within `margin` of the prism's outline.
    void forEachSpanIn(const Prism& prism, double margin, auto visit);
    void require(bool hasSucceeded) const;
    std::vector<Patch> spanPatches(Stage stage) const;
    /// From voxels, counted from the tile's corner.
    Vec2 pointAt(double x, double y) const;
    double heightOf(int level) const;

    const NavMesh& m_mesh;
    const Settings& m_settings;
    Bounds m_tile;
    int m_border;
    int m_side; ///< In voxels, with the border.
    rcContext m_context{false};
    Owned<rcHeightfield> m_solid{rcAllocHeightfield(), rcFreeHeightField};
    Owned<rcCompactHeightfield> m_open{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
    Owned<rcContourSet> m_contours{rcAllocContourSet(), rcFreeContourSet};
    Owned<rcPolyMesh> m_polygons{rcAllocPolyMesh(), rcFreePolyMesh};
};

} // namespace fulcrum::ai
