// Draws the room, the crowd with its trails, and what one person is trying to do.

#include "crowd.as"

const array<draw::Color> shirts = {draw::sky, draw::yellow, draw::purple};

class Picture {
    private array<array<Vec2>> trails;
    private bool showsShirts; // Otherwise a colour stands for a rule.

    void show(const Crowd@ crowd, int featured, bool showsShirts) {
        this.showsShirts = showsShirts;
        extendTrails(crowd);
        draw::box(Vec2(), roomCorner * 2, draw::white, draw::slate, 4);
        for (int i = 0; i < trails.length(); i++) draw::path(trails[i], colorOf(crowd.people[i]).faded(0.3), 2);
        for (int i = 0; i < crowd.people.length(); i++) {
            draw::circle(crowd.people[i].position, bodyRadius, colorOf(crowd.people[i]), draw::slate, 1);
        }
        explain(crowd, crowd.people[featured]);
        if (showsShirts) return;
        draw::legend("Hides behind A from B", draw::blue);
        draw::legend("Steps between A and B", draw::orange);
    }

    private draw::Color colorOf(const Person@ person) const {
        if (showsShirts) return shirts[person.shirt];
        return person.rule == hide ? draw::blue : draw::orange;
    }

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
        draw::dashes(b, person.rule == hide ? target : a, draw::ink, 2);
        draw::circle(target, bodyRadius, draw::none, draw::ink, 2);
        if (target.distanceTo(person.position) > 3 * bodyRadius) draw::arrow(person.position, target, draw::ink, 3);
        // Each name goes its own way, since the three often stand together.
        mark(a, "A", Vec2(-0.9, -0.8), draw::green);
        mark(b, "B", Vec2(0.9, -0.8), draw::red);
        mark(person.position, "You", Vec2(0, 1.1), draw::ink);
    }

    private void mark(const Vec2&in position, const string&in name, const Vec2&in offset,
                      const draw::Color&in color) const {
        draw::circle(position, 1.4 * bodyRadius, draw::none, color, 5);
        draw::label(position + offset, name, color, 24);
    }
}
