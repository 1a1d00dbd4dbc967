// What the tests, the game and a submission all use. A type that passes between them must be `shared`.

const double shotSpeed = 10;     // Metres a second.
const double targetRadius = 0.3; // Metres. A shot that comes this near a target's centre hits it.

shared class Target {
    Vec2 position;
    Vec2 velocity; // Constant, and at most half of shotSpeed.
    bool isAlive = true;

    Vec2 positionAfter(double seconds) const { return position + velocity * seconds; }
}
