// Checks for tasks 4 and 5.

#include "common.as"

import crowd::HalfPlane agentLimit(const Agent&in self, const Agent&in other, double horizon, double step)
    from "submission";
import crowd::HalfPlane wallLimit(const Agent&in self, const Wall&in wall, double horizon) from "submission";

// Which part of the obstacle's edge is nearest to the closing velocity.
enum Edge { onArc, onLeg, overlapping }

bool isSameLimit(const crowd::HalfPlane&in answer, const crowd::HalfPlane&in expected) {
    return answer.normal.distanceTo(expected.normal) <= formulaTolerance &&
           abs(breach(expected, answer.point)) <= formulaTolerance;
}

// The faults that any half-plane can have.
void judgeForm(Fault@ fault, const crowd::HalfPlane&in answer, const crowd::HalfPlane&in expected) {
    fault.unless(isFinite(answer.point.length()) && isFinite(answer.normal.length()), "not-a-number", "");
    fault.unless(abs(answer.normal.length() - 1) <= formulaTolerance, "not-unit", "");
    fault.unless(answer.normal.distanceTo(-expected.normal) > formulaTolerance, "flipped-normal", "");
}

void failLimit(const Fault@ fault, const crowd::HalfPlane&in answer, const crowd::HalfPlane&in expected, double view) {
    if (draw::isWatched()) {
        draw::legend("What you forbid", draw::red);
        draw::legend("What should be forbidden", draw::blue);
        figures::forbidden(expected, view, draw::blue);
        if (fault.diagnosis != "not-a-number" && fault.diagnosis != "not-unit") {
            figures::forbidden(answer, view, draw::red);
        }
    }
    test::fail(fault.diagnosis, "the half-plane has " + describe(answer) + ", and should have " + describe(expected) +
                                    ", or another point on that line" + fault.message);
}

Edge nearestEdge(const Agent&in self, const Agent&in other, const Vec2&in normal) {
    const Vec2 offset = other.position - self.position;
    const double reach = self.radius + other.radius;
    if (offset.length() < reach) return overlapping;
    return abs(normal.dot(offset) + reach) < 1e-9 ? onLeg : onArc;
}

// The engine's half-plane if `self` had a slightly different velocity.
crowd::HalfPlane nudgedLimit(Agent self, const Agent&in other, double horizon, double step, const Vec2&in nudge) {
    self.velocity += nudge;
    return oracle::agentLimit(self, other, horizon, step);
}

// False near a tie between two parts of the edge.
bool isClearCut(const Agent&in self, const Agent&in other, double horizon, double step) {
    const Vec2 nudge = (other.position - self.position).perpendicular().normalized() * 0.02;
    const Vec2 left = nudgedLimit(self, other, horizon, step, nudge).normal;
    return left.distanceTo(nudgedLimit(self, other, horizon, step, -nudge).normal) < 0.3;
}

crowd::HalfPlane askAgentLimit(const Agent&in self, const Agent&in other, double horizon, double step) {
    test::picture(roll(self, {other}) + "\nhorizon " + horizon + " s, step " + step + " s");
    return agentLimit(self, other, horizon, step);
}

void judgeAgentLimit(const Agent&in self, const Agent&in other, double horizon, const crowd::HalfPlane&in answer,
                     const crowd::HalfPlane&in expected) {
    const array<string> causes = {"wrong-arc", "wrong-leg", "wrong-overlap"};
    const array<string> places = {"the arc is nearest", "a leg is nearest", "the two overlap"};
    const Edge edge = nearestEdge(self, other, expected.normal);
    const string where = "; here " + places[edge];
    Fault fault;
    judgeForm(fault, answer, expected);
    if (!fault.exists() && isSameLimit(answer, expected)) return;
    const Vec2 halfChange = expected.point - self.velocity;
    fault.unless(!isSameLimit(answer, crowd::HalfPlane(expected.point + halfChange, expected.normal)), "not-half", "");
    fault.unless(!isSameLimit(answer, crowd::HalfPlane(expected.point - other.velocity, expected.normal)),
                 "relative-point", "");
    fault.unless(false, causes[edge], where);
    const double view = max(self.maxSpeed, 1.2 * expected.point.length());
    if (draw::isWatched()) {
        drawGround(self, {other});
        beginVelocityPane(1, view);
        draw::legend("The other, and its VO", draw::orange);
        if (edge != overlapping) figures::cone(self, other, false, horizon, view, draw::orange);
        figures::velocity(self.velocity, view, draw::sky);
    }
    failLimit(fault, answer, expected, view);
}

