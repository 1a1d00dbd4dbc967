// Holds one brush at a time, for the mouse or for the tour.

#include "brushes.as"

class Hand {
    array<MoodBrush@> moods = {
        MoodBrush(pad::Mood(0.8, 0.7, 0.5), draw::yellow, "The glad and excited hurry. Moods are catching."),
        MoodBrush(pad::Mood(0.8, -0.8, 0.4), draw::green, "The glad and drowsy slow down, and drift together."),
        MoodBrush(pad::Mood(-0.6, 0.6, 0.9), draw::red, "The cross and dominant stride straight, and keep apart."),
        MoodBrush(pad::Mood(-0.7, 0.8, -0.7), draw::purple, "The anxious dart about, and shun the others.")};
    array<Brush@> brushes = {SprayBrush(), RowsBrush(), EraseBrush(), PathBrush(), MarchBrush()};
    Brush@ brush;
    Vec2 position;
    double radius;
    bool isDown;
    private Plaza@ plaza;
    private Vec2 lastDab;

    Hand(Plaza@ plaza) {
        @this.plaza = plaza;
        for (int i = 0; i < moods.length(); i++) brushes.insertLast(moods[i]);
        @brush = brushes[0];
    }

    void take(const string&in name) {
        release();
        for (int i = 0; i < brushes.length(); i++) {
            if (brushes[i].name == name) @brush = brushes[i];
        }
    }

    void moveTo(const Vec2&in where) {
        position = Vec2(clamp(where.x, 0.0, squareCorner.x), clamp(where.y, 0.0, squareCorner.y));
    }

    void press(const Vec2&in where) {
        release();
        moveTo(where);
        lastDab = position;
        isDown = true;
        brush.press(plaza);
    }

    // A quick stroke leaves no gaps.
    void paint() {
        if (!isDown) return;
        const int dabs = 1 + int(2 * lastDab.distanceTo(position) / radius);
        for (int i = 1; i <= dabs; i++) brush.dab(plaza, lerp(lastDab, position, double(i) / dabs), radius);
        lastDab = position;
    }

    void release() {
        if (!isDown) return;
        paint();
        isDown = false;
        brush.release(plaza, radius);
    }
}
