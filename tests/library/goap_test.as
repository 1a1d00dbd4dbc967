#include "common/ai/goap.as"
#include "planning_problems.as"

goap::Planner@ planHanoi(int discs, int maxStates) {
    const planning::Domain@ domain = hanoi(discs);
    return goap::Planner(domain, domain.stateOf(towerOn(0, discs)), domain.factsOf(towerOn(2, discs)), maxStates);
}

void checkHanoi() {
    for (int discs = 1; discs <= 7; discs++) {
        const goap::Planner@ planner = planHanoi(discs, 3 ** discs);
        expectNear(planner.plan.steps.length(), 2 ** discs - 1, 0, "the number of moves");
        expect(planner.isComplete && planner.states.length() == 3 ** discs, "there are 3^n states, and they just fit");
    }
}

// A fact is true once that one has crossed.
void checkWolfGoatAndCabbage() {
    const array<string> everyone = {"farmer", "wolf", "goat", "cabbage"};
    planning::Domain river(everyone);
    for (int way = 0; way < 2; way++) {
        const string here = way == 0 ? "!" : "";
        const string there = way == 0 ? "" : "!";
        const string farmer = here + "farmer";
        river.addAction(there + "goat", 1, {farmer, here + "goat"}, {there + "farmer", there + "goat"});
        // He may leave the goat with neither of the others.
        river.addAction(there + "from goat", 1, {farmer, there + "wolf", there + "cabbage"}, {there + "farmer"});
        river.addAction(there + "to goat", 1, {farmer, there + "goat"}, {there + "farmer"});
        for (int i = 1; i <= 3; i += 2) {
            const string load = everyone[i];
            const array<string> effects = {there + "farmer", there + load};
            river.addAction(there + load + " to goat", 1, {farmer, here + load, there + "goat"}, effects);
            river.addAction(there + load + " from goat", 1, {farmer, here + load, there + everyone[4 - i]}, effects);
        }
    }
    expectNear(goap::Planner(river, 0, river.factsOf(everyone)).plan.cost(), 7, 0, "the farmer's crossings");
}

bool isSafe(int missionaries, int cannibals, int pairs) {
    if (min(missionaries, cannibals) < 0 || max(missionaries, cannibals) > pairs) return false;
    return missionaries == 0 || missionaries == pairs || missionaries == cannibals;
}

// The facts count who is on the first bank. The boat holds two.
goap::Planner@ planMissionaries(int pairs) {
    array<string> facts = {"boat"};
    for (int i = 0; i <= pairs; i++) {
        facts.insertLast("m" + i);
        facts.insertLast("c" + i);
    }
    planning::Domain river(facts);
    const array<Cell> loads = {Cell(1, 0), Cell(2, 0), Cell(0, 1), Cell(0, 2), Cell(1, 1)};
    for (int i = 0; i < (pairs + 1) ** 2; i++) {
        const Cell more(i / (pairs + 1), i % (pairs + 1));
        for (int j = 0; j < loads.length(); j++) {
            const Cell fewer(more.x - loads[j].x, more.y - loads[j].y);
            if (!isSafe(more.x, more.y, pairs) || !isSafe(fewer.x, fewer.y, pairs)) continue;
            addCrossing(river, more, fewer, "boat", "!boat");
            addCrossing(river, fewer, more, "!boat", "boat");
        }
    }
    return goap::Planner(river, river.stateOf({"boat", "m" + pairs, "c" + pairs}), river.factsOf({"m0", "c0"}));
}

void addCrossing(planning::Domain@ river, Cell from, Cell to, const string&in boatWas, const string&in boatIs) {
    array<string> effects = {boatIs, "m" + to.x, "c" + to.y};
    if (from.x != to.x) effects.insertLast("!m" + from.x);
    if (from.y != to.y) effects.insertLast("!c" + from.y);
    river.addAction(from + " to " + to, 1, {boatWas, "m" + from.x, "c" + from.y}, effects);
}

// Tries every action in every world until no cost falls.
double cheapestByBruteForce(const RandomProblem@ problem, const array<string>&in goal) {
    Dictionary<string, double> costs;
    costs[worldAfter(problem.start, "")] = 0;
    double cheapest = INF;
    for (bool hasFallen = true; hasFallen;) {
        hasFallen = false;
        const array<string>@ worlds = costs.keys();
        for (int i = 0; i < worlds.length(); i++) {
            if (claimsHold(goal, worlds[i])) cheapest = min(cheapest, costs[worlds[i]]);
            for (int action = 0; action < problem.costs.length(); action++) {
                if (!claimsHold(problem.needs[action], worlds[i])) continue;
                const string next = worldAfter(problem.effects[action], worlds[i]);
                const double cost = costs[worlds[i]] + problem.costs[action];
                if (cost >= costs.get(next, INF)) continue;
                costs[next] = cost;
                hasFallen = true;
            }
        }
    }
    return cheapest;
}

void checkRandomProblems() {
    int impossibleCount;
    int longCount;
    for (int i = 0; i < 200; i++) {
        RandomProblem problem(10);
        const array<string> claims = randomClaims(0.7);
        const planning::Facts@ goal = problem.domain.factsOf(claims);
        const planning::State start = problem.domain.stateOf(problem.start);
        goap::Planner planner(problem.domain, start, goal);
        const double cheapest = cheapestByBruteForce(problem, claims);
        if (cheapest == INF) {
            expect(planner.outcome == planning::impossible && planner.plan is null, "problem " + i + " has no plan");
            impossibleCount++;
            continue;
        }
        expect(planner.outcome == planning::found && planner.plan.stillHolds(start, goal), "plan " + i + " works");
        expectNear(planner.plan.cost(), cheapest, 0, "the cost of plan " + i);
        if (planner.plan.steps.length() >= 3) longCount++;
    }
    expect(impossibleCount >= 10 && longCount >= 10, "the problems include impossible ones and long ones");
}

void checkTheBound() {
    const goap::Planner@ cutShort = planHanoi(5, 20);
    expect(cutShort.outcome == planning::gaveUp && cutShort.plan is null, "20 states cannot hold 31 moves");
    expect(cutShort.states.length() == 20, "it stops at the bound");
    planning::Domain trip({"ticket", "there"});
    trip.addAction("Taxi", 9, {}, {"there"});
    trip.addAction("Buy", 1, {}, {"ticket"});
    trip.addAction("Bus", 1, {"ticket"}, {"there"});
    const planning::Facts@ goal = trip.factsOf({"there"});
    goap::Planner hasty(trip, 0, goal, 2);
    expect(hasty.plan.describe() == "Taxi" && !hasty.isComplete, "a plan within the bound may be dear, and says so");
    expect(goap::Planner(trip, 0, goal).plan.describe() == "Buy, Bus", "the cheapest plan is not the shortest");
    expect(goap::Planner(trip, trip.stateOf({"there"}), goal, 1).plan.steps.isEmpty(), "a goal that holds needs none");
    expectError(function() { planHanoi(1, 0); }, "maxStates must be at least 1");
}

void main() {
    random::restart(1);
    checkHanoi();
    checkWolfGoatAndCabbage();
    expectNear(planMissionaries(3).plan.cost(), 11, 0, "the crossings of three missionaries and three cannibals");
    expect(planMissionaries(4).outcome == planning::impossible, "four of each cannot cross");
    checkRandomProblems();
    checkTheBound();
    sim::quit();
}
