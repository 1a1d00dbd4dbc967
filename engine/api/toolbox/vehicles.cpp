// steer::Vehicle, and the behaviours that steer one.

#include "ai/motion/steering.hpp"
#include "api/toolbox/fields.hpp"
#include "api/toolbox/toolbox.hpp"
#include "api/topics.hpp"
#include "sim/ai_player.hpp"

namespace fulcrum::api {
namespace {

namespace steer = ai::steer;
using ai::requireWithin;
using ai::Vehicle;
using mission::checked;
using script::Array;
using V = const Vec2&;
using Driven = const Vehicle&;

Driven sound(Driven vehicle) {
    checked(vehicle.position, "the vehicle's position");
    checked(vehicle.velocity, "the vehicle's velocity");
    for (const double angle : {vehicle.heading, vehicle.spin})
        requireWithin(angle, -1e9, 1e9, "the vehicle's heading or spin");
    for (const double limit :
         {vehicle.radius, vehicle.maxSpeed, vehicle.maxAcceleration, vehicle.maxSpin, vehicle.maxSpinAcceleration})
        requireWithin(limit, 0, 1e6, "the vehicle's radius or one of its limits");
    return vehicle;
}

Vec2 checkedAcceleration(Vec2 acceleration) {
    return acceleration.isFinite() && acceleration.length() < 1e100 ? acceleration
                                                                    : checked(acceleration, "the acceleration");
}

void bindVehicle(script::Catalog& catalog) {
    catalog.begin("vehicle", "steer");
    script::TypeBinder type = bindValueType<Vehicle>(
        catalog, "Vehicle", "A disc that moves within limits. It is a value: assigning one copies it.");
    type.constructor("void f(const Vec2&in position, const Vec2&in velocity = Vec2())", "Facing the way that it moves.",
                     [](Vehicle* memory, V position, V velocity) {
                         *memory = {position, velocity, velocity.angle()};
                     });
    type.property("Vec2 position", "Of its centre.", offsetof(Vehicle, position));
    type.property("Vec2 velocity", "In m/s.", offsetof(Vehicle, velocity));
    type.property("double heading", "The way that it faces, which need not be the way that it moves.",
                  offsetof(Vehicle, heading));
    type.property("double spin", "In rad/s, counter-clockwise.", offsetof(Vehicle, spin));
    type.property("double radius", "0.5 at first.", offsetof(Vehicle, radius));
    type.property("double maxSpeed", "5 at first.", offsetof(Vehicle, maxSpeed));
    type.property("double maxAcceleration", "10 at first.", offsetof(Vehicle, maxAcceleration));
    type.property("double maxSpin", "4 at first.", offsetof(Vehicle, maxSpin));
    type.property("double maxSpinAcceleration", "16 at first.", offsetof(Vehicle, maxSpinAcceleration));
    type.method("Vec2 get_forward() const property", "The way that it moves, or faces if it is at rest; of length 1.",
                [](Driven self) { return self.forward(); });
    type.method("void advance(const Vec2&in acceleration, double seconds, double spinAcceleration = 0)",
                "Within its limits, changes its velocity and spin, and then moves and turns by those.",
                [](Vehicle& self, V acceleration, double seconds, double spinAcceleration) {
                    sound(self);
                    self.advance(checkedAcceleration(acceleration),
                                 checked(spinAcceleration, "the spin's acceleration"), checkedSeconds(seconds));
                });
}

Vehicle vehicleOf(const sim::AIPlayer& player) {
    Vehicle vehicle{alive(player).position(), player.velocity(), player.angle()};
    vehicle.radius = player.reach();
    vehicle.maxSpeed = player.maxSpeed() * player.moveSpeed();
    if (player.acceleration() > 0) vehicle.maxAcceleration = player.acceleration();
    return vehicle;
}

void bindPlayers(script::Catalog& catalog) {
    script::TypeBinder type = catalog.extend("AIPlayer");
    catalog.begin("vehicle");
    type.method("steer::Vehicle get_vehicle() const property",
                "A copy of how it moves. With no limit to its acceleration, that is 10.", vehicleOf);
    catalog.begin("steering");
    type.method("void setMoveVelocity(const Vec2&in velocity)",
                "Goes at that velocity, as far as its limits allow, until it is told something else.",
                [](sim::AIPlayer& self, V velocity) { commanded(self).setMoveVelocity(velocity); });
    type.method("void accelerate(const Vec2&in acceleration)",
                "Changes its velocity by one tick of that, as its vehicle would, and keeps the result.",
                [](sim::AIPlayer& self, V acceleration) {
                    Vehicle vehicle = vehicleOf(commanded(self));
                    vehicle.advance(checkedAcceleration(acceleration), 0, tickSeconds);
                    self.setMoveVelocity(vehicle.velocity);
                });
}

void bindTargets(script::Catalog& catalog) {
    catalog.function("Vec2 seek(const Vehicle&in self, const Vec2&in target)",
                     "Full acceleration at the target, which it will overshoot. Like each behaviour, it returns an "
                     "acceleration within the limit.",
                     [](Driven self, V target) { return steer::seek(sound(self), checkedPoint(target)); });
    catalog.function("Vec2 flee(const Vehicle&in self, const Vec2&in threat)",
                     "Full acceleration away; zero on the very spot.",
                     [](Driven self, V threat) { return -steer::seek(sound(self), checkedPoint(threat)); });
    catalog.function("Vec2 matchVelocity(const Vehicle&in self, const Vec2&in velocity, double seconds = 0.25)",
                     "To have that velocity in that time.", [](Driven self, V velocity, double seconds) {
                         return steer::matchVelocity(sound(self), checked(velocity, "the velocity"),
                                                     requireWithin(seconds, 1e-6, 1e6, "the time"));
                     });
    catalog.function("Vec2 headFor(const Vehicle&in self, const Vec2&in target)",
                     "Matches full speed towards it, which also cancels a sideways drift.",
                     [](Driven self, V target) { return steer::headFor(sound(self), checkedPoint(target)); });
    catalog.function("Vec2 arrive(const Vehicle&in self, const Vec2&in target)",
                     "The same, but brakes in time to stop there.",
                     [](Driven self, V target) { return steer::arrive(sound(self), checkedPoint(target)); });
    catalog.function("Vec2 predict(const Vehicle&in self, const Vehicle&in other, double maxSeconds = 3)",
                     "A point: where the other will be when it could first be met at full speed, or after that time if "
                     "it is sooner.",
                     [](Driven self, Driven other, double seconds) {
                         return steer::predict(sound(self), sound(other), checkedSeconds(seconds));
                     });
    catalog.function("Vec2 pursue(const Vehicle&in self, const Vehicle&in quarry, double maxSeconds = 3)",
                     "Heads for that point.", [](Driven self, Driven quarry, double seconds) {
                         return steer::headFor(self,
                                               steer::predict(sound(self), sound(quarry), checkedSeconds(seconds)));
                     });
    catalog.function("Vec2 evade(const Vehicle&in self, const Vehicle&in threat, double maxSeconds = 1)",
                     "Heads away from where the threat will be.", [](Driven self, Driven threat, double seconds) {
                         return steer::evade(sound(self), sound(threat), checkedSeconds(seconds));
                     });
    catalog.function(
        "Vec2 wander(const Vehicle&in self, double angle)",
        "Heads for the point at that angle on a circle ahead of it. Change the angle a little at random in each tick.",
        [](Driven self, double angle) { return steer::wander(sound(self), checked(angle, "the angle")); });
    catalog.function(
        "double align(const Vehicle&in self, double heading)",
        "The acceleration of its spin, to face that way and stop turning.",
        [](Driven self, double heading) { return steer::align(sound(self), checked(heading, "the heading")); });
}

void bindWays(script::Catalog& catalog) {
    catalog.function(
        "Vec2 followPath(const Vehicle&in self, const array<Vec2>&in path, double lookAhead = 2, bool isLooping = "
        "false)",
        "Heads for the point that many metres on from the nearest, and arrives at the end. With no path it stops.",
        [](Driven self, const Array& path, double lookAhead, bool isLooping) {
            return steer::followPath(sound(self), pointsIn(path), requireWithin(lookAhead, 0, 1e5, "the look-ahead"),
                                     isLooping);
        });
    catalog.function("Vec2 followFlow(const Vehicle&in self, const nav::FlowField@+ field)",
                     "Matches full speed along the field.", [](Driven self, const FlowFieldHandle* field) {
                         return steer::matchVelocity(
                             self, thingIn(field, "the field")->directionAt(sound(self).position) * self.maxSpeed);
                     });
    catalog.function("Vec2 avoidDisc(const Vehicle&in self, const Vec2&in center, double radius, double seconds = 1)",
                     "Swerves if it would touch the disc within that time; else zero.",
                     [](Driven self, V center, double radius, double seconds) {
                         return steer::avoidDisc(sound(self), checkedPoint(center), checkedRadius(radius),
                                                 checkedSeconds(seconds));
                     });
    catalog.function(
        "Vec2 avoidWalls(const Vehicle&in self, const geo::Walls@+ walls, double seconds = 1)",
        "Turns from a wall that one of three whiskers touches; else zero. Add it to a behaviour that keeps it going. "
        "The side ones are 0.7 rad off, and look 0.4 as far ahead. The middle one reaches as far "
        "as it goes in that time.",
        [](Driven self, const WallsHandle* walls, double seconds) {
            return paid(wallsIn(walls), steer::avoidWalls(sound(self), wallsIn(walls), checkedSeconds(seconds)));
        });
}

template <auto Rule>
Vec2 flockBy(Driven self, const Array& neighbors, double range) {
    const std::vector<Vehicle> others = neighbors.toVector<Vehicle>();
    for (Driven other : others) sound(other);
    return Rule(sound(self), others, requireWithin(range, 1e-6, 1e6, "the range"));
}

} // namespace

void bindVehicles(script::Catalog& catalog) {
    bindVehicle(catalog);
    bindPlayers(catalog);
    catalog.begin("steer", "steer");
    bindTargets(catalog);
    bindWays(catalog);
    catalog.function("Vec2 separation(const Vehicle&in self, const array<Vehicle>&in others, double range)",
                     "Away from each within range, the harder the nearer it is. Like the next two it ignores any on "
                     "its very spot, and so itself.",
                     flockBy<steer::separation>);
    catalog.function("Vec2 cohesion(const Vehicle&in self, const array<Vehicle>&in others, double range)",
                     "Towards their centre, in proportion to how far off that is.", flockBy<steer::cohesion>);
    catalog.function("Vec2 alignment(const Vehicle&in self, const array<Vehicle>&in others, double range)",
                     "To match their mean velocity in a second.", flockBy<steer::alignment>);
}

} // namespace fulcrum::api
