// The types that your code and the tests share, and the figures of the handout. Units are metres, seconds and radians.

// A line with no thickness.
shared final class Wall {
    Vec2 from;
    Vec2 to;

    Wall() {}
    Wall(const Vec2&in from, const Vec2&in to) {
        this.from = from;
        this.to = to;
    }
}

shared final class Eyes {
    Vec2 position;
    double heading;     // Counter-clockwise from +x. It may be any number: it is not wrapped.
    double fieldOfView; // The whole width of the cone, from one edge to the other.
    double range;

    Eyes() {}
    Eyes(const Vec2&in position, double heading, double fieldOfView, double range) {
        this.position = position;
        this.heading = heading;
        this.fieldOfView = fieldOfView;
        this.range = range;
    }
}

shared final class Sound {
    Vec2 position; // Where it was made.
    double level;  // Decibels: 1 m from there in task 2, and at the guard's ears in Percepts.

    Sound() {}
    Sound(const Vec2&in position, double level) {
        this.position = position;
        this.level = level;
    }
}

// A mood, with each axis from -1 to 1; or what an event adds to one.
shared final class Mood {
    double pleasure;
    double arousal;
    double dominance;

    Mood() {}
    Mood(double pleasure, double arousal, double dominance) {
        this.pleasure = pleasure;
        this.arousal = arousal;
        this.dominance = dominance;
    }
}

// What a guard is told at the start of a shift.
shared final class Briefing {
    array<Vec2> route; // A loop. The guard starts on its first point.
    Vec2 refuge;       // Where to run when afraid.
    Mood temperament;  // The mood that it starts in, and drifts back to.
}

// All that a guard learns in one tick.
shared final class Percepts {
    double seconds; // The length of this tick.
    Vec2 position;
    double heading;
    bool seesIntruder;
    Vec2 intruder;       // Where it sees one. When it does not, this is (0, 0) and means nothing.
    array<Sound> sounds; // Those of this tick alone, however faint, in no order.
    bool isHit;          // In this tick alone.
}

// What a guard does for one tick.
shared final class Orders {
    Vec2 destination; // Its legs take the shortest way round the walls, or go as near as they can.
    double speed;     // From 0 to rules::runSpeed.
    double turnRate;  // While it stands still. When it moves, it turns to face the way that it goes.
    bool callsForHelp;
    Mood mood;
    string state; // Any name that you like. It is drawn, and never graded.
}

namespace rules {

const double lossPerDoubling = 6; // Decibels, each time that the distance doubles.
const double lossPerWall = 8;     // Decibels.

const double runSpeed = 4;
const double fastestTurn = 2 * PI; // rad/s
const double reach = 1;            // A guard that is this near to a place has reached it.
const double memorySeconds = 20;   // A lead that is this old, and has not been reached, is stale.

const double moodHalfLife = 6;
const Mood noiseEvent(-0.1, 0.2, 0);
const Mood sightingEvent(-0.2, 0.5, 0);
const Mood hitEvent(-0.3, 0.3, -0.5);
const double afraidBelow = -0.5; // Of dominance.
const double calmAbove = -0.2;

double walkSpeed(const Mood&in mood) {
    return 1.5 + 0.5 * mood.arousal;
}

// The level of the faintest sound that a guard notices.
double hearingThreshold(const Mood&in mood) {
    return 30 - 10 * mood.arousal;
}

double searchSeconds(const Mood&in mood) {
    return 6 - 3 * mood.pleasure;
}

}
