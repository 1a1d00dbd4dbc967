// Tasks 7 and 8: following a path, and avoiding obstacles. In each check, `size` is the number of cases.

#include "trial.as"

import Vec2 followPath(steer::Vehicle self, const array<Vec2>&in path) from "submission";
import Vec2 avoidObstacles(steer::Vehicle self, Vec2 goal, const array<Obstacle>&in obstacles) from "submission";

const double corridor = 2; // Metres to either side of a path.

double gapToLeg(const Vec2&in point, const Vec2&in from, const Vec2&in to) {
    const Vec2 leg = to - from;
    if (leg.dot(point - from) <= 0) return point.distanceTo(from);
    if (leg.dot(point - to) >= 0) return point.distanceTo(to);
    return abs(leg.normalized().cross(point - from));
}

double gapToPath(const Vec2&in point, const array<Vec2>&in path) {
    double least = INF;
    for (int i = 1; i < path.length(); i++) least = min(least, gapToLeg(point, path[i - 1], path[i]));
    return least;
}

// Whether legs that do not meet keep well apart, so that the nearest leg is never in doubt.
bool isRoomy(const array<Vec2>&in path) {
    for (int corner = 0; corner < path.length(); corner++) {
        for (int end = 1; end < path.length(); end++) {
            if (corner == end || corner == end - 1) continue;
            if (gapToLeg(path[corner], path[end - 1], path[end]) < 2.5 * corridor) return false;
        }
    }
    return true;
}

// Whether the straight way from there to the end leaves the corridor by a good margin.
bool forbidsShortCut(const Vec2&in start, const array<Vec2>&in path) {
    for (double fraction = 0.1; fraction < 1; fraction += 0.1) {
        if (gapToPath(lerp(start, path.last(), fraction), path) > 1.5 * corridor) return true;
    }
    return false;
}

array<Vec2> randomPath(const Vec2&in start) {
    array<Vec2> path = {start};
    double heading = random::uniform(-PI, PI);
    for (int legs = random::between(5, 7); legs > 0; legs--) {
        path.insertLast(path.last() + polar(random::uniform(6, 10), heading));
        heading += randomSign() * random::uniform(0.4, 1.3);
    }
    return path;
}

class Following : StoppingTrial {
    private array<Vec2> path;

    Following(bool joinsMidway) {
        self = agileVehicle();
        const Vec2 start = self.position;
        do {
            path = randomPath(start);
            if (joinsMidway) self.position = lerp(path[2], path[3], random::uniform(0.2, 0.8)) + random::direction();
        } while (!isRoomy(path) || !forbidsShortCut(self.position, path));
        other.position = path.last();
        double length = 0;
        for (int i = 1; i < path.length(); i++) length += path[i].distanceTo(path[i - 1]);
        setDeadline(10 + 2.5 * length / self.maxSpeed);
    }

    protected Vec2 submitted() override {
        const array<Vec2> copy = path;
        return followPath(self, copy);
    }

    protected Vec2 valid() override { return steer::followPath(self, path); }

    protected void checkTick() override {
        if (gapToPath(self.position, path) > corridor) {
            fail("strays", "it is at " + describe(self.position) + ", more than " + corridor + " m from the path");
        }
        checkRest("unfinished");
    }

    protected string setting() const override {
        string words = "The path is";
        for (int i = 0; i < path.length(); i++) words += " " + describe(path[i]);
        return words;
    }

    protected void drawScene(int tick) const override {
        draw::legend("The path and its corridor", draw::gray);
        for (int i = 0; i < path.length(); i++) {
            draw::circle(path[i], corridor, draw::mist);
            if (i == 0) continue;
            const Vec2 side = (path[i] - path[i - 1]).normalized().perpendicular() * corridor;
            draw::polygon({path[i - 1] - side, path[i] - side, path[i] + side, path[i - 1] + side}, draw::mist);
        }
        draw::path(path, draw::gray, 2);
        figures::target(other.position, 0.3, draw::green);
    }
}

