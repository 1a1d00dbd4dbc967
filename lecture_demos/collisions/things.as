// The round bodies that collide, and their kinds.

enum Kind { both, receivesOnly, sendsOnly, neither }

const int kindCount = 4;
const array<string> kindNames = {"both", "receives", "sends", "neither"};
const array<string> flagFields = {"sendsCollisions", "receivesCollisions"};

Kind kindOf(const SimObject@ body) {
    const bool sends = body.getFlag("sendsCollisions");
    if (body.getFlag("receivesCollisions")) return sends ? both : receivesOnly;
    return sends ? sendsOnly : neither;
}

class Thing {
    SimObject@ body;
    double radius;
    bool isMover;
    Vec2 home;
    Vec2 goal;

    Thing(SimObject@ body) {
        @this.body = body;
        radius = body.getNumber("radius");
        isMover = body.group.name == "Movers";
        home = body.position;
        goal = home;
    }

    // By velocity and not by jumps, even for the mouse, so that what is solid stops it.
    void steer(double topSpeed) {
        const double eagerness = 12; // Speed per metre still to go.
        body.setVelocity(((goal - body.position) * eagerness).limited(topSpeed));
    }

    void place(const Vec2&in position) {
        body.setPosition(position);
        goal = position;
    }

    bool touches(const Thing@ other) const {
        return body.distanceTo(other.body) <= radius + other.radius;
    }
}

array<Thing@>@ thingsIn(const string&in group) {
    array<SimObject@>@ members = cast<SimGroup>(sim::get(group)).members;
    array<Thing@> things;
    for (int i = 0; i < members.length(); i++) things.insertLast(Thing(members[i]));
    return things;
}
