#include "../public/route_checks.as"

[test name = "Follows any path", task = "7. Path following", points = 3, size = 5, smallest = 1]
void followsInAnyCase(int size) {
    checkFollowing(size, false);
}

[test name = "Joins any path", task = "7. Path following", points = 3, size = 5, smallest = 1]
void joinsInAnyCase(int size) {
    checkFollowing(size, true);
}

[test name = "Passes any one obstacle", task = "8. Obstacle avoidance", points = 3, size = 12, smallest = 1]
void passesOneInAnyCase(int size) {
    checkOneObstacle(size);
}

[test name = "Crosses any field", task = "8. Obstacle avoidance", points = 4, size = 6, smallest = 1]
void crossesFieldInAnyCase(int size) {
    checkManyObstacles(size);
}
