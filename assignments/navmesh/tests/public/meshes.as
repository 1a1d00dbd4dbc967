// Makes meshes, and points on them. Every corner is a pair of whole numbers, and every point a pair of eighths.
#include "provided/referee.as"

array<Vec2> polygonOf(const array<double>&in xAndY) {
    array<Vec2> corners;
    for (int i = 0; i < xAndY.length(); i += 2) corners.insertLast(Vec2(xAndY[i], xAndY[i + 1]));
    return corners;
}

array<Vec2> box(double left, double bottom, double right, double top) {
    return geo::rectangle(Vec2(left, bottom), Vec2(right, top));
}

// For the submission, which gets no reference to a test's own data.
Vec2 copyOf(const Vec2&in point) {
    return point;
}

// All open, at cost 1.
Mesh@ meshOf(const array<array<Vec2>>&in polygons) {
    return referee::meshOf(polygons, array<double>(polygons.length(), 1));
}

// In another order, each from another corner, and turned, so that nothing can be read from how they were made.
Mesh@ scrambled(const array<array<Vec2>>&in polygons, const array<double>&in costs, int shear = 0) {
    const int quarters = random::below(4);
    array<array<Vec2>> moved;
    array<double> movedCosts;
    for (int i = 0; i < polygons.length(); i++) {
        array<Vec2> corners;
        const int first = random::below(polygons[i].length());
        for (int k = 0; k < polygons[i].length(); k++) {
            Vec2 corner = polygons[i][(first + k) % polygons[i].length()];
            corner.x += shear * corner.y;
            for (int turn = 0; turn < quarters; turn++) corner = corner.perpendicular();
            corners.insertLast(corner + Vec2()); // Adding 0 turns -0 into 0.
        }
        const int place = random::between(0, i);
        moved.insertAt(place, corners);
        movedCosts.insertAt(place, costs[i]);
    }
    return referee::meshOf(moved, movedCosts);
}

// Triangles and quadrilaterals on a grid with holes. Neighbours share whole edges. With no jitter, corners line up.
Mesh@ randomField(int size, int jitter = 1, double holes = 0.25) {
    const int spacing = 6; // Enough that no jitter of 1 makes a corner straight.
    Grid<Vec2> corners(size + 1, size + 1);
    for (int y = 0; y <= size; y++) {
        for (int x = 0; x <= size; x++) {
            corners[Cell(x, y)] =
                Vec2(spacing * x + random::between(-jitter, jitter), spacing * y + random::between(-jitter, jitter));
        }
    }
    array<array<Vec2>> polygons;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            if (polygons.length() >= 2 && random::chance(holes)) continue;
            addWholeOrHalved(polygons, {corners[Cell(x, y)], corners[Cell(x + 1, y)], corners[Cell(x + 1, y + 1)],
                                        corners[Cell(x, y + 1)]});
        }
    }
    return scrambled(polygons, array<double>(polygons.length(), 1));
}

void addWholeOrHalved(array<array<Vec2>>@ polygons, const array<Vec2>&in quad) {
    if (random::chance(0.5)) {
        polygons.insertLast(quad);
        return;
    }
    for (int first = random::below(2); first < 4; first += 2) {
        polygons.insertLast({quad[first], quad[(first + 1) % 4], quad[(first + 2) % 4]});
    }
}

// Rows of bricks with gaps, perhaps slanted. Neighbours mostly share part of an edge, as where two tiles meet.
Mesh@ randomBricks(int size) {
    const int height = 4;
    array<array<Vec2>> polygons;
    for (int row = 0; row < size; row++) {
        for (int left = random::below(3); left < 6 * size;) {
            const int right = left + random::between(3, 9);
            if (polygons.length() < 2 || random::chance(0.8)) {
                polygons.insertLast(chipped(box(left, row * height, right, (row + 1) * height)));
            }
            left = right;
        }
    }
    return scrambled(polygons, array<double>(polygons.length(), 1), random::between(-1, 1));
}

