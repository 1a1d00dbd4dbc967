#include "path_checks.as"

[test name = "Goes round a box, or straight when it can", task = "5. Shortest paths", points = 3]
void roundOrStraight() {
    Journeys journeys(Scene({box(0, 0, 3, 4)}));
    journeys.ask(Vec2(-2, 1), Vec2(5, 1.5));
    journeys.ask(Vec2(5, 3), Vec2(-1, 3.5));
    journeys.ask(Vec2(-2, 0), Vec2(-1, 5));
    journeys.ask(Vec2(0, 2), Vec2(3, 4));
    journeys.ask(Vec2(-1, 1), Vec2(-1, 1));
}

[test name = "Leaves a hollow, and forgets the last map", task = "5. Shortest paths", points = 2]
void severalMaps() {
    Journeys(Scene({polygonOf({0, 0, 6, 0, 6, 5, 5, 5, 5, 1, 1, 1, 1, 5, 0, 5})})).ask(Vec2(2, 2), Vec2(4, -1));
    Journeys(Scene({box(2, 2, 4, 3)})).ask(Vec2(3, 4), Vec2(2.5, -1));
    Journeys(Scene()).ask(Vec2(0, 0), Vec2(6, 5));
    Journeys(Scene({box(-3, 0, 2, 2), box(2, 2, 7, 4)})).ask(Vec2(0, 3), Vec2(3, 0));
}

[test name = "Finds no way out of a sealed room", task = "5. Shortest paths", points = 2]
void sealedRoom() {
    checkSealedRoom(4);
}

[test name = "Builds the graph once", task = "5. Shortest paths", points = 4]
void buildsOnce() {
    checkReuse();
}
