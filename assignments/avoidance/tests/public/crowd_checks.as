// Checks for task 8.

#include "limit_checks.as"
#include "program.as"
#include "provided/scenes.as"

import Vec2 chooseByORCA(const Agent&in self, const array<Agent>&in neighbors, const array<Wall>&in walls,
                         const Vec2&in preferred, double horizon, double step) from "submission";

const double crowdHorizon = 3;      // Seconds.
const double crowdStep = 0.1;       // Seconds.
const double timeLimit = 40;        // Seconds.
const double deepestOverlap = 0.05; // Metres.
const double leanTolerance = 0.15;  // m/s by which a decision may miss the nearest velocity, as by leaning to one side.

// One call of chooseByORCA.
class Decision {
    Agent self;
    array<Agent>@ neighbors = array<Agent>();
    array<Wall>@ walls = array<Wall>();
    Vec2 preferred;
    double horizon = crowdHorizon;
    double step = crowdStep;
    Vec2 answer;
    Fault fault;
    private Program program;

    void ask() {
        answer = chooseByORCA(self, neighbors, walls, preferred, horizon, step);
        fault.unlessPossible(answer, self.maxSpeed);
    }

    Program@ limits() {
        program.firm = oracle::wallLimits(self, walls, wallHorizon);
        program.soft = oracle::agentLimits(self, neighbors, horizon, step);
        program.preferred = preferred;
        program.maxSpeed = self.maxSpeed;
        return program;
    }

    // False where rounding could change a half-plane, or whether any velocity is allowed.
    bool isFair() {
        for (int i = 0; i < neighbors.length(); i++) {
            const double gap = neighbors[i].position.distanceTo(self.position) - self.radius - neighbors[i].radius;
            if (abs(gap) < formulaTolerance || !isClearCut(self, neighbors[i], horizon, step)) return false;
        }
        return limits().isClearCut(bestTolerance);
    }

    void judge() {
        if (!isFair()) return;
        if (program.isFeasible(0)) program.judgeNearest(fault, answer, leanTolerance);
        else program.judgeLeastForbidden(fault, answer);
    }

    void fail(const string&in context) {
        string lines = roll(self, neighbors);
        for (int i = 0; i < walls.length(); i++) lines += "\nwall   " + describe(walls[i]);
        test::picture(lines + "\nhorizon " + horizon + " s, step " + step + " s");
        if (draw::isWatched()) {
            drawGround(self, neighbors, walls);
            limits().draw(1, answer);
        }
        test::fail(fault.diagnosis, context + "preferring " + describe(preferred) + ", chooseByORCA gives " +
                                        describe(answer) + "; " + fault.message);
    }
}

// In every other case no velocity is allowed.
void checkDecisions(int count) {
    for (int done = 0; done < count;) {
        Decision decision;
        decision.self = randomAgent();
        decision.preferred = randomVelocity(decision.self.maxSpeed);
        decision.horizon = randomHorizon();
        decision.step = randomStep();
        for (int i = random::between(1, 5); i > 0; i--) {
            decision.neighbors.insertLast(randomNeighbor(decision.self, -0.2, 2));
        }
        for (int i = random::below(3); i > 0; i--) {
            decision.walls.insertLast(randomWall(decision.self, random::uniform(0.05, 1), random::chance(0.5)));
        }
        const Program@ program = decision.limits();
        if (!decision.isFair() || !program.isClearCut(0.05) || program.isFeasible(0) != (done % 2 == 0)) continue;
        decision.ask();
        decision.judge();
        if (decision.fault.exists()) decision.fail("");
        done++;
    }
}

// Plays the run, whose decisions are in order of time and then of agent, with one agent picked out.
void replay(const Walk@ walk, const array<Decision@>&in decisions, int culprit) {
    const int count = walk.agents.length();
    double extent = 0;
    for (int i = 0; i < count; i++) extent = max(extent, walk.goals[i].length() + 1.5);
    for (int first = 0; first + count <= decisions.length(); first += count) {
        beginPane(0, text::fixed(first / count * crowdStep, 1) + " s; the wrong decision follows", Vec2(), extent);
        figures::room(walk);
        for (int i = 0; i < count; i++) {
            const draw::Color color = i == culprit ? draw::sky : draw::orange;
            draw::circle(walk.goals[i], arrivalRadius, draw::none, color, 1);
            figures::agent(decisions[first + i].self, color);
        }
        test::frame(crowdStep / 2);
    }
}

// Even perfect ORCA can be squeezed or held up. So a bad outcome fails only if a decision before it was wrong.
void blame(const Walk@ walk, const array<Decision@>&in decisions, const string&in outcome) {
    const int count = walk.agents.length();
    for (int i = 0; i < decisions.length(); i++) {
        Decision@ decision = decisions[i];
        decision.judge();
        if (!decision.fault.exists()) continue;
        if (draw::isWatched()) replay(walk, decisions, i % count);
        decision.fail(outcome + ". The first wrong decision was at " + text::fixed(i / count * crowdStep, 1) + " s: ");
    }
}

void checkWalk(Walk@ walk) {
    const int count = walk.agents.length();
    array<Decision@> decisions;
    double overlap = 0;
    while (!walk.isOver() && walk.time < timeLimit && overlap <= deepestOverlap) {
        for (int i = 0; i < count; i++) {
            Decision decision;
            decision.self = walk.agents[i];
            @decision.neighbors = walk.neighborsOf(i);
            @decision.walls = walk.walls;
            decision.preferred = walk.preferredBy(i);
            decision.ask();
            if (decision.fault.exists()) decision.fail("at " + text::fixed(walk.time, 1) + " s, ");
            decisions.insertLast(decision);
        }
        for (int i = 0; i < count; i++) walk.agents[i].velocity = decisions[decisions.length() - count + i].answer;
        walk.advance(crowdStep);
        overlap = walk.worstOverlap();
    }
    const string when = "after " + text::fixed(walk.time, 1) + " s, ";
    if (overlap > deepestOverlap) {
        blame(walk, decisions, when + "an agent is " + number(overlap) + " m inside another or a wall");
    } else if (!walk.isOver()) {
        blame(walk, decisions, when + "only " + walk.arrivals() + " of " + count + " agents have arrived");
    }
}

double randomRadius() {
    return random::uniform(0.25, 0.4);
}
