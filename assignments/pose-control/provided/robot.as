// The types that your code and the tests share, and how the robot moves. Units are metres, seconds and radians.

// Where something is, and which way it faces.
shared final class Pose {
    Vec2 position;
    double heading; // Counter-clockwise from +x. It may be any number: it is not wrapped.

    Pose() {}
    Pose(const Vec2&in position, double heading) {
        this.position = position;
        this.heading = heading;
    }
}

// How a robot's pose differs from its goal.
shared final class Polar {
    double rho;   // The distance to the goal.
    double alpha; // The turn from the robot's heading to the bearing of the goal.
    double beta;  // The turn from that bearing to the goal's heading.

    Polar() {}
    Polar(double rho, double alpha, double beta) {
        this.rho = rho;
        this.alpha = alpha;
        this.beta = beta;
    }
}

// What the control law multiplies each part of the error by, per second.
shared final class Gains {
    double kRho;
    double kAlpha;
    double kBeta;

    Gains() {}
    Gains(double kRho, double kAlpha, double kBeta) {
        this.kRho = kRho;
        this.kAlpha = kAlpha;
        this.kBeta = kBeta;
    }
}

shared final class Motion {
    double speed;    // m/s along the heading; negative in reverse.
    double turnRate; // rad/s, counter-clockwise.

    Motion() {}
    Motion(double speed, double turnRate) {
        this.speed = speed;
        this.turnRate = turnRate;
    }
}

// The speed of each wheel over the ground, in m/s; negative backwards.
shared final class Wheels {
    double left;
    double right;

    Wheels() {}
    Wheels(double left, double right) {
        this.left = left;
        this.right = right;
    }
}

shared final class Chassis {
    double axle;     // Metres from one wheel to the other.
    double topSpeed; // Of each wheel, in m/s, either way.

    Chassis() {}
    Chassis(double axle, double topSpeed) {
        this.axle = axle;
        this.topSpeed = topSpeed;
    }
}

namespace kinematics {

const double tickSeconds = 0.032; // How long the wheels keep the speeds that they are given.

Motion motionOf(const Wheels&in wheels, const Chassis&in chassis) {
    return Motion((wheels.left + wheels.right) / 2, (wheels.right - wheels.left) / chassis.axle);
}

// Where a steady motion leads: along an arc, whose chord points halfway through the turn.
Pose poseAfter(const Pose&in pose, const Motion&in motion, double seconds) {
    const double halfTurn = motion.turnRate * seconds / 2;
    const double chord = motion.speed * seconds * (halfTurn == 0 ? 1.0 : sin(halfTurn) / halfTurn);
    return Pose(pose.position + polar(chord, pose.heading + halfTurn), pose.heading + 2 * halfTurn);
}

}
