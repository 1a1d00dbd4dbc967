// A plan describes a tree without running it, so that either the engine's nodes or yours can be built from it.

namespace kind {

shared enum Kind {
    action, isSet, wait, memorySequence, memorySelector, reactiveSequence, reactiveSelector, parallel,
    invert, succeed, repeat, retry, once, precondition, timeLimit, cooldown
}

const array<string> names = {
    "action", "isSet", "wait", "memorySequence", "memorySelector", "reactiveSequence", "reactiveSelector", "parallel",
    "invert", "succeed", "repeat", "retry", "once", "precondition", "timeLimit", "cooldown"
};

}

shared final class Plan {
    kind::Kind type;
    string name;   // Of an action, of a key, or of a branch in pictures.
    double amount; // Seconds, or a count.
    array<Plan@> children;

    Plan(kind::Kind type, const string&in name, double amount, const array<Plan@>&in children) {
        this.type = type;
        this.name = name;
        this.amount = amount;
        this.children = children;
    }
}

namespace plan {

Plan@ action(const string&in name) { return Plan(kind::action, name, 0, {}); }
Plan@ isSet(const string&in key) { return Plan(kind::isSet, key, 0, {}); }
Plan@ wait(double seconds) { return Plan(kind::wait, "", seconds, {}); }

Plan@ memorySequence(const string&in name, const array<Plan@>&in children) {
    return Plan(kind::memorySequence, name, 0, children);
}

Plan@ memorySelector(const string&in name, const array<Plan@>&in children) {
    return Plan(kind::memorySelector, name, 0, children);
}

Plan@ reactiveSequence(const string&in name, const array<Plan@>&in children) {
    return Plan(kind::reactiveSequence, name, 0, children);
}

Plan@ reactiveSelector(const string&in name, const array<Plan@>&in children) {
    return Plan(kind::reactiveSelector, name, 0, children);
}

Plan@ parallel(const string&in name, int needed, const array<Plan@>&in children) {
    return Plan(kind::parallel, name, needed, children);
}

Plan@ invert(Plan@ child) { return Plan(kind::invert, "", 0, {child}); }
Plan@ succeed(Plan@ child) { return Plan(kind::succeed, "", 0, {child}); }
Plan@ repeat(int times, Plan@ child) { return Plan(kind::repeat, "", times, {child}); }
Plan@ retry(int times, Plan@ child) { return Plan(kind::retry, "", times, {child}); }
Plan@ once(Plan@ child) { return Plan(kind::once, "", 0, {child}); }
Plan@ precondition(Plan@ condition, Plan@ child) { return Plan(kind::precondition, "", 0, {condition, child}); }
Plan@ timeLimit(double seconds, Plan@ child) { return Plan(kind::timeLimit, "", seconds, {child}); }
Plan@ cooldown(double seconds, Plan@ child) { return Plan(kind::cooldown, "", seconds, {child}); }

}
