// A crowd on its way: what each agent sees and wants, and how it moves. The tests and the demo choose the velocities.
// An agent that reaches its goal leaves the scene, so that it cannot shut another out.

#include "agents.as"

const double sightRange = 6;      // Metres between centres.
const double walkingPace = 1.2;   // m/s; below the top speed, so that an agent can hurry out of the way.
const double topSpeed = 1.5;      // m/s
const double arrivalRadius = 0.3; // Metres.

class Walk {
    array<Agent> agents;
    array<Vec2> goals;
    array<array<Vec2>> trails;
    array<Wall> walls;
    geo::Walls@ room; // The same walls; null in the open.
    array<array<Vec2>> pillars;
    double time;
    array<bool> hasArrived;
    private array<double> impatience; // From 0, at full pace, to 1, after some seconds at a standstill.

    void add(const Vec2&in start, const Vec2&in goal, double radius) {
        agents.insertLast(Agent(start, (goal - start).limited(walkingPace), radius, topSpeed));
        goals.insertLast(goal);
        trails.insertLast(array<Vec2>(1, start));
        hasArrived.insertLast(false);
        impatience.insertLast(0);
    }

    // In a room that is centred on the origin.
    void enclose(const Vec2&in corner, const array<array<Vec2>>&in polygons) {
        pillars = polygons;
        @room = geo::Walls(pillars, -corner, corner);
        const array<Vec2>@ ends = room.ends();
        for (int i = 0; i < ends.length(); i += 2) walls.insertLast(Wall(ends[i], ends[i + 1]));
    }

    array<Agent>@ neighborsOf(int agent) const {
        array<Agent> seen;
        for (int i = 0; i < agents.length(); i++) {
            if (canMeet(agent, i) && agents[i].position.distanceTo(agents[agent].position) < sightRange) {
                seen.insertLast(agents[i]);
            }
        }
        return seen;
    }

    // Agents that all press straight on can lock for ever, so one that is held up turns more and more to its right.
    Vec2 preferredBy(int agent) const {
        const double widestTurn = 1.4; // Under a quarter turn, so that it never wants to go back.
        return straightToGoal(agent).rotated(-widestTurn * impatience[agent]);
    }

    // All move at once.
    void advance(double seconds) {
        const double patience = 2; // Seconds.
        for (int i = 0; i < agents.length(); i++) {
            if (hasArrived[i]) continue;
            const double shortfall = 1 - agents[i].velocity.dot(straightToGoal(i)) / (walkingPace * walkingPace);
            const bool isNearGoal = straightToGoal(i).length() < 0.99 * walkingPace;
            impatience[i] = lerp(impatience[i], isNearGoal ? 0.0 : clamp(shortfall, 0.0, 1.0), seconds / patience);
            agents[i].position += agents[i].velocity * seconds;
            trails[i].insertLast(agents[i].position);
            if (agents[i].position.distanceTo(goals[i]) < arrivalRadius) hasArrived[i] = true;
        }
        time += seconds;
    }

    int arrivals() const {
        int count = 0;
        for (int i = 0; i < agents.length(); i++) count += hasArrived[i] ? 1 : 0;
        return count;
    }

    bool isOver() const { return arrivals() == agents.length(); }

    // How far a point is from the nearest wall; negative beyond it.
    double roomAt(const Vec2&in point) const {
        if (room is null) return INF;
        return room.nearest(point).distanceTo(point) * (room.isOpen(point) ? 1 : -1);
    }

    // How deep an agent is in another, or in a wall.
    double overlapOf(int agent) const {
        const Agent@ self = agents[agent];
        double deepest = max(0.0, self.radius - roomAt(self.position));
        for (int i = 0; i < agents.length(); i++) {
            if (!canMeet(agent, i)) continue;
            deepest = max(deepest, self.radius + agents[i].radius - self.position.distanceTo(agents[i].position));
        }
        return deepest;
    }

    double worstOverlap() const {
        double deepest = 0;
        for (int i = 0; i < agents.length(); i++) deepest = max(deepest, overlapOf(i));
        return deepest;
    }

    private bool canMeet(int one, int other) const { return one != other && !hasArrived[one] && !hasArrived[other]; }

    private Vec2 straightToGoal(int agent) const {
        const double brakingTime = 0.5; // Seconds.
        return ((goals[agent] - agents[agent].position) / brakingTime).limited(walkingPace);
    }
}
