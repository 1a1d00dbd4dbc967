// The eight maps of the level, and what each does when an obstacle moves.

#include "level.as"

abstract class Representation {
    string key; // In --set and in the metrics.
    string name;
    string lesson;
    nav::Map@ map;
    double height; // Of the start and the goal.
    array<nav::Patch@> changed; // The parts that the latest refresh altered, if it did not begin again.

    // Brings the map up to date with the level.
    void refresh(const Level@ level) {}

    protected void introduce(const string&in key, const string&in name, const string&in lesson) {
        this.key = key;
        this.name = name;
        this.lesson = lesson;
    }
}

class Waypoints : Representation {
    Waypoints() { introduce("waypoints", "Waypoints", "Few nodes, but they know only where the designer put them."); }

    void refresh(const Level@ level) override {
        const double reach = 8.5;
        @map = nav::waypointMap(level.walls, level.openWaypoints(), reach);
    }
}

class Tiles : Representation {
    private nav::Tiling@ tiling;
    private bool isFresh = true;

    // Every shape gets cells of the same area, so that the three can be compared.
    Tiles(nav::CellShape shape, double cellSize) {
        double areaOfUnitSide = 1;
        if (shape == nav::squares) {
            introduce("squares", "Squares", "Eight neighbours. Easy to change, but open ground costs many nodes.");
        } else if (shape == nav::hexagons) {
            introduce("hexagons", "Hexagons", "Six neighbours, all equally far away.");
            areaOfUnitSide = 1.5 * sqrt(3);
        } else {
            introduce("triangles", "Triangles", "Three neighbours, so the raw route zigzags most.");
            areaOfUnitSide = sqrt(3) / 4;
        }
        @map = @tiling = nav::Tiling(shape, Vec2(), roomSize, cellSize / sqrt(areaOfUnitSide));
    }

    void refresh(const Level@ level) override {
        array<double> before(tiling.cellCount);
        for (int cell = 0; cell < tiling.cellCount; cell++) {
            before[cell] = tiling.cell(cell).value;
            tiling.setCost(cell, 1);
        }
        tiling.block(level.walls);
        changed.clear();
        for (int cell = 0; cell < tiling.cellCount && !isFresh; cell++) {
            if (tiling.cell(cell).value != before[cell]) changed.insertLast(tiling.cell(cell));
        }
        isFresh = false;
    }
}

class Visibility : Representation {
    Visibility() { introduce("visibility", "Visibility graph", "Corners that see each other give the very shortest."); }

    void refresh(const Level@ level) override { @map = nav::visibilityMap(level.walls); }
}

class Voronoi : Representation {
    Voronoi() { introduce("voronoi", "Voronoi roadmap", "The raw route keeps as far from the walls as it can."); }

    void refresh(const Level@ level) override {
        const double leastClearance = 0.3;
        const double spacing = 0.7;
        const nav::Network@ lines = geo::voronoiRoadmap(level.outlines, Vec2(), roomSize, leastClearance, spacing);
        @map = nav::roadmap(level.walls, lines);
    }
}

class Mesh : Representation {
    private nav::NavMesh@ mesh;
    private array<int> ids;
    private array<array<Vec2>> known; // The outlines that it was last given.

    Mesh(const Level@ level) {
        introduce("navmesh", "Navmesh", "Large convex cells cover the ground. Only tiles near a change are rebuilt.");
        const double voxel = 0.125;
        const double margin = 2 * voxel; // Its outlines are good only to about a voxel.
        @map = @mesh = nav::NavMesh(Vec2(), roomSize, margin, voxel, voxelsPerTile: 64);
        known = level.outlines;
        for (int i = 0; i < known.length(); i++) {
            ids.insertLast(mesh.addObstacle(known[i], level.heights[i].x, level.heights[i].y));
        }
        mesh.update();
    }

    void refresh(const Level@ level) override {
        for (int i = 0; i < known.length(); i++) {
            if (level.outlines[i][0] != known[i][0]) mesh.moveObstacle(ids[i], level.outlines[i]);
        }
        known = level.outlines;
        changed = mesh.update();
    }
}

class Air : Representation {
    private double finest;

    Air(double cellSize) {
        introduce("octree", "Octree, for a flier", "Boxes of air, small only near a surface. It flies over low walls.");
        finest = cellSize;
        height = flyingHeight;
    }

    void refresh(const Level@ level) override {
        @map = nav::octree(level.outlines, level.heights, Vec2(), roomSize, ceiling, finest);
    }
}

array<Representation@> representationsOf(const Level@ level, double cellSize) {
    return {Tiles(nav::squares, cellSize), Tiles(nav::hexagons, cellSize), Tiles(nav::triangles, cellSize),
            Air(cellSize), Waypoints(), Visibility(), Voronoi(), Mesh(level)};
}
