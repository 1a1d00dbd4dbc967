// The course that all three robots run: a post to go round, and then a cup that opens towards them.

const Vec2 courseSize(12, 16); // Metres.
const Vec2 startingPoint(4.2, 1);
const double robotRadius = 0.35;

class Obstacle {
    Vec2 position;
    private array<Vec2> shape; // About its position.

    Obstacle(const Vec2&in position, const array<Vec2>&in shape) {
        this.position = position;
        this.shape = shape;
    }

    array<Vec2>@ outline() const {
        array<Vec2> corners = shape;
        for (int i = 0; i < corners.length(); i++) corners[i] = corners[i] + position;
        return corners;
    }
}

Vec2 insideCourse(const Vec2&in point) {
    const double margin = 1;
    return Vec2(clamp(point.x, margin, courseSize.x - margin), clamp(point.y, margin, courseSize.y - margin));
}

class Course {
    Vec2 goal(6, 14.4);
    array<Obstacle@> obstacles;
    geo::Walls@ walls;
    geo::Walls@ limits; // Of where a robot's centre can go.

    Course() {
        const array<Vec2> cup = {Vec2(-3, -2), Vec2(-2.5, -2), Vec2(-2.5, 1.5), Vec2(2.5, 1.5),
                                 Vec2(2.5, -2), Vec2(3, -2),    Vec2(3, 2),      Vec2(-3, 2)};
        obstacles.insertLast(Obstacle(Vec2(6, 9.6), cup));
        obstacles.insertLast(Obstacle(Vec2(4.2, 4.2), geo::disc(Vec2(), 0.7, 20)));
        obstacles.insertLast(Obstacle(Vec2(9.2, 3), geo::disc(Vec2(), 0.9, 20)));
        rebuild();
    }

    // Call it after moving an obstacle.
    void rebuild() {
        array<array<Vec2>> outlines;
        for (int i = 0; i < obstacles.length(); i++) outlines.insertLast(obstacles[i].outline());
        @walls = geo::Walls(outlines, Vec2(), courseSize);
        @limits = geo::Walls(outlines, Vec2(), courseSize, robotRadius);
    }
}
