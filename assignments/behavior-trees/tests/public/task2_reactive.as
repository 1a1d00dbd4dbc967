#include "node_checks.as"

[test name = "A reactive sequence breaks off", task = "2. Reactive nodes", points = 3, size = 10]
void sequenceBreaksOff(int size) {
    checkNode(kind::reactiveSequence, size);
}

[test name = "A reactive selector pre-empts", task = "2. Reactive nodes", points = 3, size = 10]
void selectorPreempts(int size) {
    checkNode(kind::reactiveSelector, size);
}
