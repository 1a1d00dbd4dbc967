#include "checks.as"

// A leaf's argument is its name and then what it returns in each of its ticks, such as "aRRS". The last repeats.
class Puppet {
    string log;
    Dictionary<string, int> ticks;
    bt::BehaviorTree@ own;

    bt::Status play(const string&in script) {
        ticks[script] = ticks.contains(script) ? ticks[script] + 1 : 1;
        log += script.substr(0, 1);
        string letter = script.substr(min(ticks[script], script.length() - 1), 1);
        return letter == "S" ? bt::success : letter == "F" ? bt::failure : bt::running;
    }

    private bool holds(const string&in script) { return play(script) == bt::success; }
    void onHalt(const string&in action) { log += "!" + action.substr(5, 1); }
    bt::Status again() { return own.tick(this); }
}

bt::Node@ leaf(const string&in script) {
    return bt::action("play", script);
}

void expectTicks(bt::Node@ root, const string&in expected) {
    Puppet puppet;
    bt::BehaviorTree tree(root);
    for (int tick = 0; tick < expected.split(" ").length(); tick++) {
        if (tick > 0) puppet.log += " ";
        bt::Status status = tree.tick(puppet, 1);
        puppet.log += status == bt::success ? "+" : status == bt::failure ? "-" : "~";
    }
    expect(puppet.log == expected, "'" + puppet.log + "' is '" + expected + "'");
}

void treesFollowTheirDefinitions() {
    expectTicks(bt::memorySequence("", {leaf("aSF"), leaf("bRRS")}), "ab~ b~ b+ a-");
    expectTicks(bt::reactiveSequence("", {leaf("aSSRF"), leaf("bR")}), "ab~ ab~ a!b~ a-");
    expectTicks(bt::memorySelector("", {leaf("aFS"), leaf("bRF")}), "ab~ b- a+");
    expectTicks(bt::reactiveSelector("", {leaf("aFS"), bt::memorySequence("", {leaf("bS"), leaf("cR")})}), "abc~ a!c+");
    expectTicks(bt::reactiveSelector("", {leaf("aFSF"), bt::memorySequence("", {leaf("bS"), leaf("cR")})}),
        "abc~ a!c+ abc~");
    expectTicks(bt::parallel("", 2, {leaf("aS"), leaf("bRS"), leaf("cR")}), "abc~ bc!c+ abc!c+");
    expectTicks(bt::parallel("", 2, {leaf("aF"), leaf("bRRF"), leaf("cR")}), "abc~ bc~ bc!c-");
    expectTicks(bt::invert(leaf("aRSF")), "a~ a- a+");
    expectTicks(bt::succeed(leaf("aRF")), "a~ a+");
    expectTicks(bt::repeat(2, leaf("aSRSSF")), "a~ a~ a+ a~ a-");
    expectTicks(bt::retry(2, leaf("aFFFS")), "a~ a- a~ a+");
    expectTicks(bt::once(leaf("aRFS")), "a~ a- -");
    expectTicks(bt::timeLimit(2, leaf("aR")), "a~ a~ !a- a~");
    expectTicks(bt::cooldown(2, leaf("aFSRS")), "a- a+ - a~ a+ -");
    expectTicks(bt::precondition(bt::condition("holds", "cSSF"), leaf("aR")), "ca~ ca~ c!a-");
    expectTicks(bt::wait(2), "~ ~ + ~");
    expectTicks(bt::memorySelector("", {bt::memorySelector("", {}), bt::memorySequence("", {})}), "+");
}

void treesShareABlackboard() {
    bt::BehaviorTree first(bt::isSet("target"));
    bt::BehaviorTree second(bt::isSet("target"), first.blackboard);
    Puppet puppet;
    expect(second.tick(puppet) == bt::failure, "nothing is set");
    first.blackboard.set("target", Vec2(1, 2));
    expect(second.tick(@puppet) == bt::success && second.blackboard.point("target").y == 2, "the other sees it");
    first.blackboard.set("target", false);
    expect(second.tick(puppet) == bt::failure, "false is not set");
    first.blackboard.set("count", 3);
    expectNear(first.blackboard.number("count"), 3, 0, "a whole number");
}

