// Measures a motion as a camera would, from the joints' positions alone. It uses none of the optimiser's residuals.

#include "stages.as"

const double frameSeconds = 0.004; // 7.5 frames to each of the optimiser's samples.

// What happens between two frames.
class Reading {
    double time;
    Vec2 center;
    double momentum; // About the centre of mass, in kg m^2/s. Clockwise, which is forwards, is positive.
    double inertia;  // kg m^2.
    double spin;     // Of the line from ankle to shoulder, in turns a second, forwards.

    Reading(double time, const array<Vec2>&in before, const array<Vec2>&in after) {
        this.time = time;
        const Vec2 centerBefore = centerOfMass(before);
        const Vec2 centerAfter = centerOfMass(after);
        center = (centerBefore + centerAfter) / 2;
        // A uniform rod moves like three point masses: a sixth at either end, and the rest in the middle.
        for (int bone = 0; bone < boneCount; bone++) {
            for (int point = 0; point < 3; point++) {
                const double mass = boneMasses[bone] * (point == 1 ? 4 : 1) / 6;
                const Vec2 from = lerp(before[bone], before[bone + 1], point / 2.0) - centerBefore;
                const Vec2 to = lerp(after[bone], after[bone + 1], point / 2.0) - centerAfter;
                momentum -= mass * from.cross(to - from) / frameSeconds;
                inertia += mass * from.dot(to);
            }
        }
        const double turn = (before[shoulder] - before[ankle]).angle() - (after[shoulder] - after[ankle]).angle();
        spin = wrapAngle(turn) / frameSeconds / (2 * PI);
    }
}

// Where a stone would be that left with one reading and arrived with the other.
Vec2 parabolaAt(const Reading@ first, const Reading@ last, double time) {
    const double share = (time - first.time) / (last.time - first.time);
    return lerp(first.center, last.center, share) - gravity * ((time - first.time) * (last.time - time) / 2);
}

class Audit {
    array<Reading@> readings;
    array<array<Reading@>> flights;
    double slip;     // The farthest that a joint is from its contact, in metres.
    double miss;     // The farthest that the centre of mass is from its parabola, in metres.
    double drift;    // The farthest that angular momentum is from its mean in a flight, as a share of that mean.
    double keyError; // The root mean square of the bones' angles from the keyframes', in degrees.
    // These are of the last flight.
    double meanMomentum;
    const Reading@ mostOpen;
    const Reading@ tightest;

    Audit(const Motion@ motion, const Sketch@ sketch, const Stages@ stages) {
        array<Vec2>@ before = motion.poseAt(0).joints();
        for (int frame = 1; frame <= round(duration / frameSeconds); frame++) {
            array<Vec2>@ after = motion.poseAt(frame * frameSeconds).joints();
            readings.insertLast(Reading((frame - 0.5) * frameSeconds, before, after));
            checkContacts(stages, frame * frameSeconds, after);
            @before = after;
        }
        for (int i = 0; i < stages.flights.length(); i++) checkFlight(stages.flights[i]);
        checkKeys(motion, sketch);
    }

    private void checkContacts(const Stages@ stages, double time, const array<Vec2>&in joints) {
        for (int i = 0; i < stages.contacts.length(); i++) {
            const Contact@ contact = stages.contacts[i];
            if (contact.contains(time)) slip = max(slip, joints[contact.joint].distanceTo(contact.place));
        }
    }

    private void checkFlight(const Span@ span) {
        array<Reading@> flight;
        double sum = 0;
        for (int i = 0; i < readings.length(); i++) {
            if (!span.contains(readings[i].time)) continue;
            flight.insertLast(readings[i]);
            sum += readings[i].momentum;
        }
        meanMomentum = sum / flight.length();
        @mostOpen = flight[0];
        @tightest = flight[0];
        for (int i = 0; i < flight.length(); i++) {
            const Reading@ now = flight[i];
            drift = max(drift, abs(driftOf(now.momentum, meanMomentum)));
            miss = max(miss, now.center.distanceTo(parabolaAt(flight[0], flight.last(), now.time)));
            if (now.inertia > mostOpen.inertia) @mostOpen = now;
            if (now.inertia < tightest.inertia) @tightest = now;
        }
        flights.insertLast(flight);
    }

    private void checkKeys(const Motion@ motion, const Sketch@ sketch) {
        double sum = 0;
        for (int key = 0; key < sketch.keys.length(); key++) {
            const Pose@ pose = motion.poseAt(sketch.keys[key].time);
            for (int i = 0; i < boneCount; i++) sum += pow(pose.angles[i] - sketch.keys[key].pose.angles[i], 2);
        }
        keyError = sqrt(sum / (sketch.keys.length() * boneCount)) * 180 / PI;
    }
}
