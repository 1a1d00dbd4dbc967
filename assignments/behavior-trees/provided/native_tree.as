// Builds a plan from the engine's nodes. This is for the tests and the demo: a submission cannot use bt::.

#include "node.as"
#include "plan.as"

// An action's name is that of a method of the agent, and then its argument, if it has one, after a space.
bt::Node@ nativeAction(const string&in name) {
    const array<string>@ words = name.split(" ");
    return bt::action(words[0], words.length() > 1 ? words[1] : "");
}

bt::Node@ nativeNode(const Plan@ part) {
    array<bt::Node@> children;
    for (int i = 0; i < part.children.length(); i++) children.insertLast(nativeNode(part.children[i]));
    switch (part.type) {
    case kind::action: return nativeAction(part.name);
    case kind::isSet: return bt::isSet(part.name);
    case kind::wait: return bt::wait(part.amount);
    case kind::memorySequence: return bt::memorySequence(part.name, children);
    case kind::memorySelector: return bt::memorySelector(part.name, children);
    case kind::reactiveSequence: return bt::reactiveSequence(part.name, children);
    case kind::reactiveSelector: return bt::reactiveSelector(part.name, children);
    case kind::parallel: return bt::parallel(part.name, int(part.amount), children);
    case kind::invert: return bt::invert(children[0]);
    case kind::succeed: return bt::succeed(children[0]);
    case kind::repeat: return bt::repeat(int(part.amount), children[0]);
    case kind::retry: return bt::retry(int(part.amount), children[0]);
    case kind::once: return bt::once(children[0]);
    case kind::precondition: return bt::precondition(children[0], children[1]);
    case kind::timeLimit: return bt::timeLimit(part.amount, children[0]);
    case kind::cooldown: return bt::cooldown(part.amount, children[0]);
    }
    return null;
}

class NativeBoard : Blackboard {
    bt::Blackboard entries;

    void set(const string&in key, double value) { entries.set(key, value); }
    double get(const string&in key, double otherwise) { return has(key) ? entries.number(key) : otherwise; }
    bool has(const string&in key) { return entries.has(key); }
    void remove(const string&in key) { entries.remove(key); }
}