void badTreesAreNamed() {
    expectError(function() {
        bt::Node@ outer = bt::memorySequence("Outer", {});
        outer.add(bt::memorySelector("Inner", {bt::invert(outer)}));
    }, "'Inner' under 'Outer' would make a cycle");
    expectError(function() { bt::BehaviorTree(bt::parallel("Both", 3, {leaf("aS")})); }, "'Both' needs 3");
    expectError(function() { bt::BehaviorTree(bt::memorySelector("",
        {leaf("aS"), bt::action("ploy", "x")})).tick(Puppet()); }, "no method 'bt::Status ploy(");
    expectError(function() { bt::BehaviorTree(leaf("aS")).tick(3); }, "a class of yours");
    expectError(function() { bt::BehaviorTree(leaf("aS")).tick(null); }, "null");
    expectError(function() { bt::invert(null); }, "null");
    expectError(function() { bt::Blackboard board; board.set("a", "b"); board.number("a"); }, "'a' is a text");
    expectError(function() {
        bt::Node@ chain = leaf("aS");
        for (int i = 0; i < 200000; i++) @chain = bt::invert(chain);
        bt::BehaviorTree tree(chain);
    }, "200 deep");
    expectError(function() {
        bt::Node@ doubling = leaf("aS");
        for (int i = 0; i < 60; i++) @doubling = bt::memorySequence("", {doubling, doubling});
        bt::BehaviorTree tree(doubling);
    }, "10,000 nodes");
}

class Sentry {
    string log;
    bool sees;
    bool isHurt;

    bool seesThief() const { return sees; }
    bool hurts() { return isHurt; }
    bool isWell() { return !isHurt; }
    void enterCalm() { log += "<C"; }
    void exitCalm() { log += "C>"; }
    void tickCalm() { log += "C"; }
    void enterWalk() { log += "<w"; }
    void exitWalk() { log += "w>"; }
    void tickWalk() { log += "w"; }
    void enterFlee() { log += "<F"; }
    void exitFlee() { log += "F>"; }
}

void machinesNestAndResume() {
    fsm::StateMachine machine;
    machine.addState("Calm", "", true);
    machine.addState("Rest", "Calm");
    machine.addState("Walk", "Calm");
    machine.addState("Chase");
    machine.addState("Flee");
    machine.addTransition("Rest", "Walk", "", 2);
    machine.addTransition("Walk", "Chase", "seesThief");
    machine.addTransition("", "Flee", "hurts");
    machine.addTransition("Flee", "Calm", "isWell");
    Sentry sentry;
    for (int tick = 0; tick < 7; tick++) {
        sentry.isHurt = sentry.sees = tick == 4 || tick == 5;
        machine.tick(sentry, 1);
        sentry.log += " ";
    }
    expect(sentry.log == "<CC C <wCw Cw w>C><F  F><C<wCw ", "it ran as it should: " + sentry.log);
    expect(machine.state == "Walk" && machine.isIn("Calm") && !machine.isIn("Rest"), "it resumed");
    expectError(function() { fsm::StateMachine bad; bad.addState("Calm"); bad.addTransition("Calm", "Clam", ""); },
        "no state 'Clam'");
    expectError(function() { fsm::StateMachine bad; bad.addState("Loop", "Loop"); }, "no state 'Loop'");
    expectError(function() { fsm::StateMachine().tick(Sentry()); }, "no state");
}

void moodsFadeAtAnyTickRate() {
    pad::Mood temperament(0.2, 0, 0.2);
    pad::Mood mood = temperament.after(pad::Mood(-2, 0.8, -0.6));
    expect(mood.pleasure == -1 && mood.name == "anxious" && pad::Mood(1, -1, 1).name == "relaxed",
        "octants have their names");
    double gap = mood.distanceTo(temperament);
    for (int i = 0; i < 60; i++) mood = mood.faded(temperament, 3, 0.1);
    expectNear(mood.distanceTo(temperament), gap / 4, 1e-12, "the gap after two half-lives");
}

void main() {
    treesFollowTheirDefinitions();
    treesShareABlackboard();
    badTreesAreNamed();
    machinesNestAndResume();
    moodsFadeAtAnyTickRate();
    sim::quit();
}
