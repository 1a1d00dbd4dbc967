// A pose that the mouse can move by its middle, and turn by a knob.

#include "common/dragging.as"
#include "provided/robot.as"

const Vec2 floorCorner(6.2, 5.6); // Poses stay within this of the origin.

class PoseHandle : dragging::Target {
    Pose pose;
    bool hasChanged;
    private double knobDistance = 1.35;
    private bool isTurning;
    private Vec2 offset;

    PoseHandle(const Pose&in start) { pose = start; }

    Vec2 knob() const { return pose.position + polar(knobDistance, pose.heading); }

    bool grab(const Vec2&in where) override {
        const double reach = 0.65;
        offset = pose.position - where;
        isTurning = offset.length() > reach;
        return !isTurning || where.distanceTo(knob()) <= reach;
    }

    void drag(const Vec2&in where) override {
        const Vec2 held = where + offset;
        if (isTurning) {
            pose.heading = (where - pose.position).angle();
        } else {
            pose.position = Vec2(clamp(held.x, -floorCorner.x, floorCorner.x),
                                 clamp(held.y, -floorCorner.y, floorCorner.y));
        }
        hasChanged = true;
    }
}
