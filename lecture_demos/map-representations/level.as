// The level: a mission's obstacles and markers, and dragging them.

#include "common/dragging.as"

const Vec2 roomSize(24, 24);
const double ceiling = 6; // Metres.
const double flyingHeight = 1; // Of the flier's start and goal.

Vec2 clamped(const Vec2&in point, const Vec2&in low, const Vec2&in high) {
    return Vec2(clamp(point.x, low.x, high.x), clamp(point.y, low.y, high.y));
}

class Level {
    array<SimObject@> shapes;
    array<array<Vec2>> outlines; // Of the shapes, as are the heights.
    array<Vec2> heights; // The bottom and the top.
    geo::Walls@ walls;
    array<SimObject@> ends; // The start, then the goal.
    SimObject@ crate;
    bool hasReshaped = true; // Since these two were last cleared.
    bool hasMovedEnd;
    private Vec2 crateHome;

    Level() {
        sim::loadMission("data/missions/level.mis");
        shapes = sim::findAll("StaticShape");
        for (int i = 0; i < shapes.length(); i++) heights.insertLast(Vec2(0, shapes[i].getNumber("top")));
        ends = {sim::get("Start"), sim::get("Goal")};
        @crate = sim::get("Crate");
        crateHome = crate.position;
        survey();
    }

    Vec2 get_start() const property { return ends[0].position; }
    Vec2 get_goal() const property { return ends[1].position; }

    void survey() {
        outlines = sim::obstacles();
        @walls = geo::Walls(outlines, Vec2(), roomSize);
    }

    array<Vec2> openWaypoints() const {
        array<SimObject@>@ markers = sim::findAll("Waypoint");
        array<Vec2> points;
        for (int i = 0; i < markers.length(); i++) {
            if (walls.isOpen(markers[i].position)) points.insertLast(markers[i].position);
        }
        return points;
    }

    bool isDoorShut() const { return crate.position.distanceTo(crateHome) > 1; }
    void toggleDoor() { move(crate, isDoorShut() ? crateHome : crate.getVec2("shutAt")); }

    // An end, or else the topmost obstacle, or null.
    SimObject@ objectAt(const Vec2&in point) {
        const double reach = 1.3;
        for (int i = 0; i < ends.length(); i++) {
            if (ends[i].position.distanceTo(point) <= reach) return ends[i];
        }
        for (int i = shapes.length() - 1; i >= 0; i--) {
            if (geo::signedDistance(outlines[i], point) <= 0.3) return shapes[i];
        }
        return null;
    }

    // As near to there as keeps it in the room.
    void move(SimObject@ object, const Vec2&in wanted) {
        if (ends.contains(object)) {
            const Vec2 margin(0.6, 0.6); // A navmesh stops short of the room's edge.
            object.setPosition(clamped(wanted, margin, roomSize - margin));
            hasMovedEnd = true;
            return;
        }
        const array<Vec2>@ corners = sim::outlineOf(object);
        Vec2 shift = wanted - object.position;
        for (int i = 0; i < corners.length(); i++) shift = clamped(shift, Vec2() - corners[i], roomSize - corners[i]);
        object.setPosition(object.position + shift);
        hasReshaped = true;
    }
}
