#include "sense_checks.as"

[test name = "Hears less from farther off", task = "2. Hearing", points = 2]
void distances() {
    checkDistances(4);
}

[test name = "Hears less through each wall", task = "2. Hearing", points = 2]
void muffling() {
    checkMuffling(4);
}
