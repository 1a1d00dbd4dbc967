// The brushes. A stroke is a press, a dab in every tick while the button is down, and a release.

#include "plaza.as"

abstract class Brush {
    string name;
    string lesson;
    draw::Color color = draw::slate;
    array<Vec2> stroke; // So far, for the brushes that draw a line.

    void press(Plaza@ plaza) {}
    void dab(Plaza@ plaza, const Vec2&in where, double radius) {}
    void release(Plaza@ plaza, double radius) {}
}

class SprayBrush : Brush {
    SprayBrush() {
        name = "Spray";
        lesson = "Spray people at random. Each strolls about, and avoids the others.";
    }

    void dab(Plaza@ plaza, const Vec2&in where, double radius) override {
        // The root spreads them evenly over the disc.
        Person@ person = plaza.add(where + random::direction() * (radius * sqrt(random::uniform())));
        if (person is null) return;
        person.facing = random::uniform(-PI, PI);
        for (int i = 0; i < plaza.paths.length(); i++) plaza.offer(plaza.paths[i], person);
    }
}

class RowsBrush : Brush {
    RowsBrush() {
        name = "Rows";
        lesson = "The same stroke on a grid fills seats, as in a theatre.";
    }

    void dab(Plaza@ plaza, const Vec2&in where, double radius) override {
        const Vec2 pitch(0.75, 1); // Metres between seats, and between rows.
        for (double row = ceil((where.y - radius) / pitch.y); row * pitch.y <= where.y + radius; row++) {
            for (double seat = ceil((where.x - radius) / pitch.x); seat * pitch.x <= where.x + radius; seat++) {
                const Vec2 place(seat * pitch.x, row * pitch.y);
                if (place.distanceTo(where) <= radius && !isTaken(plaza, place)) fill(plaza, place);
            }
        }
    }

    // Its owner may be on their feet.
    private bool isTaken(const Plaza@ plaza, const Vec2&in place) const {
        for (int i = 0; i < plaza.people.length(); i++) {
            if (plaza.people[i].isSeated && plaza.people[i].home == place) return true;
        }
        return false;
    }

    private void fill(Plaza@ plaza, const Vec2&in place) const {
        Person@ person = plaza.add(place);
        if (person is null) return;
        person.isSeated = true;
        person.facing = -PI / 2;
    }
}

class EraseBrush : Brush {
    EraseBrush() {
        name = "Erase";
        lesson = "Erase people, or a path by the dot at its start.";
    }

    void dab(Plaza@ plaza, const Vec2&in where, double radius) override {
        array<Person@>@ erased = plaza.near(where, radius);
        for (int i = 0; i < erased.length(); i++) plaza.remove(erased[i]);
        for (int i = plaza.paths.length() - 1; i >= 0; i--) {
            if (plaza.paths[i].track.points[0].distanceTo(where) <= radius) plaza.removePath(i);
        }
    }
}

class MoodBrush : Brush {
    pad::Mood mood;

    MoodBrush(const pad::Mood&in mood, const draw::Color&in color, const string&in lesson) {
        this.mood = mood;
        this.color = color;
        this.lesson = lesson;
        name = mood.name.substr(0, 1).upper() + mood.name.substr(1);
    }

    void dab(Plaza@ plaza, const Vec2&in where, double radius) override {
        array<Person@>@ touched = plaza.near(where, radius);
        for (int i = 0; i < touched.length(); i++) {
            if (touched[i].marcher is null) touched[i].mood = mood;
        }
    }
}

abstract class LineBrush : Brush {
    void dab(Plaza@ plaza, const Vec2&in where, double radius) override {
        const double metersPerPoint = 0.5;
        const Vec2 open = plaza.site.nearestOpen(where);
        if (stroke.isEmpty() || stroke.last().distanceTo(open) >= metersPerPoint) plaza.site.extend(stroke, open);
    }
}

class PathBrush : LineBrush {
    PathBrush() {
        name = "Path";
        lesson = "Draw a path as wide as the brush. Those on it walk it, each in a lane; close it for a loop.";
    }

    void release(Plaza@ plaza, double radius) override {
        if (stroke.length() > 1) plaza.addPath(Footpath(stroke, 2 * radius, plaza.site));
        stroke.clear();
    }
}

class MarchBrush : LineBrush {
    MarchBrush() {
        name = "March";
        color = draw::blue;
        lesson = "Draw a route for the band. It narrows for the gate, waits for stragglers, and forms again.";
    }

    void press(Plaza@ plaza) override { plaza.recruit(); }

    void release(Plaza@ plaza, double radius) override {
        plaza.bandRoute = {plaza.band.position()};
        for (int i = 0; i < stroke.length(); i++) plaza.site.extend(plaza.bandRoute, stroke[i]);
        plaza.band.follow(plaza.bandRoute);
        stroke.clear();
    }
}
