// The engine's answers, in this assignment's terms. The tests and the demo may ask for them; a submission may not.

#include "agents.as"

namespace oracle {

crowd::HalfPlane agentLimit(const Agent&in self, const Agent&in other, double horizon, double step,
                            double share = 0.5) {
    return crowd::orcaLimit(self.velocity, other.position - self.position, self.velocity - other.velocity,
                            self.radius + other.radius, horizon, step, share);
}

array<crowd::HalfPlane>@ agentLimits(const Agent&in self, const array<Agent>&in neighbors, double horizon,
                                     double step) {
    array<crowd::HalfPlane> limits;
    for (int i = 0; i < neighbors.length(); i++) limits.insertLast(agentLimit(self, neighbors[i], horizon, step));
    return limits;
}

array<crowd::HalfPlane>@ wallLimits(const Agent&in self, const array<Wall>&in walls, double horizon) {
    array<crowd::HalfPlane> limits;
    for (int i = 0; i < walls.length(); i++) {
        limits.insertLast(crowd::wallLimit(walls[i].nearestTo(self.position) - self.position, self.radius, horizon));
    }
    return limits;
}

}
