// The model: people who leave a room by one door, under Helbing's social forces with their published parameters.

const double roomSide = 15; // Metres. The room's bottom left is the origin, and the door is in its right wall.
const double doorWidth = 1;
const double yardDepth = 1.5; // Those who are out are still in the way until they have gone this far.
const double columnRadius = 0.6;
const double patience = 20; // Seconds with nobody leaving, after which those inside count as stuck.

// What may differ from one evacuation to the next.
class Setup {
    int people;
    double speed; // That everyone wants, in m/s.
    double substep; // Seconds.
    double wall; // Its thickness at the door, in metres.
    double injuringPressure; // N/m; INF if nobody can be injured.
    bool hasColumn;
    Vec2 column;

    bool opEquals(const Setup&in other) const {
        return people == other.people && speed == other.speed && substep == other.substep && wall == other.wall &&
               injuringPressure == other.injuringPressure && hasColumn == other.hasColumn && column == other.column;
    }
}

class Person {
    int agent; // The number in the crowd.
    bool isInjured;
    bool isOut;
}

// The two stretches of wall beside the door.
array<array<Vec2>>@ doorPosts(const Vec2&in doorway) {
    return {geo::rectangle(Vec2(roomSide, 0), doorway - Vec2(0, doorWidth / 2)),
            geo::rectangle(Vec2(roomSide, doorway.y + doorWidth / 2), Vec2(doorway.x, roomSide))};
}

class Room {
    Setup setup;
    Vec2 doorway; // Whoever passes this point is out.
    crowd::Crowd@ bodies;
    array<Person@> people;
    array<double> exitTimes; // Of each who has left, in seconds.
    double time;
    int injured;
    double peakPressure; // The most that anyone has borne, in N/m.

    Room(const Setup&in setup) {
        this.setup = setup;
        doorway = Vec2(roomSide + setup.wall, roomSide / 2);
        const Vec2 farCorner(doorway.x + 3 * yardDepth, roomSide);
        @bodies = crowd::Crowd(crowd::socialForces, geo::Walls(doorPosts(doorway), Vec2(), farCorner));
        bodies.substep = setup.substep;
        if (setup.hasColumn) bodies.setHeedless(bodies.add(setup.column, columnRadius));
        addPeople();
    }

    void step(double seconds) {
        for (int i = 0; i < people.length(); i++) {
            if (!people[i].isInjured) aim(people[i].agent);
        }
        bodies.step(seconds);
        time += seconds;
        for (int i = people.length() - 1; i >= 0; i--) {
            if (people[i].isInjured) continue;
            checkPressure(people[i]);
            checkExit(i);
        }
    }

    int escaped() const { return exitTimes.length(); }
    int stillWalking() const { return setup.people - escaped() - injured; }
    bool isOver() const { return stillWalking() == 0 || time - lastExit() > patience; }
    double lastExit() const { return exitTimes.isEmpty() ? 0.0 : exitTimes.last(); }

    // Persons a second, leaving out the first tenth, who meet no queue, and the last, whom nobody pushes. Until nine
    // tenths are out, it is the flow so far.
    double steadyFlow() const {
        const int first = setup.people / 10;
        const int last = setup.people - first;
        if (escaped() <= first) return 0;
        const double end = escaped() >= last ? exitTimes[last - 1] : time;
        return (min(escaped(), last) - first) / max(end - exitTimes[first - 1], 1.0);
    }

    // Persons a second, over that many of the latest seconds.
    double recentFlow(double seconds) const {
        int count = 0;
        while (count < escaped() && exitTimes[escaped() - 1 - count] > time - seconds) count++;
        return count / seconds;
    }

    // Each stands somewhere in a square of their own, so that nobody starts squeezed.
    private void addPeople() {
        const int squaresPerSide = 17;
        const double side = roomSide / squaresPerSide;
        array<Vec2> squares;
        for (int i = 0; i < squaresPerSide * squaresPerSide; i++) {
            squares.insertLast(Vec2(i % squaresPerSide + 0.5, i / squaresPerSide + 0.5) * side);
        }
        squares.shuffle();
        for (int i = 0; people.length() < setup.people; i++) {
            const double radius = random::uniform(0.25, 0.35);
            const Vec2 place = squares[i] + random::direction() * random::uniform(0, side / 2 - radius);
            if (setup.hasColumn && place.distanceTo(setup.column) < columnRadius + side / 2) continue;
            Person person;
            person.agent = bodies.add(place, radius, setup.speed);
            people.insertLast(person);
        }
    }

    // Straight at the door, whatever is in the way, and from the doorway straight on.
    private void aim(int agent) {
        const Vec2 here = bodies.positionOf(agent);
        const Vec2 direction = here.x < roomSide ? (doorway - here).normalized() : Vec2(1, 0);
        bodies.setPreferredVelocity(agent, direction * setup.speed);
    }

    private void checkPressure(Person@ person) {
        if (person.isOut) return;
        const double pressure = bodies.pressureOn(person.agent);
        peakPressure = max(peakPressure, pressure);
        if (pressure <= setup.injuringPressure) return;
        person.isInjured = true;
        injured++;
        bodies.setPreferredVelocity(person.agent, Vec2());
        bodies.setHeedless(person.agent); // No push moves them now.
    }

    private void checkExit(int index) {
        Person@ person = people[index];
        const double beyond = bodies.positionOf(person.agent).x - doorway.x;
        if (beyond < 0 || person.isInjured) return;
        if (!person.isOut) exitTimes.insertLast(time);
        person.isOut = true;
        if (beyond < yardDepth) return;
        bodies.remove(person.agent);
        people.removeAt(index);
    }
}
