// What show.as hands to the steering demo.

namespace show {

shared enum Kind { desiredVelocity, aimPoint, guideCircle, feelerLine }

shared final class Mark {
    Kind kind;
    Vec2 vector;
    double radius;

    Mark() {}
    Mark(Kind kind, const Vec2&in vector, double radius = 0) {
        this.kind = kind;
        this.vector = vector;
        this.radius = radius;
    }
}

}
