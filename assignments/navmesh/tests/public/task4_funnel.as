#include "funnel_checks.as"

[test name = "Goes straight, or round one corner", task = "4. The funnel", points = 3]
void straightOrBent() {
    checkBothWays({box(0, 0, 4, 4), box(4, 0, 8, 4)}, Vec2(1, 1), Vec2(7, 2));
    checkBothWays({box(0, 0, 4, 4)}, Vec2(1, 1), Vec2(3, 2));
    checkBothWays({box(0, 0, 6, 2), box(6, 0, 8, 2), box(6, 2, 8, 8)}, Vec2(1, 1), Vec2(7, 7));
}

[test name = "Winds, and goes back after each corner", task = "4. The funnel", points = 4]
void winding() {
    // A corner here is found only after the funnel has looked past the next one.
    checkBothWays({box(0, -6, 2, 4), box(2, 0, 4, 4), box(4, 1, 6, 4), box(6, -2, 8, 2), box(8, -6, 10, 0)},
                  Vec2(1, -5), Vec2(9, -5));
    const Mesh@ mesh = randomField(4);
    for (int i = 0; i < 6; i++) checkAtRandom(mesh, randomCorridor(mesh));
}

[test name = "Passes corners that are in line", task = "4. The funnel", points = 2]
void inLine() {
    checkBothWays({box(0, 0, 2, 6), box(2, 0, 4, 2), box(4, 0, 6, 2), box(6, 0, 8, 2), box(8, 0, 10, 6)}, Vec2(1, 5),
                  Vec2(9, 5));
    checkBothWays({box(0, 0, 4, 2), box(2, 2, 6, 4), box(4, 4, 8, 6), box(6, 6, 10, 8)}, Vec2(1, 1), Vec2(7, 7));
    checkBothWays({box(0, 2, 2, 6), box(0, 0, 8, 2), box(6, 2, 8, 6)}, Vec2(1, 5), Vec2(7, 5));
}

[test name = "Turns round a corner that many portals share", task = "4. The funnel", points = 2]
void fans() {
    checkBothWays(fan(4), Vec2(3, 1), Vec2(-1, -3));
    checkBothWays(fan(4), Vec2(3, 2), Vec2(-3, -3.5));
}

[test name = "Starts or ends on a portal", task = "4. The funnel", points = 3]
void endsOnPortals() {
    const array<array<Vec2>> bend = {box(0, 0, 4, 4), box(4, 0, 8, 4), box(4, 4, 8, 8)};
    checkBothWays(bend, Vec2(1, 3), Vec2(5, 7));
    const array<Vec2> ends = polygonOf({4, 2, 6, 4, 4, 0, 8, 4, 4, 4, 4, 4});
    for (int i = 0; i < ends.length(); i += 2) {
        checkBothWays(bend, ends[i], Vec2(5, 7), "end-on-portal");
        checkBothWays(bend, ends[i], ends[i + 1], "end-on-portal");
    }
    checkBothWays({bend[0], bend[1]}, Vec2(4, 1), Vec2(4, 3), "end-on-portal");
    checkBothWays({box(0, 2, 2, 6), box(0, 0, 8, 2), box(6, 2, 8, 6)}, Vec2(1, 2), Vec2(7, 5), "end-on-portal");
    checkBothWays(fan(4), Vec2(2, 2), Vec2(-1, -3), "end-on-portal");
}
