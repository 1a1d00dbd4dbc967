// The agents. None of them searches: each reads the arrow under its feet.

#include "ground.as"

const double agentRadius = 0.2;
const double agentSpeed = 4; // On grass, in m/s.
const double goalRadius = 1.3;

class Herd {
    crowd::Crowd@ discs = crowd::Crowd(crowd::orca);
    array<Vec2> homes; // Where each sets out.
    int arrived;
    int walking; // Those that have a way to a goal.
    int ticksInMud; // Summed over the agents, as is the next.
    int ticksInWalls;

    // They stand in ranks along the left edge, a little out of line.
    Herd(int size) {
        const int rank = 40;
        const double spacing = double(rows) / rank;
        for (int i = 0; i < size; i++) {
            homes.insertLast(Vec2(0.5 + i / rank, 0.5 + i % rank) * spacing + random::direction() * 0.1);
        }
        discs.range = 1.5;
        discs.maxNeighbors = 6;
        discs.horizon = 0.25;
        discs.wallHorizon = 0.1;
    }

    void setOut(const Ground@ ground) {
        const array<int>@ stranded = discs.agents();
        for (int i = 0; i < stranded.length(); i++) discs.remove(stranded[i]);
        for (int i = 0; i < homes.length(); i++) discs.add(homes[i], agentRadius, agentSpeed);
        arrived = 0;
        noticeWalls(ground);
    }

    // One that has been painted over steps out.
    void noticeWalls(const Ground@ ground) {
        discs.setWalls(ground.walls);
        const array<int>@ agents = discs.agents();
        for (int i = 0; i < agents.length() && !ground.isAllWall(); i++) {
            const Vec2 place = discs.positionOf(agents[i]);
            if (ground.surfaceAt(place) != wall) continue;
            discs.place(agents[i], ground.tiling.nearestOpen(place) + random::direction() * 0.25);
        }
    }

    void step(const Ground@ ground, const nav::FlowField@ field) {
        const array<int>@ agents = discs.agents();
        walking = 0;
        for (int i = 0; i < agents.length(); i++) {
            const Vec2 place = discs.positionOf(agents[i]);
            const double costToGo = field.costAt(place);
            if (costToGo <= goalRadius * ground.costAt(place) && isFinite(costToGo)) {
                discs.remove(agents[i]);
                arrived++;
                continue;
            }
            if (isFinite(costToGo)) walking++;
            if (ground.surfaceAt(place) == mud) ticksInMud++;
            if (ground.surfaceAt(place) == wall) ticksInWalls++;
            else discs.setMaxSpeed(agents[i], agentSpeed / ground.costAt(place));
            discs.follow(agents[i], field);
        }
        discs.step(sim::tickSeconds);
    }
}
