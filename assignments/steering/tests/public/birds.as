// The birds of tasks 9 and 10.

#include "common.as"

steer::Vehicle bird(const Vec2&in position, const Vec2&in velocity) {
    steer::Vehicle made(position, velocity);
    made.radius = 0.25;
    made.maxSpeed = 4;
    made.maxAcceleration = 10;
    return made;
}

void drawBirds(const array<steer::Vehicle>&in birds, const draw::Color&in color) {
    for (int i = 0; i < birds.length(); i++) figures::vehicle(birds[i], birds[i].forward.angle(), color);
}
