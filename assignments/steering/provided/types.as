// The types that your code and the tests share, besides the engine's steer::Vehicle.

const double tickSeconds = 0.032; // How long a vehicle keeps the acceleration that it is given.

shared final class Obstacle {
    Vec2 center;
    double radius;

    Obstacle() {}
    Obstacle(const Vec2&in center, double radius) {
        this.center = center;
        this.radius = radius;
    }
}

// The sliders of the boids demo. Each multiplies the weight that you give a rule. In the tests all are 1.
shared final class Dials {
    double separation = 1;
    double cohesion = 1;
    double alignment = 1;
}
