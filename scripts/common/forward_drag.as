// A client script that hands drags of the left button to the server, where common/dragging.as receives them. Include
// it from client/main.as. The right button then pans.

#include "forward_input.as"

void onGrab(const Vec2&in where) {
    forwardPoint("Grab", where);
}

void onDrag(const Vec2&in where) {
    forwardPoint("Drag", where);
}

void onDrop(const Vec2&in where) {
    forwardPoint("Drop", where);
}