// With a metre cut off some of its corners.
array<Vec2> chipped(const array<Vec2>&in brick) {
    array<Vec2> corners;
    for (int i = 0; i < 4; i++) {
        const double cut = random::chance(0.2) ? 1 : 0;
        if (cut > 0) corners.insertLast(brick[i] + (brick[(i + 3) % 4] - brick[i]).normalized());
        corners.insertLast(brick[i] + (brick[(i + 1) % 4] - brick[i]).normalized() * cut);
    }
    return corners;
}

// The three kinds in turn.
Mesh@ randomMesh(int size, int turn) {
    return turn % 3 == 2 ? randomBricks(size) : randomField(size, turn % 3);
}

// A road 2 m wide round a block. Polygons 0 and 1 are its bottom corners, and 2 to 4 the long way between them. The
// rest are the short way, in strips.
array<array<Vec2>> ringRoad(int strips, int height) {
    const int right = 2 + 2 * strips;
    array<array<Vec2>> polygons = {box(0, 0, 2, 2), box(right, 0, right + 2, 2), box(0, 2, 2, height),
                                   box(0, height, right + 2, height + 2), box(right, 2, right + 2, height)};
    for (int left = 2; left < right; left += 2) polygons.insertLast(box(left, 0, left + 2, 2));
    return polygons;
}

// Triangles that all have a corner at the origin, round three quarters of a turn.
array<array<Vec2>> fan(int reach) {
    const array<Vec2> rim = polygonOf({1, 0, 1, 1, 0, 1, -1, 1, -1, 0, -1, -1, 0, -1});
    array<array<Vec2>> triangles;
    for (int i = 1; i < rim.length(); i++) triangles.insertLast({Vec2(), rim[i - 1] * reach, rim[i] * reach});
    return triangles;
}

Vec2 centerOf(const array<Vec2>&in polygon) {
    Vec2 sum;
    for (int i = 0; i < polygon.length(); i++) sum += polygon[i];
    return sum / polygon.length();
}

// Strictly inside: a mixture of three of its corners.
Vec2 pointInside(const array<Vec2>&in polygon) {
    const int first = random::below(polygon.length());
    const int one = random::between(1, 6);
    const int other = random::between(1, 7 - one);
    return (polygon[first] * one + polygon[(first + 1) % polygon.length()] * other +
            polygon[(first + 2) % polygon.length()] * (8 - one - other)) / 8;
}

// At either end, or a whole number of quarters of the way along.
Vec2 pointBetween(const Vec2&in from, const Vec2&in to) {
    return from + (to - from) * random::between(0, 4) / 4;
}

Vec2 pointOnOutline(const array<Vec2>&in polygon) {
    const int first = random::below(polygon.length());
    return pointBetween(polygon[first], polygon[(first + 1) % polygon.length()]);
}

Vec2 pointOn(const Mesh@ mesh) {
    return pointInside(mesh.polygons[random::below(mesh.polygons.length())]);
}

// Anywhere near the mesh: on it, in a hole or outside.
Vec2 pointNear(const Mesh@ mesh) {
    return pointOn(mesh) + Vec2(random::between(-12, 12), random::between(-12, 12)) / 2;
}

// Whether it is in the corridor, or next to a polygon before the last. A way round a wall of no width is not clear-cut.
bool meetsAgain(const Mesh@ mesh, const array<int>&in corridor, int polygon) {
    for (int i = 0; i < corridor.length() - 1; i++) {
        if (corridor[i] == polygon || mesh.portalBetween(corridor[i], polygon) !is null) return true;
    }
    return false;
}

// The longest of a few aimless walks.
array<int> randomCorridor(const Mesh@ mesh) {
    array<int> longest;
    for (int walk = 0; walk < 4; walk++) {
        array<int> corridor = {random::below(mesh.polygons.length())};
        for (int tries = 0; tries < 60 && !mesh.portals[corridor.last()].isEmpty(); tries++) {
            const int next = mesh.portals[corridor.last()][random::below(mesh.portals[corridor.last()].length())].to;
            if (!meetsAgain(mesh, corridor, next)) corridor.insertLast(next);
        }
        if (corridor.length() > longest.length()) longest = corridor;
    }
    return longest;
}
