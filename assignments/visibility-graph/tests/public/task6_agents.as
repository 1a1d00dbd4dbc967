#include "path_checks.as"

[test name = "Keeps its distance from a box and a spike", task = "6. An agent with a radius", points = 3,
 steps = 200000000]
void keepsDistance() {
    Journeys journeys(Scene({box(0, 0, 3, 4)}), 0.5);
    journeys.ask(Vec2(-2, 1), Vec2(5, 1.5));
    journeys.ask(Vec2(-2, 4), Vec2(5, 4.5));
    journeys.ask(Vec2(-2, 1), Vec2(3.25, 2)); // The agent does not fit there.
    Journeys(Scene({polygonOf({0, 0, 7, 2, 0, 3})}), 0.4).ask(Vec2(5, -1), Vec2(5, 4.5));
}

[test name = "Takes a door only if it fits", task = "6. An agent with a radius", points = 2,
 steps = 200000000]
void doors() {
    checkDoors(5);
    Scene wall({box(0, 0, 1, 4), box(0, 5, 1, 9)});
    Journeys(wall, 0.2).ask(Vec2(-2, 4), Vec2(3, 5));
    Journeys(wall, 0.6).ask(Vec2(-2, 4), Vec2(3, 5));
}
