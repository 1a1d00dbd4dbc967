#include "ai/maps/nav_mesh.hpp"

#include "ai/limits.hpp"
#include "ai/maps/tile_builder.hpp"
#include "ai/obstacles.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ai {

NavMesh::NavMesh(const Settings& settings) : m_settings(settings) {
    constexpr double mostVoxels = 4e6;
    requireWithin(settings.voxelSize, 0.01, 100, "the voxel size");
    requireWithin(settings.agentRadius, 0, 60 * settings.voxelSize, "the agent's radius");
    requireWithin(settings.agentHeight, 0.2, 10, "the agent's height");
    requireWithin(settings.climb, 0, settings.agentHeight / 2, "the highest step");
    requireWithin(settings.voxelsPerTile, 8, 256, "the number of voxels across a tile");
    const Vec2 size = settings.room.size();
    const double tileSize = settings.voxelsPerTile * settings.voxelSize;
    const Vec2 tiles{std::ceil(size.x / tileSize), std::ceil(size.y / tileSize)};
    if (tiles.x * tiles.y * std::pow(settings.voxelsPerTile, 2) > mostVoxels)
        throw InputError("the room's floor would have more than 4,000,000 voxels", "make them larger");
    const auto cornerOf = [&](int x, int y) { return settings.room.low + Vec2{x * tileSize, y * tileSize}; };
    for (int y = 0; y < tiles.y; ++y) {
        for (int x = 0; x < tiles.x; ++x) m_tiles.push_back({{cornerOf(x, y), cornerOf(x + 1, y + 1)}});
    }
    addFloor({outlineOf(settings.room), {0, 0, 0, 0}});
}

int NavMesh::border() const {
    return static_cast<int>(std::ceil(m_settings.agentRadius / m_settings.voxelSize)) + 3;
}

std::size_t NavMesh::voxelsPerTile() const {
    const std::size_t side = m_settings.voxelsPerTile + 2 * border();
    return side * side;
}

std::size_t NavMesh::staleTiles() const {
    return std::ranges::count(m_tiles, true, &Tile::isStale);
}

void NavMesh::markStale(const Polygon& near) {
    Bounds reach;
    for (const Vec2 corner : near) reach.include(corner, (border() + 1) * m_settings.voxelSize);
    for (Tile& tile : m_tiles) {
        const Vec2 gap = reach.center() - tile.bounds.center();
        const Vec2 touching = (reach.size() + tile.bounds.size()) / 2;
        if (std::abs(gap.x) < touching.x && std::abs(gap.y) < touching.y) tile.isStale = true;
    }
    m_work += m_tiles.size();
}

void NavMesh::addFloor(Floor floor) {
    if (floor.heights.size() != floor.outline.size())
        throw InputError(
            fmt::format("the floor has {} corners but {} heights", floor.outline.size(), floor.heights.size()));
    for (const double height : floor.heights) requireWithin(height, -highest, highest, "a floor's height");
    markStale(floor.outline);
    m_floors.push_back(std::move(floor));
}

void NavMesh::paint(Prism where, int area) {
    checkArea(area);
    markStale(where.outline);
    m_paint.emplace_back(std::move(where), area);
}

int NavMesh::addObstacle(Prism obstacle) {
    markStale(obstacle.outline);
    m_obstacles[++m_lastObstacle] = std::move(obstacle);
    return m_lastObstacle;
}

Prism& NavMesh::obstacle(int id) {
    if (!m_obstacles.contains(id))
        throw InputError(fmt::format("there is no obstacle {}", id), "addObstacle returns its id");
    return m_obstacles[id];
}

void NavMesh::moveObstacle(int id, Polygon outline) {
    if (obstacle(id).outline == outline) return;
    markStale(outline);
    markStale(std::exchange(obstacle(id).outline, std::move(outline)));
}

void NavMesh::removeObstacle(int id) {
    markStale(obstacle(id).outline);
    m_obstacles.erase(id);
}

std::vector<Patch> NavMesh::update() {
    std::vector<Patch> rebuilt;
    if (staleTiles() == 0) return rebuilt;
    std::vector<Face> faces;
    for (Tile& tile : m_tiles) {
        if (tile.isStale) {
            tile.faces = TileBuilder(*this, tile.bounds).faces();
            rebuilt.push_back({outlineOf(tile.bounds)});
        }
        faces.insert(faces.end(), tile.faces.begin(), tile.faces.end());
    }
    // Two tiles round the heights of one slope separately.
    setFaces(std::move(faces), m_settings.climb + steepestSlope * m_settings.voxelSize);
    for (Tile& tile : m_tiles) tile.isStale = false;
    return rebuilt;
}

std::vector<Patch> NavMesh::patchesAt(Stage stage) const {
    std::vector<Patch> patches;
    int regions = 0;
    for (const Tile& tile : m_tiles) {
        const int regionsBefore = regions;
        for (Patch& patch : TileBuilder(*this, tile.bounds).patchesAt(stage)) {
            if (stage == Stage::Regions || stage == Stage::Contours) {
                patch.value += regionsBefore;
                regions = std::max(regions, static_cast<int>(patch.value));
            }
            patches.push_back(std::move(patch));
        }
    }
    std::ranges::stable_sort(patches, {}, &Patch::top);
    return patches;
}

} // namespace fulcrum::ai
