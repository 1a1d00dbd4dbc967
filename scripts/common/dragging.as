// Lets a person drag things with the mouse. The client's script must include common/forward_drag.as.

namespace dragging {

// Something that can be dragged. Derive from this, and pass an object to add.
abstract class Target {
    // Whether a press there takes hold of it.
    bool grab(const Vec2&in where) { return false; }
    void drag(const Vec2&in where) {}
    void drop(const Vec2&in where) {}
}

// A point that keeps its distance from the mouse while it is held.
class Pin : Target {
    Vec2 position;
    double reach; // Metres within which a press takes hold of it.
    bool isHeld;
    private Vec2 offset;

    Pin(const Vec2&in start, double grabRadius) {
        position = start;
        reach = grabRadius;
    }

    bool grab(const Vec2&in where) override {
        offset = position - where;
        isHeld = offset.length() <= reach;
        return isHeld;
    }

    void drag(const Vec2&in where) override { position = where + offset; }
    void drop(const Vec2&in where) override { isHeld = false; }
}

// Any object of the world of one class or datablock.
class Objects : Target {
    SimObject@ held; // Null when there is none.
    private string kind;
    private double reach;

    Objects(const string&in classOrDataBlock, double grabRadius) {
        kind = classOrDataBlock;
        reach = grabRadius;
    }

    bool grab(const Vec2&in where) override {
        array<SimObject@>@ candidates = sim::findAll(kind);
        double nearest = reach;
        for (int i = 0; i < candidates.length(); i++) {
            if (candidates[i].position.distanceTo(where) > nearest) continue;
            @held = candidates[i];
            nearest = held.position.distanceTo(where);
        }
        return held !is null;
    }

    void drag(const Vec2&in where) override {
        if (isObject(held)) held.setPosition(where);
    }

    void drop(const Vec2&in where) override { @held = null; }
}

array<Target@> targets; // The first that takes hold of a press gets the drag.
Target@ dragged;

void add(Target@ target) {
    targets.insertLast(target);
}

}

void serverCmdGrab(net::Client@ client, double x, double y) {
    for (int i = 0; i < dragging::targets.length() && dragging::dragged is null; i++) {
        if (dragging::targets[i].grab(Vec2(x, y))) @dragging::dragged = dragging::targets[i];
    }
}

void serverCmdDrag(net::Client@ client, double x, double y) {
    // Far outside the world's limits, setPosition would be an error.
    const double farthest = 50000;
    if (dragging::dragged !is null) dragging::dragged.drag(Vec2(x, y).limited(farthest));
}

void serverCmdDrop(net::Client@ client, double x, double y) {
    if (dragging::dragged !is null) dragging::dragged.drop(Vec2(x, y));
    @dragging::dragged = null;
}
