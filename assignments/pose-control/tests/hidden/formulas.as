#include "../public/angle_checks.as"
#include "../public/law_checks.as"
#include "../public/wheel_checks.as"

[test name = "Shortest turns between any headings", task = "1. Angles", points = 2, size = 6, smallest = 1]
void anyTurns(int size) {
    checkRandomTurns(size, false);
}

[test name = "Blends of any headings", task = "1. Angles", points = 2, size = 6, smallest = 1]
void anyBlends(int size) {
    checkRandomTurns(size, true);
}

[test name = "Errors between any poses", task = "2. Polar coordinates", points = 3, size = 8, smallest = 1]
void anyErrors(int size) {
    checkRandomErrors(size, 0);
}

[test name = "Errors when the headings have wound up", task = "2. Polar coordinates", points = 3,
 size = 6, smallest = 1]
void woundErrors(int size) {
    checkRandomErrors(size, size);
}

[test name = "Wheels for any possible motion", task = "3. Wheels", points = 3, size = 6, smallest = 1]
void anyGentleMotions(int size) {
    checkRandomWheels(size, false);
}

[test name = "Wheels for any motion that is too fast", task = "3. Wheels", points = 4, size = 8, smallest = 1]
void anyFastMotions(int size) {
    checkRandomWheels(size, true);
}

[test name = "The law forwards, with any gains", task = "4. The control law", points = 4, size = 6, smallest = 1]
void anyLawForwards(int size) {
    checkRandomLaws(size, false);
}

[test name = "The law backwards, with any gains", task = "4. The control law", points = 4, size = 6, smallest = 1]
void anyLawBackwards(int size) {
    checkRandomLaws(size, true);
}

void checkRandomGains(int size, bool isStrong) {
    const double clearMargin = 0.05;
    for (int checked = 0; checked < 50 * size;) {
        const Gains gains(randomGain(-1, 5), randomGain(-1, 10), randomGain(-5, 1.5));
        // Each is positive when its condition holds.
        array<double> margins = {gains.kRho, -gains.kBeta, gains.kAlpha - gains.kRho};
        if (isStrong) margins.insertLast(gains.kAlpha + 5 * gains.kBeta / 3 - 2 * gains.kRho / PI);
        margins.sortAsc();
        if (abs(margins[0]) < clearMargin) continue;
        checkStability(gains, isStrong, margins[0] > 0);
        checked++;
    }
}

[test name = "Stability of any gains", task = "5. Stability", points = 2, size = 6, smallest = 1]
void anyStability(int size) {
    checkRandomGains(size, false);
}

[test name = "Strong stability of any gains", task = "5. Stability", points = 2, size = 6, smallest = 1]
void anyStrongStability(int size) {
    checkRandomGains(size, true);
}
