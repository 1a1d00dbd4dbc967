#include "route_checks.as"

[test name = "Follows a path to its end", task = "7. Path following", points = 2, size = 3, smallest = 1]
void follows(int size) {
    checkFollowing(size, false);
}

[test name = "Joins a path midway", task = "7. Path following", points = 2, size = 3, smallest = 1]
void joins(int size) {
    checkFollowing(size, true);
}

[test name = "Passes one obstacle", task = "8. Obstacle avoidance", points = 3, size = 6, smallest = 1]
void passesOne(int size) {
    checkOneObstacle(size);
}

[test name = "Crosses a field of obstacles", task = "8. Obstacle avoidance", points = 2, size = 5, smallest = 1]
void crossesField(int size) {
    checkManyObstacles(size);
}
