// What the animator gives: a few rough keyframes, joined by straight lines.

#include "figure.as"

const double duration = 1.68; // Seconds.

class Keyframe {
    double time;
    Pose pose;
}

class Sketch : Motion {
    array<Keyframe> keys;

    // The angles are in degrees, by Bone.
    void add(double time, Joint joint, const Vec2&in place, const array<double>&in degrees) {
        Keyframe key;
        key.time = time;
        for (int i = 0; i < boneCount; i++) key.pose.angles[i] = degrees[i] * PI / 180;
        key.pose.center = place - key.pose.joints()[joint];
        keys.insertLast(key);
    }

    Pose@ poseAt(double time) const override {
        int next = 1;
        while (next < keys.length() - 1 && keys[next].time < time) next++;
        const Keyframe@ from = keys[next - 1];
        const Keyframe@ to = keys[next];
        const double share = clamp((time - from.time) / (to.time - from.time), 0.0, 1.0);
        Pose pose;
        pose.center = lerp(from.pose.center, to.pose.center, share);
        for (int i = 0; i < boneCount; i++) pose.angles[i] = lerp(from.pose.angles[i], to.pose.angles[i], share);
        return pose;
    }
}

// A pose between an open one and a tucked one, turned as a whole by that many degrees.
array<double>@ shaped(double tuck, double turn) {
    const array<double> open = {120, 95, 85, 90, -70};
    const array<double> tucked = {160, 70, 200, 60, -75};
    array<double> degrees(boneCount);
    for (int i = 0; i < boneCount; i++) degrees[i] = lerp(open[i], tucked[i], tuck) + turn;
    return degrees;
}

// The toes are a centimetre or two out from one keyframe to the next, as in any quick sketch.
Sketch@ longJump(double tuck) {
    Sketch sketch;
    sketch.add(0, toe, Vec2(0, 0), {160, 75, 110, 70, -80});
    sketch.add(0.28, toe, Vec2(0.02, 0), {160, 50, 140, 25, -160});
    sketch.add(0.48, toe, Vec2(0.01, 0.01), {105, 50, 70, 55, 10});
    sketch.add(0.78, hip, Vec2(1.3, 1.15), shaped(tuck, -15));
    sketch.add(1.08, toe, Vec2(2.5, 0.01), {165, 105, 160, 55, -60});
    sketch.add(1.26, toe, Vec2(2.48, 0), {160, 55, 160, 40, -15});
    sketch.add(duration, toe, Vec2(2.5, 0), {160, 80, 100, 85, -75});
    return sketch;
}

Sketch@ somersault(double tuck) {
    Sketch sketch;
    sketch.add(0, toe, Vec2(0, 0), {160, 75, 110, 75, -80});
    sketch.add(0.28, toe, Vec2(0.02, 0), {160, 52, 145, 45, -130});
    sketch.add(0.48, toe, Vec2(0.01, 0.01), {110, 65, 80, 55, -10});
    sketch.add(0.72, hip, Vec2(0.85, 1.7), shaped(tuck, -120));
    sketch.add(0.96, hip, Vec2(1.35, 1.3), shaped(tuck, -280));
    sketch.add(1.2, toe, Vec2(2.3, 0.01), {-215, -260, -240, -280, -400});
    sketch.add(1.38, toe, Vec2(2.28, 0), {-200, -305, -210, -310, -375});
    sketch.add(duration, toe, Vec2(2.3, 0), {-200, -280, -260, -275, -435});
    return sketch;
}