// In every other case the two are not on course to collide, and the half-plane only keeps it so.
void checkAgentLimits(int count, Edge edge) {
    for (int done = 0; done < count;) {
        const Agent@ self = randomAgent();
        const Agent@ other = edge == overlapping ? randomNeighbor(self, -0.3, -0.02) : randomNeighbor(self, 0.1, 4);
        const double horizon = randomHorizon();
        const double step = randomStep();
        const crowd::HalfPlane expected = oracle::agentLimit(self, other, horizon, step);
        if (breach(expected, self.velocity) * (done % 2 == 0 ? 1 : -1) < 0.02) continue;
        if (nearestEdge(self, other, expected.normal) != edge || !isClearCut(self, other, horizon, step)) continue;
        judgeAgentLimit(self, other, horizon, askAgentLimit(self, other, horizon, step), expected);
        done++;
    }
}

// Both legs are equally near, so either is right. Returns the normal.
Vec2 checkEitherLeg(const Agent&in self, const Agent&in other) {
    const double horizon = 4;
    const double step = 0.1;
    const crowd::HalfPlane answer = askAgentLimit(self, other, horizon, step);
    const Vec2 across = (other.position - self.position).perpendicular().normalized();
    const bool isLeft = answer.normal.isFinite() && answer.normal.dot(across) > 0;
    judgeAgentLimit(self, other, horizon, answer,
                    nudgedLimit(self, other, horizon, step, across * (isLeft ? 1e-9 : -1e-9)));
    return answer.normal;
}

// `way` is along an axis, so that the tie is exact.
void checkHeadOn(const Vec2&in way, double distance, double speed) {
    const Agent first(Vec2(), way * speed, 0.5, 2);
    const Agent second(way * distance, way * -speed, 0.5, 2);
    const Vec2 normal = checkEitherLeg(first, second);
    const Vec2 otherNormal = checkEitherLeg(second, first);
    if (normal.distanceTo(-otherNormal) <= 2 * formulaTolerance) return;
    if (draw::isWatched()) {
        drawGround(first, {second});
        draw::legend("The way that each dodges", draw::red);
        draw::arrow(first.position, first.position + normal * 2, draw::red, 3);
        draw::arrow(second.position, second.position + otherNormal * 2, draw::red, 3);
    }
    test::fail("same-side", "head on, one agent's normal is " + describe(normal) + " and the other's is " +
                                describe(otherNormal) + "; they should be opposite");
}

// Its nearest point is that far from the agent's rim, and is one of its ends or else well between them.
Wall@ randomWall(const Agent&in self, double gap, bool isAtEnd) {
    const Vec2 way = random::direction();
    const Vec2 nearest = self.position + way * (self.radius + gap);
    const Vec2 along = way.rotated(isAtEnd ? random::uniform(-1.3, 1.3) : PI / 2);
    const Vec2 from = isAtEnd ? nearest : nearest - along * random::uniform(0.5, 3);
    const Vec2 to = nearest + along * random::uniform(0.5, 3);
    return random::chance(0.5) ? Wall(from, to) : Wall(to, from);
}

void checkWallLimits(int count, double leastGap, double mostGap) {
    for (int i = 0; i < count; i++) {
        const Agent@ self = randomAgent();
        const double gap = random::uniform(leastGap, mostGap);
        const Wall@ wall = randomWall(self, gap, i % 2 == 1);
        const double horizon = randomHorizon() / 2;
        test::picture("self  " + describe(self) + "\nwall  " + describe(wall) + "\nhorizon " + horizon + " s");
        const crowd::HalfPlane answer = wallLimit(self, wall, horizon);
        const crowd::HalfPlane expected = oracle::wallLimits(self, {wall}, horizon)[0];
        Fault fault;
        judgeForm(fault, answer, expected);
        fault.unless(isSameLimit(answer, expected), gap < 0 ? "wrong-wall-overlap" : "wrong-wall",
                     "; the gap between rim and wall is " + number(gap) + " m");
        if (!fault.exists()) continue;
        if (draw::isWatched()) {
            drawGround(self, array<Agent>(), {wall});
            beginVelocityPane(1, self.maxSpeed);
        }
        failLimit(fault, answer, expected, self.maxSpeed);
    }
}
