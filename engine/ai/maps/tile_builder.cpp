#include "ai/maps/tile_builder.hpp"

#include "ai/obstacles.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ai {
namespace {

/// A power of two, so that round heights stay exact. Recast has 8,191 levels.
constexpr double levelHeight = 1.0 / 32;
constexpr double lowestLevel = -NavMesh::highest - 1;

// Recast's area 0 is unwalkable. Ours are doubled, and a slope's is odd, so that no polygon bends over a slope's end.
constexpr unsigned char flatGround = 2;
constexpr unsigned char slopeBit = 1;

int levelsIn(double height) {
    return static_cast<int>(std::lround(height / levelHeight));
}

} // namespace

NavMesh::TileBuilder::TileBuilder(const NavMesh& mesh, const Bounds& tile)
    : m_mesh(mesh), m_settings(mesh.m_settings), m_tile(tile), m_border(mesh.border()),
      m_side(m_settings.voxelsPerTile + 2 * m_border) {}

Vec2 NavMesh::TileBuilder::pointAt(double x, double y) const {
    return m_tile.low + Vec2{x, y} * m_settings.voxelSize;
}

// The top of a span is at least one level above the surface that made it.
double NavMesh::TileBuilder::heightOf(int level) const {
    return lowestLevel + (level - 1) * levelHeight;
}

void NavMesh::TileBuilder::require(bool hasSucceeded) const {
    if (hasSucceeded) return;
    throw InputError(fmt::format("the scenery near ({:g}, {:g}) is too intricate for one tile", m_tile.center().x,
                                 m_tile.center().y),
                     "use fewer voxels to a tile");
}

void NavMesh::TileBuilder::rasterize(const Floor& floor) {
    m_mesh.m_work += floor.outline.size() * floor.outline.size();
    for (const Triangle& triangle : triangulate(floor.outline)) {
        std::array<std::array<float, 3>, 3> corners{};
        std::array<double, 3> heights{};
        for (std::size_t i = 0; i < triangle.size(); ++i) {
            heights[i] = floor.heights[std::ranges::find(floor.outline, triangle[i]) - floor.outline.begin()];
            const Vec2 offset = triangle[i] - m_tile.low;
            corners[i] = {static_cast<float>(offset.x), static_cast<float>(heights[i] + levelHeight / 2),
                          static_cast<float>(offset.y)};
        }
        const Vec2 first = triangle[1] - triangle[0];
        const Vec2 second = triangle[2] - triangle[0];
        const double rise = (first * (heights[2] - heights[0]) - second * (heights[1] - heights[0])).length();
        const bool isTooSteep = rise > steepestSlope * std::abs(cross(first, second));
        const unsigned char area = isTooSteep ? RC_NULL_AREA : rise > 0 ? flatGround | slopeBit : flatGround;
        require(
            rcRasterizeTriangle(&m_context, corners[0].data(), corners[1].data(), corners[2].data(), area, *m_solid));
    }
}

void NavMesh::TileBuilder::forEachSpanIn(const Prism& prism, double margin, auto visit) {
    const Bounds bounds = prism.bounds();
    const auto voxelAt = [&](double offset) {
        return static_cast<int>(std::clamp(offset / m_settings.voxelSize + m_border, 0.0, 1.0 * m_side));
    };
    const Vec2 low = bounds.low - m_tile.low - Vec2{margin, margin};
    const Vec2 high = bounds.high - m_tile.low + Vec2{1, 1} * (margin + m_settings.voxelSize);
    m_mesh.m_work += prism.outline.size();
    for (int y = voxelAt(low.y); y < voxelAt(high.y); ++y) {
        for (int x = voxelAt(low.x); x < voxelAt(high.x); ++x) {
            m_mesh.m_work += prism.outline.size();
            if (signedDistance(prism.outline, pointAt(x - m_border + 0.5, y - m_border + 0.5)) >= margin) continue;
            const rcCompactCell& column = m_open->cells[y * m_side + x];
            for (int span = column.index; span < column.index + column.count; ++span)
                visit(m_open->areas[span], heightOf(m_open->spans[span].y));
        }
    }
}

void NavMesh::TileBuilder::voxelize() {
    const auto size = static_cast<float>(m_settings.voxelSize);
    const std::array<float, 3> low{-m_border * size, lowestLevel, -m_border * size};
    const std::array<float, 3> high{(m_side - m_border) * size, -lowestLevel, (m_side - m_border) * size};
    require(rcCreateHeightfield(&m_context, *m_solid, m_side, m_side, low.data(), high.data(), size, levelHeight));
    for (const Floor& floor : m_mesh.m_floors) rasterize(floor);

    const int height = levelsIn(m_settings.agentHeight);
    const int climb = levelsIn(m_settings.climb);
    rcFilterWalkableLowHeightSpans(&m_context, height, *m_solid);
    require(rcBuildCompactHeightfield(&m_context, height, climb, *m_solid, *m_open));
    for (const auto& [id, obstacle] : m_mesh.m_obstacles) {
        const double lowest = obstacle.bottom - m_settings.agentHeight;
        const double highest = obstacle.top - m_settings.climb;
        // Just under half a voxel catches the thinnest wall, and spares the voxels beside one that is on their edges.
        forEachSpanIn(obstacle, 0.499 * m_settings.voxelSize, [&](unsigned char& area, double ground) {
            if (ground > lowest && ground < highest) area = RC_NULL_AREA;
        });
    }
}

