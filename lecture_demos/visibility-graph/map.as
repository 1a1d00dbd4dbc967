// The room, its obstacles and the two ends of the journey, and dragging them.

#include "common/dragging.as"

const Vec2 roomSize(20, 20); // Metres, from the origin.
const double paneGap = 1;
const Vec2 paneShift(roomSize.x + paneGap, 0); // From the left picture of the room to the right one.

array<Vec2> polygonOf(const array<double>&in xAndY) {
    array<Vec2> corners;
    for (int i = 0; i < xAndY.length(); i += 2) corners.insertLast(Vec2(xAndY[i], xAndY[i + 1]));
    return corners;
}

array<Vec2> rectangle(const Vec2&in low, const Vec2&in high) {
    return {low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)};
}

Vec2 clamped(const Vec2&in point, const Vec2&in low, const Vec2&in high) {
    return Vec2(clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y));
}

class Map : dragging::Target {
    array<array<Vec2>> obstacles;
    array<Vec2> ends; // The start, then the goal.
    double radius;
    bool hasReshaped = true; // Since these two were last cleared.
    bool hasMovedEnd = true;
    private int heldEnd = -1;
    private int heldObstacle = -1;
    private Vec2 heldPane; // The origin of the picture in which the drag began.
    private Vec2 grip; // From the mouse to the end, or to the obstacle's first corner.

    Map(const string&in layout) {
        if (layout == "door") {
            ends = {Vec2(4, 6), Vec2(16, 6)};
            obstacles.insertLast(rectangle(Vec2(9, 0), Vec2(11, 9)));
            obstacles.insertLast(rectangle(Vec2(9, 11), Vec2(11, 20)));
            return;
        }
        ends = {Vec2(2, 2), Vec2(18, 18)};
        obstacles.insertLast(polygonOf({4, 4.5, 8, 4.5, 8, 8.5, 4, 8.5}));
        obstacles.insertLast(polygonOf({9.7, 7, 13, 3.5, 16.5, 5.5, 15.5, 9, 12, 9.5}));
        obstacles.insertLast(polygonOf({3.5, 12, 9, 11.5, 5.5, 16.5}));
        obstacles.insertLast(polygonOf({11, 14.5, 14.5, 14.5, 14.5, 12, 16.5, 12, 16.5, 16.5, 11, 16.5}));
    }

    void setRadius(double metres) {
        if (metres != radius) hasReshaped = true;
        radius = metres;
    }

    // The obstacles and the room's four walls, which overlap at the corners.
    array<array<Vec2>> solids() const {
        array<array<Vec2>> all = obstacles;
        all.insertLast(rectangle(Vec2(-1, -1), Vec2(roomSize.x + 1, 0)));
        all.insertLast(rectangle(Vec2(-1, roomSize.y), roomSize + Vec2(1, 1)));
        all.insertLast(rectangle(Vec2(-1, -1), Vec2(0, roomSize.y + 1)));
        all.insertLast(rectangle(Vec2(roomSize.x, -1), roomSize + Vec2(1, 1)));
        return all;
    }

    // The least distance from a segment to an obstacle or a wall; negative if it goes inside one.
    double clearance(const Vec2&in from, const Vec2&in to) const {
        double least = min(toWalls(from), toWalls(to));
        for (int i = 0; i < obstacles.length(); i++) least = min(least, geo::clearance(obstacles[i], from, to));
        return least;
    }

    bool grab(const Vec2&in where) override {
        const double reach = 1;
        heldPane = where.x > roomSize.x + paneGap / 2 ? paneShift : Vec2();
        Vec2 point = where - heldPane;
        heldEnd = heldObstacle = -1;
        for (int i = 0; i < ends.length(); i++) {
            if (ends[i].distanceTo(point) > reach) continue;
            heldEnd = i;
            grip = ends[i] - point;
            return true;
        }
        for (int i = obstacles.length() - 1; i >= 0; i--) {
            if (geo::signedDistance(obstacles[i], point) > 0) continue;
            heldObstacle = i;
            grip = obstacles[i][0] - point;
            return true;
        }
        return false;
    }

    void drag(const Vec2&in where) override {
        Vec2 wanted = where - heldPane + grip;
        if (heldEnd >= 0) {
            ends[heldEnd] = clamped(wanted, Vec2(), roomSize);
            hasMovedEnd = true;
            return;
        }
        array<Vec2>@ corners = obstacles[heldObstacle];
        Vec2 move = wanted - corners[0];
        for (int i = 0; i < corners.length(); i++) move = clamped(move, Vec2() - corners[i], roomSize - corners[i]);
        for (int i = 0; i < corners.length(); i++) corners[i] = corners[i] + move;
        hasReshaped = true;
    }

    private double toWalls(const Vec2&in point) const {
        return min(min(point.x, roomSize.x - point.x), min(point.y, roomSize.y - point.y));
    }
}
