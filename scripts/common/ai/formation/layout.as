// Lays a shape along a track, so that it bends at corners, and narrows and lengthens between walls.

#include "track.as"

namespace formation {

class Slot {
    Vec2 position;
    Vec2 direction;      // The way that the track runs there.
    double along;        // Metres along the track.
    bool hasFallenBack;  // Whether a wall has moved it from its place in the shape.
}

class Layout {
    array<Slot> slots; // In the order of the offsets.
    private const Track@ track;
    private const geo::Walls@ walls;
    private double spacing;
    private double smoothing;
    private array<Vec2> taken;

    // The offsets are in metres from the point that is `leader` metres along the track. There need be no walls.
    Layout(const array<Vec2>&in offsets, const Track@ track, double leader, double spacing, const geo::Walls@ walls) {
        @this.track = track;
        @this.walls = walls;
        this.spacing = spacing;
        // A wide shape must wheel gently, or its inner end would walk backwards.
        smoothing = spacing;
        for (int i = 0; i < offsets.length(); i++) smoothing = max(smoothing, abs(offsets[i].y));
        slots.resize(offsets.length());
        for (int i = 0; i < slots.length(); i++) {
            slots[i].hasFallenBack = !tryAt(slots[i], leader + offsets[i].x, offsets[i].y);
            if (!slots[i].hasFallenBack) taken.insertLast(slots[i].position);
        }
        // Only now, so that they make way for those that fit.
        for (int i = 0; i < slots.length(); i++) {
            if (slots[i].hasFallenBack) fallBack(slots[i], leader + offsets[i].x, offsets[i].y);
        }
    }

    // Moves the slot there, and says whether it has room and is on the track's side of every wall.
    private bool tryAt(Slot@ slot, double along, double left) const {
        slot.along = along;
        slot.direction = track.directionAt(along, smoothing);
        slot.position = track.beside(along, left, smoothing);
        if (walls is null) return true;
        const Vec2 onTrack = track.pointAt(clamp(along, 0.0, track.length()));
        // A shortest route passes close to corners, and is trusted.
        const double room = min(spacing / 2, walls.nearest(onTrack).distanceTo(onTrack)) - 1e-6;
        return walls.nearest(slot.position).distanceTo(slot.position) >= room && walls.isClear(onTrack, slot.position);
    }

    // In towards the track, and then back along it. With a wall behind the start of the track it goes ahead instead.
    private void fallBack(Slot@ slot, double along, double left) {
        const double reach = 2 * slots.length() * spacing; // Enough for all in single file, however they are spread.
        if (!findRoom(slot, along, left, -reach) && !findRoom(slot, along, left, reach)) {
            tryAt(slot, clamp(along, 0.0, track.length()), 0);
        }
        taken.insertLast(slot.position);
    }

    private bool findRoom(Slot@ slot, double along, double left, double reach) const {
        const double stride = spacing / 2;
        const int narrowings = int(ceil(abs(left) / stride));
        for (double shift = 0; abs(shift) <= abs(reach); shift += sign(reach) * stride) {
            for (int i = narrowings; i >= 0; i--) {
                if (tryAt(slot, along + shift, left * i / max(narrowings, 1)) && isFree(slot.position)) return true;
            }
        }
        return false;
    }

    private bool isFree(const Vec2&in position) const {
        for (int i = 0; i < taken.length(); i++) {
            if (taken[i].distanceTo(position) < 0.9 * spacing) return false;
        }
        return true;
    }
}

}
