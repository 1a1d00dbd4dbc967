// Says what a good motion is, as residuals that should each be zero, and has the solver make them small.

#include "spline.as"
#include "stages.as"

const int samplesPerPiece = 4;
const int iterationCount = 40;

// A residual is an error times its weight. The first four are wishes.
const double keyAngleWeight = 1;    // For each radian.
const double keyPlaceWeight = 3;    // For each metre.
const double tweenWeight = 0.5;     // As a share of those, for the sketch's poses between keyframes on the ground.
const double bendingWeight = 0.002; // For each rad/s^2 or m/s^2, at a smoothness of 1.
// The rest are laws, and so weigh far more.
const double contactWeight = 100; // For each metre.
const double limitWeight = 5;     // For each radian.
const double fallWeight = 2;      // For each m/s^2.
const double momentumWeight = 50; // For a drift as large as the mean.

// A pose of the sketch that the motion should be near.
class Wish {
    Blend@ blend;
    Pose@ pose;
    double weight;

    Wish(const Sketch@ sketch, double time, double weight) {
        @blend = Blend(time);
        @pose = sketch.poseAt(time);
        this.weight = weight;
    }
}

class Optimizer {
    Spline@ motion;
    int iteration;
    double smoothness = 1;
    bool keepsMomentum = true;

    private const Stages@ stages;
    private array<Wish@> wishes;
    private array<Blend@> atSamples;
    private double strictness; // Scales the laws' weights.

    // Kept from call to call, since an iteration makes over a hundred.
    private array<double> errors;
    private Pose pose;
    private array<Vec2> joints(boneCount + 1);
    private array<double> momenta;

    Optimizer(const Sketch@ sketch, const Stages@ stages) {
        @this.stages = stages;
        @motion = Spline(sketch);
        for (int i = 0; i < sketch.keys.length(); i++) wishes.insertLast(Wish(sketch, sketch.keys[i].time, 1));
        for (double time = pieceSeconds / 2; time < duration; time += pieceSeconds) {
            if (stages.contactAt(time) !is null) wishes.insertLast(Wish(sketch, time, tweenWeight));
        }
        for (int i = 0; i <= pieceCount * samplesPerPiece; i++) {
            atSamples.insertLast(Blend(i * pieceSeconds / samplesPerPiece));
        }
    }

    bool isDone() const { return iteration == iterationCount; }

    // A penalty method: the laws start mild and grow in weight, so each step begins close to its answer.
    void iterate() {
        const double growth = 1.25;
        const int firstStrictIteration = 30;
        iteration++;
        strictness = pow(growth, min(0, iteration - firstStrictIteration));
        motion.controls = solve::leastSquares(solve::Residuals(this.residuals), motion.controls, 1);
    }

    array<double>@ residuals(const array<double>&in controls) {
        errors.clear();
        stayNearKeys(controls);
        beSmooth(controls);
        momenta.clear();
        for (int i = 0; i < atSamples.length(); i++) {
            atSamples[i].fill(pose, controls);
            pose.placeJoints(joints);
            keepContacts(atSamples[i].time);
            keepLimits();
            momenta.insertLast(angularMomentum(controls, atSamples[i]));
        }
        for (int i = 0; i < stages.flights.length(); i++) {
            fallFreely(controls, stages.flights[i]);
            if (keepsMomentum) keepMomentum(stages.flights[i]);
        }
        return errors;
    }

    private void addLaw(double weight, double error) { errors.insertLast(strictness * weight * error); }

    private void stayNearKeys(const array<double>&in controls) {
        for (int key = 0; key < wishes.length(); key++) {
            const Wish@ wish = wishes[key];
            wish.blend.fill(pose, controls);
            for (int i = 0; i < boneCount; i++) {
                errors.insertLast(wish.weight * keyAngleWeight * (pose.angles[i] - wish.pose.angles[i]));
            }
            errors.insertLast(wish.weight * keyPlaceWeight * (pose.center.x - wish.pose.center.x));
            errors.insertLast(wish.weight * keyPlaceWeight * (pose.center.y - wish.pose.center.y));
        }
    }

    private void beSmooth(const array<double>&in controls) {
        for (int knot = 0; knot <= pieceCount; knot++) {
            for (int channel = 0; channel < channelCount; channel++) {
                errors.insertLast(smoothness * bendingWeight * accelerationAt(controls, knot, channel));
            }
        }
    }

    private void keepContacts(double time) {
        for (int i = 0; i < stages.contacts.length(); i++) {
            const Contact@ contact = stages.contacts[i];
            if (!contact.contains(time)) continue;
            addLaw(contactWeight, joints[contact.joint].x - contact.place.x);
            addLaw(contactWeight, joints[contact.joint].y - contact.place.y);
        }
    }

    // Nothing goes through the floor, and the knee does not bend backwards.
    private void keepLimits() {
        double depth = 0;
        for (int i = 0; i <= boneCount; i++) depth = max(depth, -joints[i].y);
        addLaw(contactWeight, depth);
        addLaw(limitWeight, max(0.0, pose.angles[shin] - pose.angles[thigh]));
    }

    private void fallFreely(const array<double>&in controls, const Span@ flight) {
        for (int knot = int(flight.start / pieceSeconds + 1e-9); knot * pieceSeconds < flight.end + pieceSeconds - 1e-9;
             knot++) {
            addLaw(fallWeight, accelerationAt(controls, knot, xChannel) - gravity.x);
            addLaw(fallWeight, accelerationAt(controls, knot, yChannel) - gravity.y);
        }
    }

    // Nobody says how much there is to be: only that it stays at its own mean.
    private void keepMomentum(const Span@ flight) {
        array<double> inFlight;
        for (int i = 0; i < atSamples.length(); i++) {
            if (flight.contains(atSamples[i].time)) inFlight.insertLast(momenta[i]);
        }
        const double mean = sumOf(inFlight) / inFlight.length();
        for (int i = 0; i < inFlight.length(); i++) addLaw(momentumWeight, driftOf(inFlight[i], mean));
    }

    // About the centre of mass, from the splines' derivatives. Velocities may be relative to any point: the toe.
    private double angularMomentum(const array<double>&in controls, const Blend@ blend) const {
        double sum = 0;
        Vec2 jointVelocity;
        for (int i = 0; i < boneCount; i++) {
            const double spin = blend.rate(controls, i);
            const Vec2 half = (joints[i + 1] - joints[i]) / 2;
            const Vec2 swing = half.perpendicular() * spin;
            const double orbit = (joints[i] + half - pose.center).cross(jointVelocity + swing);
            sum += boneMasses[i] * (orbit + spin * boneLengths[i] * boneLengths[i] / 12);
            jointVelocity = jointVelocity + swing * 2;
        }
        return sum;
    }
}
