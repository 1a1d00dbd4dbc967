// Tasks 6 and 7: the simulation that moves the robot by the wheel speeds that it is given, and the rules of a trip.

#include "pictures.as"

import Wheels park(Pose robot, Pose goal, Chassis chassis, bool mayReverse) from "submission";
import Wheels follow(Pose robot, Pose goal, Motion goalMotion, Chassis chassis) from "submission";

const double positionTolerance = 0.05; // Metres.
const double headingTolerance = 0.05;  // Radians.
const double retreatTolerance = 0.1;   // Metres beyond the nearest that the robot has been.
const double parkedSeconds = 1;
const double followedSeconds = 5;

// The state of a trip at the end of one tick.
class Moment {
    Pose robot;
    Pose goal;
    Wheels wheels;
}

abstract class Trip {
    Chassis chassis;
    Pose robot;
    Pose goal;
    array<Moment> moments;
    Fault fault;

    double time() const { return moments.length() * kinematics::tickSeconds; }
    double distance() const { return robot.position.distanceTo(goal.position); }
    double headingError() const { return abs(wrapAngle(goal.heading - robot.heading)); }

    // What a correct robot might do, for the replay.
    array<Vec2> validPath() const { return array<Vec2>(); }

    array<Vec2> path(int momentCount) const {
        array<Vec2> points;
        for (int i = 0; i < momentCount; i++) points.insertLast(moments[i].robot.position);
        return points;
    }

    protected void fail(const string&in diagnosis, const string&in words) {
        fault.unless(false, diagnosis, "at " + brief(time()) + " s, " + words);
    }

    // One tick. Wheel speeds that the robot cannot have leave it where it is.
    protected void roll(const Wheels&in wheels) {
        if (!isFinite(wheels.left) || !isFinite(wheels.right)) {
            fail("not-a-number", "the wheel speeds are " + describe(wheels));
        } else if (max(abs(wheels.left), abs(wheels.right)) > chassis.topSpeed + formulaTolerance) {
            fail("too-fast", "the wheel speeds are " + describe(wheels) + ", and the top speed is " +
                                 number(chassis.topSpeed));
        } else {
            robot = kinematics::poseAfter(robot, kinematics::motionOf(wheels, chassis), kinematics::tickSeconds);
        }
        moments.resize(moments.length() + 1);
        moments.last().robot = robot;
        moments.last().goal = goal;
        moments.last().wheels = wheels;
    }

    protected void requireOnGoal(const string&in ifElsewhere, const string&in ifAskew) {
        if (distance() > positionTolerance) {
            fail(ifElsewhere, "the robot is " + number(distance()) + " m from the goal, and by now must be within " +
                                  positionTolerance);
        } else if (headingError() > headingTolerance) {
            fail(ifAskew, "the robot's heading is " + number(headingError()) +
                              " rad from the goal's, and by now must be within " + headingTolerance);
        }
    }
}

class Parking : Trip {
    bool mayReverse;
    bool mustBackIn;
    private Pose start; // Of the latest leg.

    Parking(const Scene&in scene, const Chassis&in chassis, bool mayReverse) {
        robot = scene.robot;
        goal = scene.goal;
        this.chassis = chassis;
        this.mayReverse = mayReverse;
    }

    // Drives from where the robot is until it should have parked, or until it is interrupted after that many seconds.
    void driveLeg(double interruption = INF) {
        if (fault.exists()) return;
        start = robot;
        const double deadline = time() + 6 + 2 * distance() / chassis.topSpeed;
        const double end = min(deadline + parkedSeconds, time() + interruption);
        double nearest = distance();
        while (time() < end && !fault.exists()) {
            const Wheels wheels = park(robot, goal, chassis, mayReverse);
            roll(wheels);
            nearest = min(nearest, distance());
            checkManners(wheels, nearest);
            if (time() >= deadline) requireOnGoal("not-there", "wrong-heading");
        }
    }

    private void checkManners(const Wheels&in wheels, double nearest) {
        if (!mayReverse && wheels.left + wheels.right < -2 * formulaTolerance) {
            fail("reverses", "the wheel speeds are " + describe(wheels) + ", but mayReverse is false");
        } else if (distance() > nearest + retreatTolerance) {
            fail("moves-away", "the robot is " + brief(distance()) + " m from the goal, and has been as near as " +
                                   brief(nearest));
        } else if (mustBackIn && abs(robot.heading - start.heading) > PI / 2) {
            fail("turns-round", "the robot has turned by more than a quarter turn, where it could have backed in");
        }
    }

    array<Vec2> validPath() const override {
        const Vec2 toGoal = goal.position - start.position;
        const bool facesAway = toGoal.dot(polar(1, start.heading)) < 0;
        const Pose setOff(start.position, facesAway && !mayReverse ? toGoal.angle() : start.heading);
        return lawPath(setOff, goal, Gains(3, 8, -1.5), facesAway && mayReverse);
    }
}

class Chase : Trip {
    private array<Vec2> track;

    Chase(const Scene&in scene, const Chassis&in chassis) {
        robot = scene.robot;
        goal = scene.goal;
        this.chassis = chassis;
    }

    // The goal keeps one speed. Its turn rate swings between plus and minus `bend` rad/s, as the cosine of
    // `weave` times the time.
    void drive(double speed, double bend, double weave) {
        const double deadline = 6 + 4 * distance() / chassis.topSpeed;
        while (time() < deadline + followedSeconds && !fault.exists()) {
            const Motion goalMotion(speed, bend * cos(weave * time()));
            const Wheels wheels = follow(robot, goal, goalMotion, chassis);
            goal = kinematics::poseAfter(goal, goalMotion, kinematics::tickSeconds);
            track.insertLast(goal.position);
            roll(wheels);
            if (time() >= deadline) requireFollowing(wheels);
        }
    }

    private void requireFollowing(const Wheels&in wheels) {
        if (headingError() > PI / 2 && wheels.left + wheels.right < 0) {
            fail("tail-first", "the robot is reversing, with its heading " + number(headingError()) +
                                   " rad from the goal's, and by now must be within " + headingTolerance);
        } else {
            requireOnGoal(isTrailing() ? "lags" : "off-track", "off-track");
        }
    }

    private bool isTrailing() const {
        return (goal.position - robot.position).normalized().dot(polar(1, goal.heading)) > cos(PI / 4);
    }

    array<Vec2> validPath() const override { return track; }
}
