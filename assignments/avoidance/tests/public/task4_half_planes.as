#include "limit_checks.as"

[test name = "Leaves by the arc", task = "4. ORCA's half-plane", points = 2]
void arcs() {
    checkAgentLimits(10, onArc);
}

[test name = "Leaves by a leg", task = "4. ORCA's half-plane", points = 3]
void legs() {
    checkAgentLimits(10, onLeg);
}

[test name = "Parts agents that overlap", task = "4. ORCA's half-plane", points = 2]
void parting() {
    checkAgentLimits(10, overlapping);
}

[test name = "Agrees on a side when head on", task = "4. ORCA's half-plane", points = 2]
void headOn() {
    checkHeadOn(Vec2(1, 0), 4, 1);
    checkHeadOn(Vec2(0, 1), 3, 1.5);
}
