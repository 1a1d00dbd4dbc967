#include "checks.as"
#include "common/ai/planning.as"

planning::Domain@ camp() {
    planning::Domain domain({"axe", "wood", "fire"});
    domain.addAction("Chop", 2, {"axe"}, {"wood"});
    domain.addAction("Light", 0.5, {"wood", "!fire"}, {"fire", "!wood"});
    return domain;
}

array<string> numberedFacts(int count) {
    array<string> facts;
    for (int i = 0; i < count; i++) facts.insertLast("" + i);
    return facts;
}

void checkPlans() {
    planning::Domain@ domain = camp();
    const planning::Facts@ goal = domain.factsOf({"fire"});
    planning::Plan plan;
    plan.steps = {domain.findAction("Chop"), domain.findAction("Light")};
    expect(plan.cost() == 2.5 && plan.describe() == "Chop, Light", "a plan sums and names its steps");
    expect(plan.stillHolds(domain.stateOf({"axe"}), goal), "it holds with the axe");
    expect(!plan.stillHolds(domain.stateOf({"wood"}), goal), "it fails at its first step without");
    expect(!plan.stillHolds(domain.stateOf({"axe", "fire"}), goal), "it fails at its second if the fire is lit");
    expect(!plan.stillHolds(domain.stateOf({"axe"}), domain.factsOf({"wood"})), "it fails for another goal");
    expect(plan.takeStep().name == "Chop", "the first step comes first");
    expect(plan.stillHolds(domain.stateOf({"wood"}), goal), "the rest needs no axe");
    expect(plan.takeStep().name == "Light" && plan.takeStep() is null, "the steps run out");
}

void checkEveryFactIsSeparate() {
    const array<string> facts = numberedFacts(64);
    planning::Domain domain(facts);
    for (int i = 0; i < facts.length(); i++) {
        const planning::State state = domain.changed(domain.stateOf(facts), {"!" + facts[i]});
        for (int j = 0; j < facts.length(); j++) expect(domain.isTrue(state, facts[j]) == (i != j), "only one changes");
    }
}

void checkMisuse() {
    expectError(function() { camp().addAction("Rest", -1, {}, {}); }, "'Rest' costs -1");
    expectError(function() { camp().addAction("Rest", INF - INF, {}, {}); }, "'Rest' costs");
    expectError(function() { camp().addAction("Rest", INF, {}, {}); }, "'Rest' costs");
    expectError(function() { camp().actions[0].cost = -2; }, "'Chop' costs -2");
    expectError(function() { camp().addAction("Chop", 1, {}, {}); }, "already an action called 'Chop'");
    expectError(function() { camp().addAction("Saw", 1, {"!saw"}, {}); }, "unknown fact 'saw'; the facts are: axe,");
    expectError(function() { camp().isTrue(0, "Axe"); }, "unknown fact 'Axe'");
    expectError(function() { camp().factsOf({"axe", "!axe"}); }, "'axe' cannot be both");
    expectError(function() { planning::Domain({"a", "a"}); }, "'a' is declared twice");
    expectError(function() { planning::Domain({"!a"}); }, "cannot begin with '!'");
    expectError(function() { planning::Domain domain(numberedFacts(65)); }, "at most 64 facts, not 65");
}

void main() {
    checkPlans();
    checkEveryFactIsSeparate();
    checkMisuse();
    sim::quit();
}
