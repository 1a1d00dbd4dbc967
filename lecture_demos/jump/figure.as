// A figure seen from the side: five uniform rods. Both legs move as one, and so do both arms.

const Vec2 gravity(0, -9.81);

// Bone i runs from joint i to joint i + 1.
enum Joint { toe, ankle, knee, hip, shoulder, hand }
enum Bone { foot, shin, thigh, trunk, arm }
const int boneCount = 5;
const array<double> boneLengths = {0.2, 0.43, 0.43, 0.55, 0.6}; // Metres.
const array<double> boneMasses = {2, 7, 14, 40, 7};             // Kilograms. The trunk's includes the head.
const double bodyMass = sumOf(boneMasses);

double sumOf(const array<double>&in values) {
    double sum = 0;
    for (int i = 0; i < values.length(); i++) sum += values[i];
    return sum;
}

// How far an angular momentum is from the mean, as a share of it. A share of almost nothing would say nothing, so the
// mean counts as at least enough to turn the upright figure by about 10 degrees a second.
double driftOf(double momentum, double mean) {
    const double leastMean = 2; // kg m^2/s.
    return (momentum - mean) / max(abs(mean), leastMean);
}

Vec2 centerOfMass(const array<Vec2>&in joints) {
    Vec2 sum;
    for (int i = 0; i < boneCount; i++) sum = sum + (joints[i] + joints[i + 1]) * boneMasses[i];
    return sum / (2 * bodyMass);
}

// The figure hangs from its centre of mass, which is the one point whose flight is simple.
class Pose {
    Vec2 center;
    array<double> angles(boneCount); // Radians from +x. They are not wrapped, so they count whole turns.

    array<Vec2>@ joints() const {
        array<Vec2> places(boneCount + 1);
        placeJoints(places);
        return places;
    }

    void placeJoints(array<Vec2>@ places) const {
        places[toe] = Vec2();
        for (int i = 0; i < boneCount; i++) places[i + 1] = places[i] + polar(boneLengths[i], angles[i]);
        const Vec2 shift = center - centerOfMass(places);
        for (int i = 0; i <= boneCount; i++) places[i] = places[i] + shift;
    }
}

interface Motion {
    Pose@ poseAt(double time) const;
}
