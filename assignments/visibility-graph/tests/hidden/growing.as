#include "../public/growth_checks.as"

[test name = "Grows random convex obstacles", task = "3. Growing obstacles", points = 3, size = 6, smallest = 1]
void growsConvex(int size) {
    for (int i = 0; i < size; i++) checkGrowth(turned(convexShape()), randomGrowthRadius());
}

[test name = "Grows random spikes and straight corners", task = "3. Growing obstacles", points = 2,
 size = 3, smallest = 1]
void growsSpikes(int size) {
    for (int i = 0; i < size; i++) {
        checkGrowth(turned(spikeShape()), randomGrowthRadius());
        checkGrowth(turned(straightCornerShape(random::between(2, 6), 2)), randomGrowthRadius());
    }
}

[test name = "Grows random concave obstacles", task = "3. Growing obstacles", points = 4, size = 8, smallest = 1]
void growsConcave(int size) {
    for (int i = 0; i < size; i++) checkGrowth(turned(concaveShape()), randomGrowthRadius());
}
