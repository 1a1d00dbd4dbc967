#include "corridor_checks.as"

[test name = "Plans a whole journey, or none", task = "5. A journey", points = 4]
void wholeJourneys() {
    const Mesh@ mesh = ringWithCost(4, 6, 10);
    checkJourney(Trip(mesh, Vec2(1, 1), Vec2(11, 1)));
    checkJourney(Trip(mesh, Vec2(1, 3), Vec2(1.5, 5)));
    checkJourney(Trip(mesh, Vec2(1, 1), Vec2(6, 4)));
    checkJourney(Trip(mesh, Vec2(1, 2), Vec2(11, 6)), OnOutlines);
}
