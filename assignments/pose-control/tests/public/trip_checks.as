// Tasks 6 and 7: making trips, and showing the one that goes wrong.

#include "trip.as"

void replay(const Trip@ trip) {
    const int count = trip.moments.length();
    const int ticksPerFrame = 2;
    const array<Vec2> valid = trip.validPath();
    Bounds region;
    region.add(valid);
    region.add(trip.path(count));
    region.add(trip.goal.position);
    draw::legend("Goal", draw::green);
    draw::legend("Your robot", draw::red);
    draw::legend("A valid path", draw::blue);
    for (int now = (count - 1) % ticksPerFrame; now < count; now += ticksPerFrame) {
        const Moment@ moment = trip.moments[now];
        draw::readout("Time", brief((now + 1) * kinematics::tickSeconds) + " s");
        draw::readout("Distance", number(moment.robot.position.distanceTo(moment.goal.position)) + " m");
        draw::readout("Heading error", number(abs(wrapAngle(moment.goal.heading - moment.robot.heading))) + " rad");
        draw::readout("Left wheel", number(moment.wheels.left) + " m/s");
        draw::readout("Right wheel", number(moment.wheels.right) + " m/s");
        draw::readout("Top speed", number(trip.chassis.topSpeed) + " m/s");
        Panes panes(region, 1.7);
        panes.beginValid("A valid path, and where it ends");
        draw::path(valid, draw::blue, 3);
        figures::robot(trip.goal, trip.chassis.axle, draw::blue);
        figures::goal(trip.goal, trip.chassis.axle);
        panes.beginYours("Yours");
        draw::path(trip.path(now + 1), draw::red, 3);
        figures::robot(moment.robot, trip.chassis.axle, draw::red);
        figures::goal(moment.goal, trip.chassis.axle);
        if (now < count - 1) test::frame();
    }
    draw::circle(trip.robot.position, 1.2 * trip.chassis.axle, draw::none, draw::red, 3);
    draw::label(trip.robot.position + Vec2(0, 1.2 * trip.chassis.axle), trip.fault.diagnosis, draw::red, 18, 14);
}

void judge(const Trip@ trip) {
    if (!trip.fault.exists()) return;
    test::picture(sketch(trip.robot, trip.goal, trip.path(trip.moments.length())) + "\nThe robot began near " +
                  describe(trip.moments[0].robot) + "; " + describe(trip.chassis));
    if (draw::isWatched()) replay(trip);
    trip.fault.report();
}

// In each of these, `size` is both the number of trips and the greatest distance, in metres.
Parking@ parkingWith(int size, double alpha, double beta, bool mayReverse) {
    return Parking(sceneWith(Polar(random::uniform(1, size), alpha, beta), 1), randomChassis(), mayReverse);
}

// The goal is from `leastAlpha` to `mostAlpha` radians to either side of straight ahead.
void checkParking(int size, double leastAlpha, double mostAlpha, bool mayReverse) {
    for (int i = 0; i < size; i++) {
        Parking@ trip = parkingWith(size, randomSign() * random::uniform(leastAlpha, mostAlpha), randomTurn(),
                                    mayReverse);
        trip.driveLeg();
        judge(trip);
    }
}

void checkBackingIn(int size) {
    const double slant = 0.4;
    for (int i = 0; i < size; i++) {
        const double alpha = PI + random::uniform(-slant, slant);
        Parking@ trip = parkingWith(size, alpha, random::uniform(-slant, slant) - alpha, true);
        trip.mustBackIn = true;
        trip.driveLeg();
        judge(trip);
    }
}

// Every other trip starts exactly on the goal's position.
void checkCloseQuarters(int size) {
    for (int i = 0; i < size; i++) {
        const double rho = i % 2 == 0 ? 0.0 : random::uniform(0.06, 0.5);
        const double alpha = randomTurn();
        const double turn = randomSign() * random::uniform(0.5, PI);
        Parking trip(sceneWith(Polar(rho, alpha, turn - alpha), 1), randomChassis(), random::chance(0.5));
        trip.driveLeg();
        judge(trip);
    }
}

// The robot is shoved on its way, and the goal jumps once it has parked.
void checkSurprises(int size) {
    for (int i = 0; i < size; i++) {
        Parking@ trip = parkingWith(size, randomTurn(), randomTurn(), i % 2 == 0);
        trip.driveLeg(random::uniform(0.5, 1.5));
        judge(trip);
        trip.robot = Pose(trip.robot.position + random::direction(), trip.robot.heading + randomTurn());
        trip.driveLeg();
        judge(trip);
        trip.goal = Pose(trip.goal.position + random::direction() * random::uniform(1, size), randomTurn());
        trip.driveLeg();
        judge(trip);
    }
}

void checkChases(int size, bool isWinding) {
    for (int i = 0; i < size; i++) {
        Chase trip(sceneWith(Polar(random::uniform(1, size), randomTurn(), randomTurn()), 1), randomChassis());
        const double speed = random::uniform(0.3, 0.5) * trip.chassis.topSpeed;
        const double bend = isWinding ? randomSign() * random::uniform(0.4, 0.8) : 0.0;
        trip.drive(speed, bend, i % 2 == 0 ? 0.0 : random::uniform(0.3, 0.8));
        judge(trip);
    }
}
