// The types that your code and the tests share. Units are metres and seconds.

// A disc that can take any velocity up to its top speed, at once.
shared final class Agent {
    Vec2 position;
    Vec2 velocity; // The one that it has had until now.
    double radius;
    double maxSpeed;

    Agent() {}
    Agent(const Vec2&in position, const Vec2&in velocity, double radius, double maxSpeed) {
        this.position = position;
        this.velocity = velocity;
        this.radius = radius;
        this.maxSpeed = maxSpeed;
    }
}

// A line segment that never moves. Its ends differ.
shared final class Wall {
    Vec2 from;
    Vec2 to;

    Wall() {}
    Wall(const Vec2&in from, const Vec2&in to) {
        this.from = from;
        this.to = to;
    }

    // Its point that is nearest to another, which may be one of its ends.
    Vec2 nearestTo(const Vec2&in point) const {
        const Vec2 along = to - from;
        return from + along * clamp((point - from).dot(along) / along.lengthSquared(), 0.0, 1.0);
    }
}

// In task 8, the horizon for walls. It is short, or agents would be shy of every doorway.
const double wallHorizon = 1;
