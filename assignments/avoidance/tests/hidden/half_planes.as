#include "../public/limit_checks.as"

[test name = "Leaves by any arc", task = "4. ORCA's half-plane", points = 3]
void anyArc() {
    checkAgentLimits(50, onArc);
}

[test name = "Leaves by any leg", task = "4. ORCA's half-plane", points = 5]
void anyLeg() {
    checkAgentLimits(50, onLeg);
    checkHeadOn(Vec2(0, -1), random::uniform(2, 4), random::uniform(1, 2));
}

[test name = "Parts any agents that overlap", task = "4. ORCA's half-plane", points = 3]
void anyParting() {
    checkAgentLimits(50, overlapping);
}

[test name = "Keeps off any wall", task = "5. Walls", points = 3]
void anyWall() {
    checkWallLimits(40, 0.02, 3);
    checkWallLimits(10, -0.2, -0.02);
}
