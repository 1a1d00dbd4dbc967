// Random maps. Corners are whole numbers and the points asked about are halves, so two things either touch exactly or
// miss by more than a millimetre.
#include "scene.as"

enum Layout { Convex, Concave, InLine, Touching, Overlapping }

const int slotWidth = 8; // Metres. A shape is at most 6 across, which leaves a gap between slots.

// Each shape starts at the origin, and lies above it and to its right.
array<Vec2> convexShape() {
    int width = random::between(3, 6);
    int height = random::between(3, 6);
    int x = random::between(1, width - 1);
    int y = random::between(1, height - 1);
    switch (random::below(4)) {
        case 0: return box(0, 0, width, y + 1);
        case 1: return polygonOf({0, 0, width, y, x, height});
        case 2: return polygonOf({x, 0, width, y, x, height, 0, y});
    }
    return polygonOf({0, 0, x, 0, width, y, width, height, 0, height});
}

array<Vec2> concaveShape() {
    int width = random::between(4, 6);
    int height = random::between(4, 6);
    int x = random::between(1, width - 2);
    int y = random::between(1, height - 2);
    switch (random::below(4)) {
        case 0: return polygonOf({0, 0, width, 0, width, y, x, y, x, height, 0, height});
        case 1: return polygonOf({0, 0, x, y, width, 0, x, height});
        case 2: return polygonOf({0, 0, width, 0, width, height, x + 1, y, 0, height});
    }
    return polygonOf({0, 0, width, 0, width, height, width - 1, height, width - 1, y, x, y, x, height, 0, height});
}

array<Vec2> anyShape() {
    return random::chance(0.5) ? convexShape() : concaveShape();
}

// A triangle with a corner of less than 20 degrees.
array<Vec2> spikeShape() {
    return polygonOf({0, 0, 6, random::between(0, 2), 0, random::between(1, 2)});
}

// A box with a fifth corner in the middle of a side.
array<Vec2> straightCornerShape(int width, int height) {
    return polygonOf({0, 0, random::between(1, width - 1), 0, width, 0, width, height, 0, height});
}

// Moved by `offset`, after some quarter turns about (3, 3). The order of its corners starts anywhere.
array<Vec2> placed(const array<Vec2>&in shape, const Vec2&in offset, int quarterTurns) {
    const Vec2 pivot(3, 3);
    array<Vec2> corners;
    int first = random::below(shape.length());
    for (int i = 0; i < shape.length(); i++) {
        Vec2 arm = shape[(first + i) % shape.length()] - pivot;
        for (int turn = 0; turn < quarterTurns; turn++) arm = arm.perpendicular();
        corners.insertLast(offset + pivot + arm);
    }
    return corners;
}

array<Vec2> turned(const array<Vec2>&in shape, const Vec2&in offset = Vec2()) {
    return placed(shape, offset, random::below(4));
}

// Blocks in a row, each of which shares part of a side, or one corner, with the last. Some are split into two
// triangles, for a slanting seam.
Scene@ touchingScene(int count) {
    Scene scene;
    int left = 0;
    int bottom = 0;
    int top = 3;
    while (scene.obstacles.length() < count) {
        int right = left + random::between(1, 4);
        int height = random::between(2, 5);
        bottom = random::chance(0.25) ? top : random::between(bottom - height + 1, top - 1);
        top = bottom + height;
        if (random::chance(0.3)) {
            scene.add(polygonOf({left, bottom, right, bottom, right, top}));
            scene.add(polygonOf({left, bottom, right, top, left, top}));
        } else {
            scene.add(box(left, bottom, right, top));
        }
        left = right;
    }
    return scene;
}

Scene@ randomScene(Layout layout, int count) {
    if (layout == Touching) return touchingScene(max(count, 2));
    Scene scene;
    int columns = int(ceil(sqrt(1.5 * count)));
    for (int i = 0; i < count; i++) {
        Vec2 slot(i % columns, i / columns);
        Vec2 jitter(random::below(2), random::below(2));
        if (layout == InLine) {
            scene.add(placed(straightCornerShape(random::between(2, 5), random::between(2, 3)), slot * 6, 0));
        } else if (layout == Overlapping) {
            scene.add(turned(anyShape(), slot * 3 + jitter));
        } else {
            scene.add(turned(layout == Convex ? convexShape() : concaveShape(), slot * slotWidth + jitter));
        }
    }
    return scene;
}

// Four walls round the square from (0, 0) to (side, side), touching along seams. The right one has a door of that
// width, if it is more than 0.
Scene@ room(int side, int door) {
    Scene scene({box(-1, -1, side + 1, 0), box(-1, side, side + 1, side + 1), box(-1, 0, 0, side)});
    scene.add(box(side, 0, side + 1, side - door));
    return scene;
}
