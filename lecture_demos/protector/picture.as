// Draws the room, the crowd with its trails, and what one person is trying to do.

#include "crowd.as"

class Picture {
    private array<array<Vec2>> trails;

    void show(const Crowd@ crowd, int featured) {
        extendTrails(crowd);
        draw::box(Vec2(), roomCorner * 2, draw::white, draw::slate, 4);
        draw::circle(crowd.center(), crowd.spread(), draw::yellow.faded(0.16), draw::gray, 1);
        for (int i = 0; i < trails.length(); i++) draw::path(trails[i], colorOf(crowd.people[i]).faded(0.3), 2);
        for (int i = 0; i < crowd.people.length(); i++) {
            draw::circle(crowd.people[i].position, bodyRadius, colorOf(crowd.people[i]), draw::white, 1);
        }
        explain(crowd, crowd.people[featured]);
    }

    private draw::Color colorOf(const Person@ person) const { return person.intervenes ? draw::orange : draw::blue; }

    private void extendTrails(const Crowd@ crowd) {
        const int ticksPerPoint = 4;
        const int mostPoints = 16;
        trails.resize(crowd.people.length());
        for (int i = 0; i < trails.length(); i++) {
            if (trails[i].isEmpty() || sim::tick() % ticksPerPoint == 0) trails[i].insertLast(Vec2());
            trails[i].last() = crowd.people[i].position;
            if (trails[i].length() > mostPoints) trails[i].removeAt(0);
        }
    }

    private void explain(const Crowd@ crowd, const Person@ person) const {
        const Vec2 a = crowd.people[person.a].position;
        const Vec2 b = crowd.people[person.b].position;
        const Vec2 target = crowd.targetOf(person);
        draw::dashes(b, person.intervenes ? a : target, draw::ink, 2);
        draw::circle(target, bodyRadius, draw::none, draw::ink, 2);
        if (target.distanceTo(person.position) > 3 * bodyRadius) draw::arrow(person.position, target, draw::ink, 3);
        mark(a, person.intervenes ? "A" : "A, protector", draw::green);
        mark(b, person.intervenes ? "B" : "B, attacker", draw::red);
        mark(person.position, "You", draw::ink);
    }

    private void mark(const Vec2&in position, const string&in name, const draw::Color&in color) const {
        draw::circle(position, 1.5 * bodyRadius, color, draw::white, 2);
        draw::label(position, name, color, 20, 24);
    }
}