class Avoiding : Trial {
    private array<Obstacle> obstacles;
    private Vec2 course; // From the start to the goal; of length 1.

    Avoiding(const Vec2&in course, double metres) {
        this.course = course;
        self = agileVehicle();
        self.heading = course.angle();
        other.position = self.position + course * metres;
        seconds = 10 + 3 * metres / self.maxSpeed;
    }

    // Adds one that far along the straight way and to its left, if that leaves room on all sides.
    void tryToAdd(double along, double toLeft, double radius) {
        const double room = 4;
        const Vec2 center = self.position + course * along + course.perpendicular() * toLeft;
        if (min(center.distanceTo(self.position), center.distanceTo(other.position)) < radius + room + 1) return;
        for (int i = 0; i < obstacles.length(); i++) {
            if (center.distanceTo(obstacles[i].center) < radius + obstacles[i].radius + room) return;
        }
        obstacles.insertAt(random::between(0, obstacles.length()), Obstacle(center, radius));
    }

    protected Vec2 submitted() override {
        const array<Obstacle> copy = obstacles;
        return avoidObstacles(self, other.position, copy);
    }

    protected Vec2 valid() override {
        for (int i = 0; i < obstacles.length(); i++) {
            const Vec2 swerve = steer::avoidDisc(self, obstacles[i].center, obstacles[i].radius + 0.2);
            if (swerve != Vec2()) return swerve;
        }
        return steer::arrive(self, other.position);
    }

    protected void checkTick() override {
        for (int i = 0; i < obstacles.length(); i++) {
            const double gap = self.position.distanceTo(obstacles[i].center);
            if (gap >= obstacles[i].radius + self.radius) continue;
            fail("collides", "its centre is " + brief(gap) + " m from that of obstacle " + i +
                                 ", and their radii are " + self.radius + " and " + brief(obstacles[i].radius));
        }
        isWon = distance() <= 2;
    }

    protected void checkEnd() override {
        fail("blocked", "it is " + brief(distance()) + " m from the goal, and has not come within 2");
    }

    protected string setting() const override {
        string words = "The goal is at " + describe(other.position);
        for (int i = 0; i < obstacles.length(); i++) {
            words += "\nObstacle " + i + ": " + describe(obstacles[i].center) + ", radius " +
                     brief(obstacles[i].radius);
        }
        return words;
    }

    protected void drawScene(int tick) const override {
        for (int i = 0; i < obstacles.length(); i++) {
            draw::circle(obstacles[i].center, obstacles[i].radius, draw::mist, draw::slate);
            draw::label(obstacles[i].center, "" + i, draw::slate);
        }
        figures::target(other.position, 2, draw::green);
    }
}

void checkFollowing(int size, bool joinsMidway) {
    for (int i = 0; i < size; i++) Following(joinsMidway).run();
}

// In turn, the obstacle is squarely in the way, only just in the way, and exactly dead ahead.
void checkOneObstacle(int size) {
    for (int i = 0; i < size; i++) {
        const bool isDeadAhead = i % 3 == 2;
        Avoiding trial(isDeadAhead ? Vec2(1, 0) : random::direction(), random::uniform(20, 24));
        const double radius = random::uniform(1, 2);
        const double aside = i % 3 == 0 ? random::uniform(0.2, radius) : radius + random::uniform(0.1, 0.3);
        trial.tryToAdd(random::uniform(8, 12), isDeadAhead ? 0.0 : randomSign() * aside, radius);
        trial.run();
    }
}

// Two obstacles lie across the straight way, with others round about.
void checkManyObstacles(int size) {
    for (int i = 0; i < size; i++) {
        Avoiding trial(random::direction(), 36);
        for (int along = 10; along <= 24; along += 14) {
            trial.tryToAdd(along + random::uniform(-2, 2), random::uniform(-1, 1), random::uniform(1, 2));
        }
        for (int tries = 0; tries < 14; tries++) {
            trial.tryToAdd(random::uniform(5, 31), random::uniform(-9, 9), random::uniform(1, 2));
        }
        trial.run();
    }
}
