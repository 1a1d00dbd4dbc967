// Sends commands, and compares what follows with what the scene said should. It knows none of the rules itself.

#include "cast.as"
#include "mail.as"
#include "picture.as"

class TestCommand {
    TestHero@ sender;
    string name;
    array<string> arguments;
    const TestThing@ target; // Null if it names nothing that the picture can show.
    string parameters;       // Those that its function should have after the client.

    string describe() const { return sender.title + " sends " + name + "(" + text::join(arguments, ", ") + ")"; }
}

TestCommand@ command(TestHero@ sender, const string&in name, const string&in parameters, const TestThing@ target,
                     const array<string>&in arguments) {
    TestCommand made;
    @made.sender = sender;
    made.name = name;
    made.parameters = parameters;
    @made.target = target;
    made.arguments = arguments;
    return made;
}

// Call it before stating what the next command should change.
void expectNoChange() {
    for (int i = 0; i < facts.length(); i++) facts[i].before = facts[i].expected;
}

// The facts must become as expected. `ifRefused` and `why` explain a command that had no effect at all.
void expectObeyed(const TestCommand@ sent, const string&in ifWrong, const string&in ifRefused, const string&in why) {
    showCommand(sent, why, draw::green);
    if (!test::send(sent.sender.client, sent.name, sent.arguments)) blameDeclaration(sent);
    const string reason = readMail(sent.sender);
    const TestFact@ wrong = firstWrongFact();
    if (wrong !is null && !hasAnythingChanged()) {
        blame(ifRefused, sent.describe() + ", which should work (" + why + "), but nothing changed" +
                             (reason.isEmpty() ? "" : ". Your reason: " + reason));
    }
    if (wrong !is null) {
        const bool isStray = wrong.expected == wrong.before && !isInvolved(wrong, sent);
        blame(isStray ? "stray-change" : ifWrong, sent.describe() + ", and " + mismatch(wrong));
    }
    finishCommand();
}

// Nothing may change. A command that is `optional` need not have a function.
void expectRefused(const TestCommand@ sent, const string&in diagnosis, const string&in why, bool optional = false) {
    expectNoChange();
    sent.sender.wasRefused = true;
    showCommand(sent, why, draw::orange);
    if (!test::send(sent.sender.client, sent.name, sent.arguments) && !optional) blameDeclaration(sent);
    readMail(sent.sender);
    const TestFact@ wrong = firstWrongFact();
    if (wrong !is null) {
        blame(diagnosis, sent.describe() + ", which should be refused (" + why + "), but " + mismatch(wrong));
    }
    finishCommand();
}

// Nothing may have changed since the latest command.
void expectUntouched(const string&in diagnosis, const string&in when) {
    expectNoChange();
    readMail(null);
    const TestFact@ wrong = firstWrongFact();
    if (wrong !is null) blame(diagnosis, when + ", " + mismatch(wrong));
    expectStill();
}

void wait(double seconds) {
    const double end = sim::time() + seconds;
    drawRound();
    while (sim::time() < end) test::advance();
    expectUntouched("stray-change", "with no command");
}

void finishCommand() {
    expectStill();
    showFor(0.7);
    @shownCommand = null;
}

void expectStill() {
    for (int i = 0; i < things.length(); i++) {
        if (isObject(things[i].body) && things[i].body.position.distanceTo(things[i].place) > 0.01) {
            blame("stray-change", things[i].title + " was moved");
        }
    }
}

void blameDeclaration(const TestCommand@ sent) {
    const string parameters = "net::Client@ client" + (sent.parameters.isEmpty() ? "" : ", " + sent.parameters);
    blame("missing-command",
          test::whyDropped() + "\nDeclare it as: void serverCmd" + sent.name + "(" + parameters + ")");
}

const TestFact@ firstWrongFact() {
    for (int i = 0; i < facts.length(); i++) {
        if (!facts[i].holds()) return facts[i];
    }
    return null;
}

bool hasAnythingChanged() {
    for (int i = 0; i < facts.length(); i++) {
        if (facts[i].actual() != facts[i].before) return true;
    }
    return false;
}

bool isInvolved(const TestFact@ fact, const TestCommand@ sent) {
    return fact.body is sent.sender.body || (sent.target !is null && fact.body is sent.target.body);
}

string mismatch(const TestFact@ fact) {
    return fact.title + " is " + fact.show(fact.actual()) + ", and should be " + fact.show(fact.expected);
}
