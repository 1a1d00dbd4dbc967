#include "node_checks.as"

[test name = "A parallel needs M of N", task = "3. Parallel", points = 3, size = 10]
void parallelCounts(int size) {
    checkNode(kind::parallel, size);
}
