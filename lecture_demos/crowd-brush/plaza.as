// The crowd as a whole: who is in it, its paths and its band, and how moods fade and spread.

#include "person.as"

const int mostPeople = 500;
const int mostPaths = 4;
const int bandSize = 9;
const double moodThreshold = 0.25; // A weaker mood is not counted.

class Plaza {
    Site site;
    crowd::Crowd bodies;
    array<Person@> people;
    array<Footpath@> paths;
    formation::Group@ band;
    array<Vec2> bandRoute;
    double halfLife;  // Of a mood, in seconds.
    double contagion; // The share of a neighbour's mood that can be caught.

    Plaza() {
        bodies.setWalls(site.walls);
        bodies.range = 2;
        bodies.horizon = 1;
        bodies.wallHorizon = 0.4;
        @band = formation::Group(Vec2(29, 12.5), -PI / 2, site.walls);
        band.speed = 1.5;
        band.spacing = 0.85;
    }

    // Null if there is no room there.
    Person@ add(const Vec2&in place) {
        if (people.length() == mostPeople || !site.hasRoomAt(place)) return null;
        if (!near(place, 2.5 * bodyRadius).isEmpty()) return null;
        const double runningSpeed = 3;
        Person person;
        person.agent = bodies.add(place, bodyRadius, runningSpeed);
        person.position = place;
        person.home = place;
        people.insertLast(person);
        return person;
    }

    void remove(Person@ person) {
        if (person.marcher !is null) band.remove(person.marcher);
        bodies.remove(person.agent);
        people.removeAt(people.find(person));
    }

    array<Person@>@ near(const Vec2&in place, double radius) {
        array<Person@> found;
        for (int i = 0; i < people.length(); i++) {
            if (people[i].position.distanceTo(place) <= radius) found.insertLast(people[i]);
        }
        return found;
    }

    // Whoever stands on it or within a step of it takes it.
    void addPath(Footpath@ path) {
        if (paths.length() == mostPaths) removePath(0);
        paths.insertLast(path);
        for (int i = 0; i < people.length(); i++) offer(path, people[i]);
    }

    void offer(Footpath@ path, Person@ person) const {
        const double step = 0.8;
        if (person.marcher is null && path.distanceTo(person.position) <= path.width / 2 + step) person.take(path);
    }

    void removePath(int index) {
        for (int i = 0; i < people.length(); i++) {
            if (people[i].path is paths[index]) people[i].leavePath();
        }
        paths.removeAt(index);
    }

    // Brings the band up to strength, as far as there is room round its leader.
    void recruit() {
        const array<Vec2> places = formation::block(bandSize);
        for (int i = 0; i < bandSize && band.size() < bandSize; i++) {
            Person@ person = add(band.position() + places[i] * band.spacing);
            if (person is null) continue;
            person.facing = band.heading();
            @person.marcher = formation::CrowdMember(bodies, person.agent);
            band.add(person.marcher);
        }
    }

    void step(double seconds) {
        const int ticksPerLook = 16; // People take turns to look round, which keeps a large crowd cheap.
        for (int i = sim::tick() % ticksPerLook; i < people.length(); i += ticksPerLook) lookRound(people[i]);
        for (int i = 0; i < people.length(); i++) {
            Person@ person = people[i];
            person.mood = person.mood.faded(neutral, halfLife, seconds);
            if (person.marcher is null) bodies.setPreferredVelocity(person.agent, person.wantedVelocity(seconds, site));
        }
        band.step(seconds);
        bodies.step(seconds);
        for (int i = 0; i < people.length(); i++) keepUpWithBody(people[i], seconds);
    }

    // A mood is caught weaker than it was, so it cannot feed on itself, and dies out with distance.
    private void lookRound(Person@ person) {
        const double earshot = 1.2;
        const array<Person@> others = near(person.position, earshot);
        Vec2 sum;
        for (int i = 0; i < others.length(); i++) {
            sum += others[i].position - person.position;
            if (person.marcher !is null || others[i].moodStrength() * contagion <= person.moodStrength()) continue;
            const pad::Mood theirs = others[i].mood;
            person.mood =
                pad::Mood(theirs.pleasure * contagion, theirs.arousal * contagion, theirs.dominance * contagion);
        }
        person.company = sum.normalized();
    }

    private void keepUpWithBody(Person@ person, double seconds) {
        const double turnPerMeter = 8;
        Vec2 velocity = bodies.velocityOf(person.agent);
        // Marchers at rest still face the front, and the seated the stage.
        if (person.marcher !is null) velocity += band.slotOf(person.marcher).direction;
        if (person.isSeated) velocity += Vec2(0, -0.2);
        person.position = bodies.positionOf(person.agent);
        const double share = min(turnPerMeter * velocity.length() * seconds, 1.0);
        person.facing += wrapAngle(velocity.angle() - person.facing) * share;
    }
}
