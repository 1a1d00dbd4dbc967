// A scripted hand that shows each brush in turn. It does only what the mouse can.

#include "hand.as"

class Stroke {
    string brush;
    formation::Track@ track;
    double speed; // Of the hand, in m/s.
    double pause; // Seconds to watch afterwards.

    Stroke(const string&in brush, const array<Vec2>&in points, double speed, double pause) {
        this.brush = brush;
        @track = formation::Track(points);
        this.speed = speed;
        this.pause = pause;
    }
}

array<Vec2>@ roundTheFountain() {
    const int sides = 32;
    array<Vec2> points;
    for (int i = 0; i <= sides; i++) {
        const double angle = 2 * PI * i / sides;
        points.insertLast(fountain + Vec2(6 * cos(angle), 5.2 * sin(angle)));
    }
    return points;
}

class Tour {
    private array<Stroke@> strokes = {
        Stroke("Spray", roundTheFountain(), 7, 1),
        Stroke("Rows", {Vec2(18.5, 14), Vec2(23.5, 14), Vec2(23.5, 11), Vec2(18.5, 11)}, 5, 1),
        Stroke("Erase", {Vec2(16.7, 15), Vec2(16.7, 9)}, 3, 1),
        Stroke("Path", roundTheFountain(), 11, 4),
        Stroke("March", {Vec2(29, 10), Vec2(29, 6), Vec2(27.5, 4), Vec2(20, 4)}, 5, 10),
        Stroke("Relaxed", {Vec2(6, 3.5), Vec2(11, 3)}, 4, 2),
        Stroke("Exuberant", {Vec2(13, 12), Vec2(8, 13)}, 4, 2),
        Stroke("Hostile", {Vec2(24.5, 14.5), Vec2(24.5, 13.5)}, 1, 2),
        Stroke("Anxious", {Vec2(18, 10), Vec2(19.5, 10)}, 1.5, 6)};
    private int current;
    private double time = -1; // Seconds since the press. Before it, the hand is on its way.

    bool isOver() const { return current == strokes.length(); }

    void step(Hand@ hand, double seconds) {
        const Stroke@ stroke = strokes[current];
        const double duration = stroke.track.length() / stroke.speed;
        const double before = time;
        time += seconds;
        if (time < 0) {
            hand.take(stroke.brush);
            hand.moveTo(lerp(hand.position, stroke.track.points[0], seconds / -before));
        } else if (before < 0) {
            hand.press(stroke.track.points[0]);
        } else if (before < duration) {
            hand.moveTo(stroke.track.pointAt(min(time, duration) * stroke.speed));
        } else if (time < duration + stroke.pause) {
            hand.release();
        } else {
            current++;
            time = -1;
        }
    }
}
