#include "provided/road.as"

double limited(double speed) {
    // BEGIN SOLUTION
    // STARTER: return INF;
    if (speed > topSpeed) return topSpeed;
    if (speed < -topSpeed) return -topSpeed;
    return speed;
    // END SOLUTION
}
