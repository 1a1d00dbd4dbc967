// Groups that follow a route in formation. An imaginary leader walks the route, and each member chases a slot near it.

#include "formation/layout.as"
#include "formation/matching.as"
#include "formation/members.as"
#include "formation/shapes.as"

namespace formation {

class Group {
    double speed = 1;   // The leader's, in m/s. Members must be faster, to catch up and to take the outside of a turn.
    double spacing = 1; // Metres between neighbouring slots. Leave room for members to pass.
    double slack = 1;   // The leader slows when anyone is this many metres from their slot, and stops at twice that.

    private array<Member@> members;
    private array<int> slotIndices; // By member; empty when they must be dealt again.
    private array<Slot> slots;
    private Shape@ shape = block; // Null when the slots are custom ones.
    private array<Vec2> customSlots;
    private const geo::Walls@ walls;
    private Track@ track;
    private double traveled; // Metres, by the leader.
    private double sinceDealt; // Seconds.

    // Give it walls that have not been grown, or none.
    Group(const Vec2&in position, double heading = 0, const geo::Walls@ walls = null) {
        @track = Track({position}, heading);
        @this.walls = walls;
    }

    // Such as formation::wedge, or a function of your own.
    void setShape(Shape@ shape) {
        if (shape is null) throw("a formation's shape is null");
        @this.shape = shape;
        slotIndices.clear();
    }

    // In metres from the leader: x is ahead, and y to the left. Those that are not needed stay empty.
    void setSlots(const array<Vec2>&in offsets) {
        requireRoom(members.length(), offsets.length());
        for (int i = 0; i < offsets.length(); i++) {
            if (!offsets[i].isFinite()) throw("slot " + i + " is not finite");
        }
        @shape = null;
        customSlots = offsets;
        slotIndices.clear();
    }

    void add(Member@ member) {
        if (member is null) throw("a formation's member is null");
        if (members.contains(member)) throw("that member is already in the formation");
        if (shape is null) requireRoom(members.length() + 1, customSlots.length());
        members.insertLast(member);
        slotIndices.clear();
    }

    // It stops, and the others close up.
    void remove(Member@ member) {
        members.removeAt(indexOf(member));
        if (member.isPresent()) member.walk(Vec2());
        slotIndices.clear();
    }

    // The leader goes straight to the first point, and on through the rest. Plan it from position().
    void follow(const array<Vec2>&in route) {
        array<Vec2> points = Track(route).points;
        points.insertAt(0, position());
        @track = Track(points, heading());
        traveled = 0;
        slotIndices.clear();
    }

    // Moves the leader, and tells each member how to walk. Call it in every tick, before a crowd's own step.
    void step(double seconds) {
        requirePositive(seconds, "time step");
        requirePositive(speed, "speed");
        requirePositive(slack, "slack");
        refresh();
        const double before = traveled;
        traveled = min(traveled + pace() * seconds, track.length());
        layOut();
        // When walls or other members hold someone up, a change of places often frees them.
        const double secondsPerDeal = 0.5;
        sinceDealt += seconds;
        if (sinceDealt >= secondsPerDeal && worstGap() > spacing / 2) deal();
        for (int i = 0; i < members.length(); i++) guide(i, (traveled - before) / seconds, seconds);
    }

    int size() const { return members.length(); }
    Vec2 position() const { return track.pointAt(traveled); }
    double heading() const { return track.directionAt(traveled, spacing).angle(); }
    double distanceLeft() const { return track.length() - traveled; }
    bool hasArrived() { return distanceLeft() == 0 && worstGap() < spacing / 4; }

    // The leader's speed, once it has allowed for stragglers.
    double pace() { return distanceLeft() == 0 ? 0.0 : speed * clamp(2 - worstGap() / slack, 0.0, 1.0); }

    // Metres from their slot, of whoever is farthest.
    double worstGap() {
        refresh();
        double worst = 0;
        for (int i = 0; i < members.length(); i++) {
            worst = max(worst, members[i].position().distanceTo(slots[slotIndices[i]].position));
        }
        return worst;
    }

    Slot slotOf(Member@ member) {
        refresh();
        return slots[slotIndices[indexOf(member)]];
    }

    private void refresh() {
        for (int i = members.length() - 1; i >= 0; i--) {
            if (!members[i].isPresent()) remove(members[i]);
        }
        if (slotIndices.length() == members.length()) return;
        layOut();
        deal();
    }

    private void layOut() {
        requirePositive(spacing, "spacing");
        array<Vec2> offsets = customSlots;
        if (shape !is null) {
            offsets = shape(members.length());
            requireRoom(members.length(), offsets.length());
            for (int i = 0; i < offsets.length(); i++) offsets[i] = offsets[i] * spacing;
        }
        slots = Layout(offsets, track, traveled, spacing, walls).slots;
    }

    // Squaring the distances makes everyone shift a little, rather than one cross the whole group.
    private void deal() {
        array<array<double>> costs(members.length());
        for (int i = 0; i < members.length(); i++) {
            const Vec2 here = members[i].position();
            for (int j = 0; j < slots.length(); j++) costs[i].insertLast(pow(walkingDistance(here, slots[j]), 2));
        }
        slotIndices = match(costs);
        sinceDealt = 0;
    }

    // An estimate: a slot that is out of sight is reached by way of the route.
    private double walkingDistance(const Vec2&in here, const Slot@ slot) const {
        if (sees(here, slot)) return here.distanceTo(slot.position);
        const Vec2 onRoute = track.pointAt(slot.along);
        return here.distanceTo(onRoute) + onRoute.distanceTo(slot.position);
    }

    private bool sees(const Vec2&in here, const Slot@ slot) const {
        return walls is null || walls.isClear(here, slot.position);
    }

    // Keeping the leader's pace as well as closing the gap means that nobody trails behind their slot.
    private void guide(int index, double leaderSpeed, double seconds) {
        const double closingSeconds = max(0.5, seconds);
        const Slot@ slot = slots[slotIndices[index]];
        const Vec2 here = members[index].position();
        if (sees(here, slot)) {
            members[index].walk(slot.direction * leaderSpeed + (slot.position - here) / closingSeconds);
        } else {
            members[index].walk((wayBack(here, slot) - here).normalized() * (2 * speed));
        }
    }

    // For one who cannot see their slot: the point of the route nearest to it that they can see.
    private Vec2 wayBack(const Vec2&in here, const Slot@ slot) const {
        const double stride = spacing / 2;
        for (double shift = 0; shift <= track.length() + stride; shift += stride) {
            for (int side = -1; side <= 1; side += 2) {
                const Vec2 point = track.pointAt(clamp(slot.along + side * shift, 0.0, track.length()));
                if (walls.isClear(here, point)) return point;
            }
        }
        return slot.position;
    }

    private int indexOf(Member@ member) const {
        const int index = members.find(member);
        if (index < 0) throw("that member is not in the formation");
        return index;
    }

    private void requireRoom(int memberCount, int slotCount) const {
        if (memberCount > slotCount) throw("the formation has " + slotCount + " slots for " + memberCount + " members");
    }

    private void requirePositive(double value, const string&in name) const {
        if (!(value > 0 && isFinite(value))) throw("a formation's " + name + " must be above 0, not " + value);
    }
}

}
