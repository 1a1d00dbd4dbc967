// The ground: squares of 1 m that are grass, mud or wall.

const int columns = 48;
const int rows = 26;
const Vec2 groundSize(columns, rows);

enum Surface { grass, mud, wall }

Cell squareAt(const Vec2&in point) {
    return Cell(int(floor(point.x)), int(floor(point.y)));
}

Vec2 centerOf(const Cell&in square) {
    return Vec2(square.x + 0.5, square.y + 0.5);
}

class Ground {
    nav::Tiling@ tiling = nav::Tiling(nav::squares, Vec2(), groundSize, 1);
    geo::Walls@ walls;
    bool hasChanged = true; // Since the last survey.
    private Grid<Surface> surfaces(columns, rows); // Row 0 is at the bottom.
    private double mudCost;

    Ground(const string&in layout) {
        if (layout == "open") return;
        fill(15, 0, 15, 3, wall);
        fill(15, 8, 15, 17, wall);
        fill(15, 22, 15, 25, wall);
        fill(33, 7, 33, 18, wall);
        fill(28, 7, 32, 7, wall);
        fill(28, 18, 32, 18, wall);
        fill(39, 12, 47, 13, wall);
        fillDisc(Vec2(22.5, 20.5), 3.3, mud);
        fillDisc(Vec2(22.5, 5.5), 2.4, mud);
        fillDisc(Vec2(37.5, 2.5), 3.3, mud);
    }

    // Beyond the edge, all is wall.
    Surface surfaceAt(const Vec2&in point) const {
        const Cell square = squareAt(point);
        return surfaces.isInside(square) ? surfaces[square] : wall;
    }

    // For each metre.
    double costAt(const Vec2&in point) const {
        const Surface surface = surfaceAt(point);
        return surface == wall ? INF : surface == mud ? mudCost : 1.0;
    }

    void setMudCost(double cost) {
        if (cost != mudCost) hasChanged = true;
        mudCost = cost;
    }

    void fillDisc(const Vec2&in center, double radius, Surface surface) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                if (centerOf(Cell(x, y)).distanceTo(center) <= radius) fill(x, y, x, y, surface);
            }
        }
    }

    // Brings the tiling and the walls up to date.
    void survey() {
        array<array<Vec2>> blocks;
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                const Vec2 center = centerOf(Cell(x, y));
                tiling.setCost(tiling.cellAt(center), costAt(center));
                if (surfaces[x, y] == wall) blocks.insertLast(geo::rectangle(Vec2(x, y), Vec2(x + 1, y + 1)));
            }
        }
        @walls = blocks.length() == columns * rows ? null : geo::Walls(blocks, Vec2(), groundSize);
        hasChanged = false;
    }

    bool isAllWall() const { return walls is null; }

    private void fill(int left, int bottom, int right, int top, Surface surface) {
        for (int y = bottom; y <= top; y++) {
            for (int x = left; x <= right; x++) {
                if (surfaces[x, y] != surface) hasChanged = true;
                surfaces[x, y] = surface;
            }
        }
    }
}
