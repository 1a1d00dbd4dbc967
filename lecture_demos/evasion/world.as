// The host: walls, waypoints, bodies that walk, and what the predator perceives. It decides nothing for a character.

const Vec2 fieldSize(32, 18); // Metres.

class Wall {
    Vec2 from;
    Vec2 to;

    // The ends of each are on opposite sides of the other.
    bool blocks(const Vec2&in eye, const Vec2&in target) const {
        return (to - from).cross(eye - from) * (to - from).cross(target - from) < 0 &&
               (target - eye).cross(from - eye) * (target - eye).cross(to - eye) < 0;
    }
}

class Watched {
    string name;
    Vec2 position;
    bool isInSight; // Of the predator.
    bool isInRange;
}

class Waypoint : Watched {
    array<string> sees;
}

class Walker : Watched {
    Waypoint@ last; // Its last destination.
    bool isMoving;
    double speed; // m/s.
    string rule;  // The one that last sent it.

    void walkTo(Waypoint@ waypoint) {
        @last = waypoint;
        isMoving = true;
    }

    void advance() {
        if (!isMoving) return;
        const Vec2 way = last.position - position;
        const double stride = speed * sim::tickSeconds;
        isMoving = way.length() > stride;
        position = isMoving ? position + way * (stride / way.length()) : last.position;
    }
}

class World {
    array<Wall> walls;
    array<Waypoint@> waypoints;
    array<Walker@> characters;
    array<string> characterNames;
    Walker predator;
    double range; // Metres.
    Dictionary<string, int> ordersByRule;
    bool isTraced;
    private Dictionary<string, Waypoint@> waypointsByName;
    private Dictionary<string, Walker@> charactersByName;

    Waypoint@ waypoint(const string&in name) { return waypointsByName.get(name); }
    Walker@ character(const string&in name) { return charactersByName.get(name); }

    void buildLevel(const array<rules::Fact@>@ wallFacts, const array<rules::Fact@>@ waypointFacts) {
        walls.resize(wallFacts.length());
        for (int i = 0; i < walls.length(); i++) {
            walls[i].from = Vec2(wallFacts[i].number("x1"), wallFacts[i].number("y1"));
            walls[i].to = Vec2(wallFacts[i].number("x2"), wallFacts[i].number("y2"));
        }
        for (int i = 0; i < waypointFacts.length(); i++) {
            Waypoint made;
            made.name = waypointFacts[i].id;
            made.position = Vec2(waypointFacts[i].number("x"), waypointFacts[i].number("y"));
            waypoints.insertLast(made);
            waypointsByName.set(made.name, made);
        }
        for (int i = 0; i < waypoints.length(); i++) survey(waypoints[i]);
    }

    // Dealt round the waypoints, at different speeds so that those who set off together soon part.
    void addCharacters(int count) {
        for (int i = 0; i < count; i++) {
            Walker made;
            made.name = "npc-" + (i + 1);
            @made.last = waypoints[(4 + 5 * i) % waypoints.length()];
            made.position = made.last.position;
            made.speed = 4 + 0.25 * (i % 8);
            characters.insertLast(made);
            characterNames.insertLast(made.name);
            charactersByName.set(made.name, made);
        }
    }

    bool isClear(const Vec2&in eye, const Vec2&in target) const {
        for (int i = 0; i < walls.length(); i++) {
            if (walls[i].blocks(eye, target)) return false;
        }
        return true;
    }

    void perceive() {
        for (int i = 0; i < waypoints.length(); i++) watch(waypoints[i]);
        for (int i = 0; i < characters.length(); i++) watch(characters[i]);
    }

    void send(Walker@ who, Waypoint@ to, const string&in rule) {
        who.walkTo(to);
        who.rule = rule;
        ordersByRule[rule]++;
        if (!isTraced) return;
        print("tick " + sim::tick() + ": (move (who " + who.name + ") (to " + to.name + ") (rule " + rule + "))");
    }

    void advance() {
        predator.advance();
        for (int i = 0; i < characters.length(); i++) characters[i].advance();
    }

    // The share of the characters who are both in sight and in range.
    double exposure() const {
        double count = 0;
        for (int i = 0; i < characters.length(); i++) {
            if (characters[i].isInSight && characters[i].isInRange) count++;
        }
        return count / characters.length();
    }

    private void watch(Watched@ thing) const {
        thing.isInSight = isClear(predator.position, thing.position);
        thing.isInRange = predator.position.distanceTo(thing.position) <= range;
    }

    private void survey(Waypoint@ from) const {
        for (int i = 0; i < waypoints.length(); i++) {
            if (isClear(from.position, waypoints[i].position)) from.sees.insertLast(waypoints[i].name);
        }
    }
}
