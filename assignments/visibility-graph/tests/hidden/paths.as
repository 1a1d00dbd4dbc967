#include "../public/path_checks.as"

[test name = "Paths among random obstacles", task = "5. Shortest paths", points = 4, size = 5, smallest = 1]
void randomPaths(int size) {
    array<Layout> layouts = {Convex, Concave, InLine};
    for (int i = 0; i < layouts.length(); i++) Journeys(randomScene(layouts[i], size)).askAtRandom(6);
}

[test name = "Paths among crowded obstacles, or none", task = "5. Shortest paths", points = 4, size = 5, smallest = 2]
void crowdedPaths(int size) {
    for (int i = 0; i < 4; i++) Journeys(randomScene(i % 2 == 0 ? Touching : Overlapping, size)).askAtRandom(6);
    checkSealedRoom(size + 1);
}

[test name = "An agent among random obstacles", task = "6. An agent with a radius", points = 5,
 size = 3, smallest = 1, steps = 200000000]
void agentPaths(int size) {
    Journeys(randomScene(Convex, size), randomAgentRadius()).askAtRandom(6);
    Journeys(randomScene(Concave, min(size, 2)), randomAgentRadius()).askAtRandom(6);
}

[test name = "An agent among crowded obstacles", task = "6. An agent with a radius", points = 2,
 size = 3, smallest = 2, steps = 200000000]
void crowdedAgentPaths(int size) {
    Journeys(randomScene(Touching, size), randomAgentRadius()).askAtRandom(4);
    Journeys(randomScene(Overlapping, 2), randomAgentRadius()).askAtRandom(4);
}

[test name = "An agent at random doors", task = "6. An agent with a radius", points = 2,
 size = 7, smallest = 5, steps = 200000000]
void agentDoors(int size) {
    checkDoors(random::between(5, size));
}
