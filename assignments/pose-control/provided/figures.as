// Pictures of robots, goals and angles, for the tests' replays and the demo.

#include "robot.as"

namespace figures {

// Corners are given in axle lengths, with +x ahead.
void part(const Pose&in pose, double axle, array<Vec2> corners, const draw::Color&in fill) {
    for (int i = 0; i < corners.length(); i++) corners[i] = pose.position + corners[i].rotated(pose.heading) * axle;
    draw::polygon(corners, fill);
}

void robot(const Pose&in pose, double axle, const draw::Color&in color) {
    for (int side = -1; side <= 1; side += 2) {
        const double inner = 0.4 * side;
        const double outer = 0.62 * side;
        part(pose, axle, {Vec2(-0.3, inner), Vec2(0.3, inner), Vec2(0.3, outer), Vec2(-0.3, outer)}, draw::ink);
    }
    part(pose, axle, {Vec2(-0.5, -0.42), Vec2(0.35, -0.42), Vec2(0.75, 0), Vec2(0.35, 0.42), Vec2(-0.5, 0.42)}, color);
    part(pose, axle, {Vec2(0.05, -0.2), Vec2(0.45, 0), Vec2(0.05, 0.2)}, draw::white);
}

void goal(const Pose&in pose, double axle) {
    draw::circle(pose.position, 0.9 * axle, draw::green.faded(0.15), draw::green, 3);
    draw::arrow(pose.position, pose.position + polar(2 * axle, pose.heading), draw::green, 4);
}

// A labelled arc. One of more than a whole turn is cut short, since it may be any number that a script returned.
void turn(const Vec2&in center, double radius, double from, double angle, const draw::Color&in color,
          const string&in name) {
    const int pieces = 24;
    const double sweep = clamp(angle, -2 * PI, 2 * PI);
    array<Vec2> arc;
    for (int i = 0; i <= pieces; i++) arc.insertLast(center + polar(radius, from + sweep * i / pieces));
    draw::path(arc, color, 4);
    draw::circle(arc.last(), radius / 16, color);
    draw::label(center + polar(1.3 * radius, from + sweep / 2), name, color, 22);
}

// The line of sight from the robot to the goal, with the error marked on it.
void error(const Pose&in robot, const Vec2&in goal, const Polar&in error, double radius) {
    const double bearing = (goal - robot.position).angle();
    draw::dashes(robot.position, goal + polar(1.2 * radius, bearing), draw::slate);
    draw::line(robot.position, robot.position + polar(1.2 * radius, robot.heading), draw::slate);
    draw::label(lerp(robot.position, goal, 0.6), "ρ", draw::ink, 22, 16);
    turn(robot.position, radius, robot.heading, error.alpha, draw::orange, "α");
    turn(goal, radius, bearing, error.beta, draw::purple, "β");
}

}
