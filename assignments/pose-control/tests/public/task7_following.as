#include "trip_checks.as"

[test name = "Catches a goal that drives straight", task = "7. A moving goal", points = 3, size = 4, smallest = 2]
void straightChase(int size) {
    checkChases(size, false);
}

[test name = "Stays on a goal that circles or weaves", task = "7. A moving goal", points = 3, size = 4, smallest = 2]
void windingChase(int size) {
    checkChases(size, true);
}
