// A robot of three layers. All robots have the same layers, and differ only in how they combine them.

#include "common/ai/combining.as"
#include "common/ai/wall_following.as"
#include "course.as"

enum Method { byWeight, byPriority, byRules }
enum LayerIndex { avoiding, following, going, layerCount } // The most urgent first.

const double goalRadius = 0.5; // Metres.
// In m/s². A whisker that barely brushes a wall would otherwise hold control while it asks for next to nothing.
const double leastSwerve = 1;

// The words of the fuzzy rules.
const fuzzy::Term@ closeAhead = fuzzy::falling(0.4, 1.6); // Metres from the robot's centre to a wall in its way.
const fuzzy::Term@ closeBy = fuzzy::falling(0.45, 0.9);   // The same, to the nearest wall on any side.
const fuzzy::Term@ sharp = fuzzy::rising(0, 3);           // Of the swerve that the whiskers ask for, in m/s².
const fuzzy::Term@ frustrated = fuzzy::rising(0.5, 1.5);  // See wall::Progress.

class Robot {
    Method method;
    steer::Vehicle body(startingPoint);
    array<combine::Layer@> layers = {combine::Layer(), combine::Layer(), combine::Layer()};
    wall::Progress progress;
    double gap; // Metres that it keeps from a wall that it follows.

    double seconds;
    double travelled;   // Metres.
    double jolts;       // The sum of the sizes of all changes in its acceleration, in m/s².
    double touchingFor; // Seconds against a wall.
    bool hasArrived;
    private Vec2 acceleration;

    Robot(Method method) {
        this.method = method;
        body.radius = robotRadius;
        body.maxSpeed = 2;
        body.maxAcceleration = 8;
        body.heading = PI / 2;
    }

    void step(const Course@ course, double tickSeconds) {
        if (hasArrived) return;
        keepOutOfWalls(course.limits, 0); // An obstacle may have been dropped on it.
        progress.update(body.position, course.goal, tickSeconds);
        const Vec2 swerve = steer::avoidWalls(body, course.walls, 0.4);
        layers[avoiding].propose(swerve, swerve.length() > leastSwerve);
        layers[following].propose(wall::follow(body, course.walls, gap), progress.isStuck());
        layers[going].propose(steer::headFor(body, course.goal), true);
        move(decide(course), course, tickSeconds);
        hasArrived = body.position.distanceTo(course.goal) < goalRadius;
    }

    // The mean rate at which its acceleration changes, in m/s³. A passenger would feel it.
    double jerk() const { return seconds == 0 ? 0.0 : jolts / seconds; }

    private Vec2 decide(const Course@ course) {
        if (method == byWeight) return combine::byWeight(body, layers);
        if (method == byPriority) return combine::byPriority(body, layers);
        const double clearance = course.walls.nearest(body.position).distanceTo(body.position);
        const double close = fuzzy::either(closeAhead.truthOf(roomAhead(course.walls)), closeBy.truthOf(clearance));
        const double blocked = fuzzy::both(close, sharp.truthOf(layers[avoiding].acceleration.length()));
        const double stuck = frustrated.truthOf(progress.frustration);
        layers[avoiding].truth = blocked;
        layers[following].truth = stuck;
        layers[going].truth = fuzzy::isNot(fuzzy::either(blocked, stuck));
        return combine::byRules(body, layers);
    }

    private double roomAhead(const geo::Walls@ walls) const {
        Vec2 hit, normal;
        walls.castRay(body.position, body.position + body.forward * courseSize.length(), hit, normal);
        return hit.distanceTo(body.position);
    }

    private void move(const Vec2&in wanted, const Course@ course, double tickSeconds) {
        const Vec2 before = body.position;
        body.advance(wanted, tickSeconds);
        keepOutOfWalls(course.limits, tickSeconds);
        seconds += tickSeconds;
        travelled += body.position.distanceTo(before);
        jolts += wanted.distanceTo(acceleration);
        acceleration = wanted;
    }

    // It slides along what it runs into.
    private void keepOutOfWalls(const geo::Walls@ limits, double tickSeconds) {
        if (limits.isOpen(body.position)) return;
        const Vec2 surface = limits.nearest(body.position);
        const Vec2 outwards = (surface - body.position).normalized();
        body.position = surface;
        body.velocity = body.velocity - outwards * min(0.0, body.velocity.dot(outwards));
        touchingFor += tickSeconds;
    }
}