void NavMesh::TileBuilder::buildUpTo(Stage stage) {
    voxelize();
    if (stage == Stage::Voxels) return;
    require(rcErodeWalkableArea(&m_context, m_border - 3, *m_open));
    for (const std::pair<Prism, int>& paint : m_mesh.m_paint) {
        forEachSpanIn(paint.first, 0, [&](unsigned char& area, double ground) {
            if (area != RC_NULL_AREA && ground >= paint.first.bottom && ground <= paint.first.top)
                area = (area & slopeBit) | (flatGround * (paint.second + 1));
        });
    }
    if (stage == Stage::Walkable) return;
    require(rcBuildDistanceField(&m_context, *m_open));
    if (stage == Stage::Distances) return;
    constexpr int mergedBelow = 400; // Voxels in a region.
    require(rcBuildRegions(&m_context, *m_open, m_border, 0, mergedBelow));
    if (stage == Stage::Regions) return;
    constexpr float straying = 0.9F; // Voxels, of a simplified outline from the true one.
    require(rcBuildContours(&m_context, *m_open, straying, 0, *m_contours));
    if (stage == Stage::Contours || m_contours->nconts == 0) return;
    constexpr int mostCorners = 6;
    require(rcBuildPolyMesh(&m_context, *m_contours, mostCorners, *m_polygons));
}

std::vector<PolygonMesh::Face> NavMesh::TileBuilder::faces() {
    buildUpTo(Stage::Polygons);
    std::vector<Face> faces;
    for (int index = 0; index < m_polygons->npolys; ++index) {
        Face face{{}, {}, m_polygons->areas[index] / flatGround - 1};
        for (int corner = m_polygons->nvp - 1; corner >= 0; --corner) { // Recast's run clockwise.
            const unsigned short vertex = m_polygons->polys[index * 2 * m_polygons->nvp + corner];
            if (vertex == RC_MESH_NULL_IDX) continue;
            const unsigned short* at = &m_polygons->verts[vertex * 3];
            face.outline.push_back(pointAt(at[0], at[2]));
            face.heights.push_back(heightOf(at[1]));
        }
        if (signedArea(face.outline) > 0) faces.push_back(std::move(face));
    }
    return faces;
}

std::vector<Patch> NavMesh::TileBuilder::spanPatches(Stage stage) const {
    std::vector<Patch> patches;
    for (int y = 0; y < m_settings.voxelsPerTile; ++y) {
        for (int x = 0; x < m_settings.voxelsPerTile; ++x) {
            const rcCompactCell& column = m_open->cells[(y + m_border) * m_side + x + m_border];
            for (int span = column.index; span < column.index + column.count; ++span) {
                if (m_open->areas[span] == RC_NULL_AREA) continue;
                double value = m_open->areas[span] / flatGround - 1; // NOLINT(bugprone-integer-division)
                if (stage == Stage::Distances) value = m_open->dist[span] * m_settings.voxelSize / 2;
                if (stage == Stage::Regions) value = m_open->spans[span].reg;
                const double height = heightOf(m_open->spans[span].y);
                patches.push_back({outlineOf({pointAt(x, y), pointAt(x + 1, y + 1)}), height, height, value});
            }
        }
    }
    return patches;
}

std::vector<Patch> NavMesh::TileBuilder::patchesAt(Stage stage) {
    std::vector<Patch> patches;
    if (stage == Stage::Polygons) {
        for (const auto& [outline, heights, area] : faces())
            patches.push_back({outline, std::ranges::min(heights), std::ranges::max(heights), 1.0 * area});
        return patches;
    }
    buildUpTo(stage);
    if (stage != Stage::Contours) return spanPatches(stage);
    for (int index = 0; index < m_contours->nconts; ++index) {
        const rcContour& contour = m_contours->conts[index];
        Patch patch{{}, HUGE_VAL, -HUGE_VAL, 1.0 * contour.reg};
        for (int corner = contour.nverts - 1; corner >= 0; --corner) {
            const int* at = &contour.verts[corner * 4];
            patch.outline.push_back(pointAt(at[0], at[2]));
            patch.bottom = std::min(patch.bottom, heightOf(at[1]));
            patch.top = std::max(patch.top, heightOf(at[1]));
        }
        if (contour.nverts >= 3) patches.push_back(std::move(patch));
    }
    return patches;
}

} // namespace fulcrum::ai
