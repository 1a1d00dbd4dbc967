// A motion as cubic B-splines, one for each channel. Their control points are the solver's unknowns.

#include "sketch.as"

const int channelCount = boneCount + 2; // The angles, and then the centre of mass.
const int xChannel = boneCount;
const int yChannel = boneCount + 1;
const int pieceCount = 14;
const int controlCount = pieceCount + 3;
const double pieceSeconds = duration / pieceCount;

// How four neighbouring control points mix at one time, to give a value and its rate of change.
class Blend {
    double time;
    private int first;
    private array<double> ofValue;
    private array<double> ofRate;

    Blend(double time) {
        this.time = time;
        const int piece = clamp(int(time / pieceSeconds), 0, pieceCount - 1);
        const double u = time / pieceSeconds - piece;
        const double v = 1 - u;
        first = piece * channelCount;
        ofValue = {v * v * v / 6, 2.0 / 3 - u * u * (1 - u / 2), 2.0 / 3 - v * v * (1 - v / 2), u * u * u / 6};
        ofRate = {-v * v / 2, u * (1.5 * u - 2), v * (2 - 1.5 * v), u * u / 2};
    }

    void fill(Pose@ pose, const array<double>&in controls) const {
        for (int i = 0; i < boneCount; i++) pose.angles[i] = mix(ofValue, controls, i);
        pose.center = Vec2(mix(ofValue, controls, xChannel), mix(ofValue, controls, yChannel));
    }

    double rate(const array<double>&in controls, int channel) const {
        return mix(ofRate, controls, channel) / pieceSeconds;
    }

    private double mix(const array<double>&in shares, const array<double>&in controls, int channel) const {
        double sum = 0;
        for (int i = 0; i < 4; i++) sum += shares[i] * controls[first + i * channelCount + channel];
        return sum;
    }
}

// At the time knot * pieceSeconds. Between knots, it changes linearly.
double accelerationAt(const array<double>&in controls, int knot, int channel) {
    const int i = knot * channelCount + channel;
    return (controls[i] - 2 * controls[i + channelCount] + controls[i + 2 * channelCount]) /
           (pieceSeconds * pieceSeconds);
}

class Spline : Motion {
    array<double> controls;

    // Roughly follows that motion.
    Spline(const Motion@ guess) {
        for (int control = 0; control < controlCount; control++) {
            const Pose@ pose = guess.poseAt((control - 1) * pieceSeconds);
            for (int i = 0; i < boneCount; i++) controls.insertLast(pose.angles[i]);
            controls.insertLast(pose.center.x);
            controls.insertLast(pose.center.y);
        }
    }

    Pose@ poseAt(double time) const override {
        Pose pose;
        Blend(time).fill(pose, controls);
        return pose;
    }
}
