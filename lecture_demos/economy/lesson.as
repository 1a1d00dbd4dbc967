// What the demo's two modes have in common.

#include "common/dragging.as"
#include "picture.as"
#include "sliders.as"

abstract class Lesson : dragging::Target {
    void apply(const Sliders@ sliders) {}
    // Moves on by one step, and records its metrics.
    void step() {}
    void show() {}
    void click(const Vec2&in where) {}
    string summary() { return ""; }
}
