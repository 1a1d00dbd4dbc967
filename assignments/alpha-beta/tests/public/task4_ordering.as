#include "work_checks.as"

[test name = "Ordering saves work in Connect Four", task = "4. Move ordering", points = 5]
void ordersConnectFour() {
    checkStopping(OrderedAlphaBeta);
    checkOrdering();
}
