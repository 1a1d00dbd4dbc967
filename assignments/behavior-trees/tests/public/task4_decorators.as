#include "node_checks.as"

[test name = "invert swaps the results", task = "4. Decorators", points = 1, size = 10]
void inverts(int size) {
    checkNode(kind::invert, size);
}

[test name = "succeed hides a failure", task = "4. Decorators", points = 1, size = 10]
void succeeds(int size) {
    checkNode(kind::succeed, size);
}

[test name = "repeat counts successes", task = "4. Decorators", points = 1, size = 10]
void repeats(int size) {
    checkNode(kind::repeat, size);
}

[test name = "retry counts failures", task = "4. Decorators", points = 1, size = 10]
void retries(int size) {
    checkNode(kind::retry, size);
}

[test name = "once keeps its result", task = "4. Decorators", points = 1, size = 10]
void keepsResult(int size) {
    checkNode(kind::once, size);
}

[test name = "A precondition guards every tick", task = "4. Decorators", points = 2, size = 10]
void guards(int size) {
    checkNode(kind::precondition, size);
}
