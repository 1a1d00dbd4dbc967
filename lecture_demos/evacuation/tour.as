// The rounds that a window shows when nobody touches it.

#include "picture.as"

const double relaxedSpeed = 0.8; // m/s.

class Stop {
    string lesson;
    private double speed;
    private bool hasColumn;
    private double injuringPressure;

    Stop(const string&in lesson, double speed, bool hasColumn = false, double injuringPressure = INF) {
        this.lesson = lesson;
        this.speed = speed;
        this.hasColumn = hasColumn;
        this.injuringPressure = injuringPressure;
    }

    Setup appliedTo(Setup setup) const {
        setup.speed = speed;
        setup.hasColumn = hasColumn;
        setup.injuringPressure = injuringPressure;
        return setup;
    }
}

const array<Stop@> tour = {
    Stop("A calm crowd queues, and hardly touches. The door sets the time, and not the walk.", relaxedSpeed),
    Stop("Some haste helps. Watch arches form across the door, and break.", 2),
    Stop("In a panic they wedge together, and friction holds the arches. Faster is slower.", 5),
    Stop("The same panic with a column, which may bear some of the push. Does it help?", 5, true),
    Stop("Now those who are crushed fall, and a few of them block the door for everyone.", 2, false, crushing)};
