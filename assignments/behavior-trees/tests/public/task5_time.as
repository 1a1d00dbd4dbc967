#include "node_checks.as"

[test name = "wait runs for its time", task = "5. Time", points = 1, size = 10]
void waits(int size) {
    checkNode(kind::wait, size);
}

[test name = "timeLimit cuts its child short", task = "5. Time", points = 2, size = 10]
void cutsShort(int size) {
    checkNode(kind::timeLimit, size);
}

[test name = "cooldown rests after a success", task = "5. Time", points = 1, size = 10]
void rests(int size) {
    checkNode(kind::cooldown, size);
}
