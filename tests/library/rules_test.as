// rules::Engine, with this script as its world.

#include "checks.as"

class Lamp {
    string label = "Gas";
    bool lit;
    double watts = 20.25;
    string owner;
    string state = "whole";
    array<string> watchers = {"cat", "owl"};
}

Lamp lamp;
array<string> lampNames;
array<string> changedNames;
array<string> heard;
bool stepsWhileRead;
rules::Engine@ engine;

double readWatts() {
    if (stepsWhileRead) expectError(function() { engine.step(); }, "middle of a step");
    stepsWhileRead = false;
    return lamp.watts;
}

void hear(const string&in words, double loudness, bool urgent, const string&in who, const array<string>&in hearers) {
    heard.insertLast(words + "|" + loudness + "|" + (urgent ? "urgent" : "calm") + "|" + who + "|" +
                     text::join(hearers, "+"));
}

void start(const string&in owner) {
    lamp = Lamp();
    lamp.owner = owner;
    lampNames = {"L"};
    heard.clear();
    stepsWhileRead = false;
    @engine = rules::Engine("rules_ontology.toml", "rules_lamps.clp", "rules_mapping.toml");
}

void everyTypeIsRead() {
    start("");
    lamp.lit = true;
    lamp.state = "broken";
    expect(engine.step() == 0, "no rule fires");
    const rules::Fact@ fact = engine.find("lamp", "L");
    expect(fact.concept == "lamp" && fact.id == "L", "a fact knows what it is");
    expect(fact.text("label") == "Gas" && fact.flag("lit") && fact.number("watts") == 20.25, "values arrive");
    expect(fact.text("owner") == "" && text::join(fact.list("watchers"), "+") == "cat+owl", "nil and lists arrive");
    expect(fact.describe() ==
               '(lamp (id L) (label "Gas") (lit TRUE) (watts 20.25) (owner nil) (state broken) (watchers cat owl))',
           "it is described as a rule would write it");
    lampNames.clear();
    engine.step();
    expect(engine.find("lamp", "L") is null && fact.flag("lit"), "a fact goes with its object, and a copy stays");
}

void everyTypeIsWrittenByARule() {
    start("electrician");
    expect(engine.step() == 1 && engine.fired()[0] == "rewire" && engine.work > 0, "one rule fires");
    expect(lamp.label == "Gas!" && lamp.lit && lamp.watts == 40.5, "a text, a flag and a number are written");
    expect(lamp.owner == "council" && lamp.state == "broken", "symbols are written");
    expect(text::join(lamp.watchers, "+") == "cat+owl+warden", "a list is written");
    expect(engine.step() == 0 && engine.fired().isEmpty(), "then all is quiet");
}

void everyTypeIsWrittenByHand() {
    start("");
    engine.step();
    const array<string> watchers = {"fox"};
    engine.set("lamp", "L", "label", "Oil");
    engine.set("lamp", "L", "lit", true);
    engine.set("lamp", "L", "watts", 0.1);
    engine.set("lamp", "L", "state", "broken");
    engine.set("lamp", "L", "watchers", watchers);
    expect(lamp.label == "Gas", "the world waits for a step");
    engine.step();
    expect(lamp.label == "Oil" && lamp.lit && lamp.watts == 0.1 && lamp.state == "broken", "values are written");
    expect(text::join(lamp.watchers, "+") == "fox", "a list is written");
}

void codeStaysAValue(const string&in code) {
    start("crier");
    lamp.label = code;
    lamp.watchers = {code, "owl"};
    lampNames = {code};
    engine.step();
    expect(engine.orders().length() == 1 && engine.orders()[0].text("words") == code, "one order holds " + code);
    engine.step();
    expect(heard.length() == 1 && engine.facts("shout").isEmpty(), "an order is carried out once");
    expect(heard[0] == code + "|20.25|calm|" + code + "|" + code + "+owl", code + " comes back unchanged");
    expect(!lamp.lit && engine.facts("thing").length() == 1, code + " does nothing");
}

void onlyListedChangesAreRead() {
    start("");
    @engine = rules::Engine("rules_ontology.toml", "rules_lamps.clp", "rules_changed_mapping.toml");
    engine.step();
    lamp.watts = 60;
    engine.step();
    expectNear(engine.find("lamp", "L").number("watts"), 20.25, 0, "the first reading");
    changedNames = {"unknown", "L"};
    engine.step();
    expectNear(engine.find("lamp", "L").number("watts"), 60, 0, "the reading once it is listed");
}

void factsComeAndGo() {
    start("");
    expect(engine.find("thing", "post").text("label") == "A post", "the ontology's facts are there");
    engine.add("thing", "bench");
    engine.evaluate('(assert (thing (id bin) (label "A bin")))');
    engine.remove("thing", "post");
    const array<rules::Fact@>@ facts = engine.facts();
    expect(facts.length() == 2 && facts[0].id == "bench" && facts[1].id == "bin", "the oldest is first");
    expect(engine.evaluate("(+ 1 2)") == "3", "a call gives its value");
}

void badCallsAreNamed() {
    start("");
    engine.step();
    expectError(function() { engine.facts("lmap"); }, "no concept 'lmap'");
    expectError(function() { engine.set("lamp", "L", "lti", true); }, "no slot 'lti'");
    expectError(function() { engine.set("lamp", "M", "lit", true); }, "no lamp 'M'");
    expectError(function() { engine.set("lamp", "L", "lit", "yes"); }, "holds a flag");
    expectError(function() { engine.set("lamp", "L", "state", "bent"); }, "cannot hold 'bent'");
    expectError(function() { engine.set("lamp", "L", "watts", INF); }, "infinity");
    expectError(function() { engine.set("lamp", "L", "id", "M"); }, "id cannot change");
    expectError(function() { engine.add("lamp", "L"); }, "already");
    expectError(function() { engine.find("lamp", "L").number("label"); }, "holds a text");
    expectError(function() { engine.evaluate("(time)"); }, "'time' is withheld");
    expectError(function() { engine.evaluate("(+ 1"); }, "missing");
    expectError(function() { rules::Engine("rules_ontology.toml", "absent.clp"); }, "absent.clp");
    expectError(function() { rules::submitted("rules_ontology.toml", "rules.clp"); }, "no submission");
    expect(engine.step() == 0, "the engine outlives them");
}

void badStepsAreNamed() {
    start("spinner");
    engine.maxFirings = 50;
    expectError(function() { engine.step(); }, "'spin': the rules fired more than 50 times");
    start("spinner");
    engine.maxWork = 500;
    expectError(function() { engine.step(); }, "500 units of work");
    start("divider");
    lamp.watts = 0;
    expectError(function() { engine.step(); }, "'divide': attempt to divide by zero");
    start("");
    lamp.state = "bent";
    expectError(function() { engine.step(); }, "cannot hold 'bent'");
    start("");
    stepsWhileRead = true;
    engine.step(); // An error can only be caught inside the sentence, so readWatts checks it.
    expect(!stepsWhileRead, "the sentence ran");
}

void main() {
    everyTypeIsRead();
    everyTypeIsWrittenByARule();
    everyTypeIsWrittenByHand();
    codeStaysAValue('"); lamp.lit = true; //');
    codeStaysAValue('")) (assert (thing (id extra))) ;');
    codeStaysAValue("@watts@ ?x $?y \\");
    onlyListedChangesAreRead();
    factsComeAndGo();
    badCallsAreNamed();
    badStepsAreNamed();
    sim::quit();
}
