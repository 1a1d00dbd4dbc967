// Runs the submitted rules a step at a time, and keeps what the checks need: the facts before, and the orders.

#include "../../provided/plan.as"

const int maxFirings = 1000;
const int maxWork = 1000000;

class Inn {
    rules::Engine@ engine;
    int size;    // About how many there are of each thing
    int steps;   // So far
    double now;  // Seconds
    int burnt;   // Times that a pot has burnt
    Dictionary<string, double> potSince;         // When each pot began cooking, or became ready
    Dictionary<string, array<string>> dueBefore; // For each kind of order, those that held in the last step

    private array<rules::Fact@>@ given;
    private int lastId;
    private Plan plan;

    Inn(int size) {
        this.size = size;
        @engine = rules::submitted("provided/inn.toml", "rules.clp");
        test::expect(engine.fault == "", "does-not-load", engine.fault);
        engine.maxFirings = maxFirings;
        engine.maxWork = maxWork;
        if (!engine.facts().isEmpty())
            test::fail("tampers", "your file starts with " + engine.facts()[0].describe() + ", which is the game's");
        add("clock");
        for (int i = 0; i < max(3, size / 2); i++) add("room");
        now = random::between(20, 200);
    }

    // The slots are as a rule would write them. The fact arrives whole, so no pattern sees it half made.
    string add(const string&in concept, const string&in slots = "") {
        const string id = concept + (++lastId);
        engine.evaluate("(assert (" + concept + " (id " + id + ") " + slots + "))");
        expectNoFault();
        return id;
    }

    void change(const rules::Fact@ fact, const string&in slots) {
        const string query = "((?f " + fact.concept + ")) (eq ?f:id " + fact.id + ")";
        engine.evaluate("(do-for-fact " + query + " (modify ?f " + slots + "))");
        expectNoFault();
    }

    void remove(const rules::Fact@ fact) {
        engine.remove(fact.concept, fact.id);
        expectNoFault();
    }

    array<rules::Fact@>@ all(const string&in concept) { return engine.facts(concept); }

    // As they were when the latest step began.
    array<rules::Fact@> before(const string&in concept) { return only(given, concept); }

    array<rules::Fact@> orders(const string&in concept) { return only(engine.orders(), concept); }

    void step() {
        now += 0.5 * random::between(1, 6);
        change(all("clock")[0], "(now " + now + ")");
        @given = engine.facts();
        steps++;
        if (draw::isWatched()) {
            if (steps > 1) test::frame(0.4);
            drawScene();
            test::frame(0.2);
        }
        engine.step();
        expectNoFault();
        if (draw::isWatched()) {
            drawScene();
            for (int i = 0; i < engine.orders().length(); i++) plan.drawOrder(engine.orders()[i]);
        }
        expectNoTampering();
    }

    // Marks the fact with that id in the replay, and lists the facts of those concepts.
    void fail(const string&in diagnosis, const string&in id, const string&in concepts, const string&in message) {
        plan.mark(id);
        string lines = "The facts when the step began:";
        for (int i = 0; i < given.length(); i++) {
            if (concepts.split(" ").contains(given[i].concept)) lines += "\n  " + given[i].describe();
        }
        test::picture(lines + "\nFired: " + (engine.fired().isEmpty() ? "nothing" : text::join(engine.fired(), ", ")));
        test::fail(diagnosis, "in step " + steps + ", " + message);
    }

    private void drawScene() {
        draw::beginLayer("inn", -1); // It stays in view if the rules then fail, and leave no facts to draw.
        plan.drawFacts(engine);
        draw::endLayer();
        drawKey();
        draw::readout("Step", "" + steps);
        draw::readout("Clock", now + " s");
    }

    private void expectNoFault() {
        const string fault = engine.fault;
        test::expect(!fault.contains("fired more than"), "endless", fault);
        test::expect(!fault.contains("units of work") && !fault.contains("64 MB"), "too-much-work", fault);
        test::expect(fault == "", "rule-error", fault);
    }

    // Without this, rules could pass by removing what they were asked to deal with.
    private void expectNoTampering() {
        Dictionary<string, rules::Fact@> unseen;
        for (int i = 0; i < given.length(); i++) @unseen[gamesPart(given[i])] = given[i];
        array<rules::Fact@>@ facts = engine.facts();
        for (int i = 0; i < facts.length(); i++) {
            if (!unseen.remove(gamesPart(facts[i])))
                fail("tampers", facts[i].id, facts[i].concept, "your rules made " + facts[i].describe());
        }
        array<rules::Fact@>@ gone = unseen.values();
        for (int i = 0; i < gone.length(); i++) {
            if (gone[i].concept != "purchase")
                fail("tampers", gone[i].id, gone[i].concept, "your rules retracted " + gone[i].describe());
        }
    }
}

// A fact's description, up to the slots that rules may change, which the ontology puts last.
string gamesPart(const rules::Fact@ fact) {
    const string whole = fact.describe();
    if (fact.concept == "guest") return whole.split(" (tab ")[0];
    if (fact.concept == "lamp") return whole.split(" (lit ")[0];
    if (fact.concept == "porter") return whole.split(" (chore ")[0];
    if (fact.concept == "pot") return whole.split(" (state ")[0];
    return whole;
}

array<rules::Fact@> only(array<rules::Fact@>@ facts, const string&in concept) {
    array<rules::Fact@> found;
    for (int i = 0; i < facts.length(); i++) {
        if (facts[i].concept == concept) found.insertLast(facts[i]);
    }
    return found;
}

// Those whose slot holds that symbol.
array<rules::Fact@> having(array<rules::Fact@>@ facts, const string&in slot, const string&in symbol) {
    array<rules::Fact@> found;
    for (int i = 0; i < facts.length(); i++) {
        if (facts[i].text(slot) == symbol) found.insertLast(facts[i]);
    }
    return found;
}

funcdef void Stage(Inn@ inn);

// The game changes the inn, the rules take a step, and the check judges it. Forty steps meet every case many times.
void play(int size, Stage@ stir, Stage@ check) {
    Inn inn(size);
    for (int i = 0; i < 40; i++) {
        stir(inn);
        inn.step();
        check(inn);
    }
}
