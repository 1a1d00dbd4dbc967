// Pictures of crowds and of velocity space, for the tests' replays and the demo. Velocity space is drawn as a disc
// round the origin, whose radius is `view`.

#include "walk.as"

namespace figures {

void agent(const Agent&in agent, const draw::Color&in color) {
    draw::circle(agent.position, agent.radius, draw::white.mixed(color, 0.55), color, 2);
}

void walls(const array<Wall>&in walls) {
    for (int i = 0; i < walls.length(); i++) draw::line(walls[i].from, walls[i].to, draw::slate, 3);
}

void room(const Walk@ walk) {
    for (int i = 0; i < walk.pillars.length(); i++) draw::polygon(walk.pillars[i], draw::gray);
    walls(walk.walls);
}

void velocitySpace(double view) {
    draw::circle(Vec2(), view, draw::white, draw::gray, 2);
    draw::line(Vec2(-view, 0), Vec2(view, 0), draw::mist, 1);
    draw::line(Vec2(0, -view), Vec2(0, view), draw::mist, 1);
}

// Any number may come from a script, so a long arrow is cut short.
void velocity(const Vec2&in velocity, double view, const draw::Color&in color, double width = 3) {
    if (!isFinite(velocity.length())) return;
    draw::arrow(Vec2(), velocity.limited(1.15 * view), color, width);
}

// Shades the velocities that a half-plane forbids.
void forbidden(const crowd::HalfPlane&in limit, double view, const draw::Color&in color) {
    const double depth = limit.point.dot(limit.normal) / view;
    if (!isFinite(depth) || depth < -0.999) return;
    const int pieces = 32;
    const double sweep = acos(-min(depth, 0.9999));
    array<Vec2> rim;
    for (int i = 0; i <= pieces; i++) {
        rim.insertLast(polar(view, (-limit.normal).angle() + sweep * (2.0 * i / pieces - 1)));
    }
    draw::polygon(rim, color.faded(0.18));
    draw::line(rim[0], rim.last(), color, 2);
}

// Shades a velocity obstacle, or a reciprocal one, by following rays from its apex, which must be in view.
void cone(const Agent&in self, const Agent&in other, bool isReciprocal, double horizon, double view,
          const draw::Color&in color) {
    const Vec2 offset = other.position - self.position;
    const double reach = self.radius + other.radius;
    const Vec2 apex = isReciprocal ? lerp(self.velocity, other.velocity, 0.5) : other.velocity;
    const double halfAngle = 0.9999 * asin(reach / max(reach, offset.length()));
    const int rays = 32;
    array<Vec2> outline;
    for (int i = 0; i <= rays; i++) {
        const Vec2 way = polar(1, offset.angle() + halfAngle * cos(PI * i / rays));
        const double enters = crowd::timeToCollision(offset, way, reach) / horizon / (isReciprocal ? 2 : 1);
        const double leaves = 3 * view - crowd::timeToCollision(apex + way * 3 * view, way, view);
        if (enters >= leaves) continue;
        if (enters > 0 || outline.isEmpty()) outline.insertAt(0, apex + way * enters);
        outline.insertLast(apex + way * leaves);
    }
    if (outline.length() > 2) draw::polygon(outline, color.faded(0.2), color, 1.5);
}

}
