// Lets a behaviour show its workings in the steering demo. It is optional, and does nothing in the tests.

#include "marks.as"

namespace show {

const int mostMarks = 32; // For one call of a behaviour.
array<Mark>@ marks;       // Null unless a demo is listening.

void add(Kind kind, const Vec2&in vector, double radius = 0) {
    if (marks !is null && marks.length() < mostMarks) marks.insertLast(Mark(kind, vector, radius));
}

// The velocity that the vehicle wants.
void desired(const Vec2&in velocity) { add(desiredVelocity, velocity); }

// A place that it aims at, or flees from.
void point(const Vec2&in place) { add(aimPoint, place); }

void circle(const Vec2&in center, double radius) { add(guideCircle, center, radius); }

// A line from the vehicle to that place.
void feeler(const Vec2&in tip) { add(feelerLine, tip); }

}

// The demo calls this before each behaviour.
void sendMarksTo(array<show::Mark>@ marks) {
    @show::marks = marks;
}
