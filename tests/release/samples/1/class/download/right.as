#include "provided/road.as"

double limited(double speed) {
    return clamp(speed, -topSpeed, topSpeed);
}
