#include "../public/node_checks.as"

[test name = "Any memory sequence", task = "1. Memory nodes", points = 3, size = 14]
void anyMemorySequence(int size) {
    checkNode(kind::memorySequence, size);
}

[test name = "Any memory selector", task = "1. Memory nodes", points = 3, size = 14]
void anyMemorySelector(int size) {
    checkNode(kind::memorySelector, size);
}

[test name = "Any reactive sequence", task = "2. Reactive nodes", points = 4, size = 14]
void anyReactiveSequence(int size) {
    checkNode(kind::reactiveSequence, size);
}

[test name = "Any reactive selector", task = "2. Reactive nodes", points = 4, size = 14]
void anyReactiveSelector(int size) {
    checkNode(kind::reactiveSelector, size);
}

[test name = "Any parallel", task = "3. Parallel", points = 5, size = 14]
void anyParallel(int size) {
    checkNode(kind::parallel, size);
}

[test name = "Any invert or succeed", task = "4. Decorators", points = 1, size = 14]
void anyRewrite(int size) {
    checkNode(kind::invert, size);
    checkNode(kind::succeed, size);
}

[test name = "Any repeat or retry", task = "4. Decorators", points = 2, size = 14]
void anyLoop(int size) {
    checkNode(kind::repeat, size);
    checkNode(kind::retry, size);
}

[test name = "Any once", task = "4. Decorators", points = 2, size = 14]
void anyOnce(int size) {
    checkNode(kind::once, size);
}

[test name = "Any precondition", task = "4. Decorators", points = 2, size = 14]
void anyPrecondition(int size) {
    checkNode(kind::precondition, size);
}

[test name = "Any wait", task = "5. Time", points = 1, size = 14]
void anyWait(int size) {
    checkNode(kind::wait, size);
}

[test name = "Any time limit", task = "5. Time", points = 2, size = 14]
void anyTimeLimit(int size) {
    checkNode(kind::timeLimit, size);
}

[test name = "Any cooldown", task = "5. Time", points = 3, size = 14]
void anyCooldown(int size) {
    checkNode(kind::cooldown, size);
}

[test name = "Halts any sequence, selector or parallel", task = "6. Halting", points = 3, size = 14]
void anyHaltedComposite(int size) {
    checkHalting(composites, size);
}

[test name = "Halts any decorator or timer", task = "6. Halting", points = 2, size = 14]
void anyHaltedOther(int size) {
    checkHalting(others, size);
}

[test name = "Runs deeper trees", task = "6. Halting", points = 3, size = 14]
void deeperTrees(int size) {
    checkWholeTrees(size, 4);
}
