// How the tests and the demos move a vehicle.

#include "types.as"

// One tick. Vehicle.advance refuses an enormous acceleration, so it is cut to the vehicle's limits first.
steer::Vehicle afterTick(steer::Vehicle self, const Vec2&in acceleration, double spinAcceleration = 0) {
    self.advance(acceleration.limited(self.maxAcceleration), tickSeconds,
                 clamp(spinAcceleration, -self.maxSpinAcceleration, self.maxSpinAcceleration));
    return self;
}
