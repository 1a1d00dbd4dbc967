// Real bodies walk through one mission. Each trial has a yard of its own, 24 m by 16 m, and they all run at once.

#include "checks.as"
#include "common/ai/navigator.as"

const Vec2 yardSize(24, 16);
const double bodyRadius = 0.4;
const double margin = 0.5;
const double speed = 4;
const double mostSeconds = 40;

array<Trial@> trials;
int yardCount;

abstract class Trial {
    Vec2 low(0, 20 * yardCount++);
    navigator::Navigator@ walker;

    // Checks what it can, and returns whether it is over.
    bool tick() { return true; }

    Vec2 at(double x, double y) const { return low + Vec2(x, y); }

    SimObject@ addWall(double left, double bottom, double right, double top) const {
        const Vec2 center = at((left + right) / 2, (bottom + top) / 2);
        return sim::create("new StaticShape() { position = \"" + center.x + " " + center.y + "\"; scale = \"" +
                           (right - left) + " " + (top - bottom) + "\"; };");
    }

    AIPlayer@ addPlayer(const Vec2&in where, const string&in dataBlock = "Walker") const {
        return cast<AIPlayer>(sim::spawn(dataBlock, where));
    }

    geo::Walls@ walls(double radius = margin) const { return geo::Walls(sim::obstacles(), low, at(24, 16), radius); }
    nav::Map@ sightMap() const { return nav::visibilityMap(walls()); }

    nav::NavMesh@ mesh() const {
        nav::NavMesh made(low, low + yardSize, margin);
        const array<array<Vec2>>@ obstacles = sim::obstacles();
        for (int i = 0; i < obstacles.length(); i++) made.addObstacle(obstacles[i]);
        return made;
    }

    nav::Map@ mapOfKind(int kind) const {
        if (kind == 3) return sightMap();
        if (kind == 4) return mesh();
        if (kind == 5) return nav::roadmap(walls(), geo::voronoiRoadmap(sim::obstacles(), low, at(24, 16), margin, 1));
        nav::Tiling tiling(nav::CellShape(kind), low, low + yardSize, 0.7);
        tiling.block(walls());
        return tiling;
    }

    void setOut(const nav::Map@ map, const string&in dataBlock = "Walker") {
        @walker = navigator::Navigator(addPlayer(at(2, 2), dataBlock), map);
        walker.goTo(at(22, 2));
    }

    void expectState(navigator::State state) const {
        expect(walker.state == state, "the walker at " + walker.player.position + " " + navigator::describe(state) +
                                          ", but it " + navigator::describe(walker.state));
    }

    void expectArrival() const {
        expectState(navigator::arrived);
        expectNear(walker.player.position.distanceTo(at(22, 2)), 0, walker.tolerance, "the distance to the goal");
    }
}

class RoundAWall : Trial {
    RoundAWall(int kind, const string&in dataBlock) {
        addWall(11, 0, 13, 10);
        setOut(mapOfKind(kind), dataBlock);
    }

    bool tick() override {
        if (walker.update() == navigator::walking) return false;
        expectArrival();
        const double shortest = 2 * hypot(9, 8) + 2; // For a point.
        expect(sim::time() > shortest / speed && sim::time() < 1.5 * shortest / speed, "it takes about the least time");
        return true;
    }
}

class FromAgainstAWall : Trial {
    FromAgainstAWall() {
        addWall(2 + bodyRadius, 0, 4, 6);
        nav::Map@ map = sightMap();
        expect(!map.isOpen(at(2, 2)), "it starts off the map");
        setOut(map);
    }

    bool tick() override {
        if (walker.update() == navigator::walking) return false;
        expectArrival();
        return true;
    }
}

enum News { told, mapEdited, none }

// A wall appears across its way. It is told, or finds the map changed when it is stuck, or never learns.
class Surprise : Trial {
    private News news;
    private nav::NavMesh@ map;
    private bool hasTouched;

    Surprise(News given) {
        news = given;
        @map = mesh();
        setOut(map);
        const array<Vec2> outline = sim::outlineOf(addWall(11, -2, 13, 10));
        if (news != none) map.addObstacle(outline);
        if (news == told) walker.mapChanged(map);
    }

    bool tick() override {
        const Vec2 place = walker.player.position - low;
        if (place.y < 3 && abs(place.x - (11 - bodyRadius)) < 0.05) hasTouched = true;
        if (walker.update() == navigator::walking) return false;
        expect(hasTouched == (news != told), "only one that is told keeps off the wall");
        if (news != none) {
            expectArrival();
            return true;
        }
        expectState(navigator::stuck);
        const double waiting = walker.patience * (walker.maxRetries + 1);
        expectNear(sim::time(), (9 - bodyRadius) / speed + waiting, 0.3, "the time of giving up");
        return true;
    }
}

class StuckWhileChasing : Trial {
    StuckWhileChasing() {
        setOut(sightMap());
        addWall(5, -2, 6, 10);
    }

    bool tick() override {
        walker.goTo(at(22, 2));
        if (walker.update() == navigator::walking) return false;
        expectState(navigator::stuck);
        return true;
    }
}

class OverALink : Trial {
    private nav::NavMesh@ map;
    private int ticksAtLink;

    OverALink() {
        addWall(11, -1, 13, 17);
        @map = mesh();
        setOut(map);
        expectState(navigator::unreachable);
        map.addLink(at(9, 8), at(15, 8), 6);
        walker.mapChanged(map);
    }

    bool tick() override {
        if (walker.update() == navigator::walking) return false;
        if (walker.state != navigator::atLink) {
            expectArrival();
            expectNear(ticksAtLink, 100, 0, "the wait at the link");
            return true;
        }
        expectNear(walker.player.position.distanceTo(at(9, 8)), 0, walker.tolerance, "the distance to the link");
        walker.mapChanged(map);
        if (++ticksAtLink < 100) return false;
        walker.player.setPosition(walker.linkEnd);
        walker.finishLink();
        return false;
    }
}

// Eight cross a ring, through its middle. The control has no Traffic.
class Crossing : Trial {
    private array<navigator::Navigator@> walkers;
    private navigator::Traffic@ traffic;
    private double leastGap = INF;

    Crossing(bool avoids) {
        if (avoids) @traffic = navigator::Traffic(walls(0));
        nav::Map@ map = sightMap();
        for (int i = 0; i < 8; i++) {
            const Vec2 spoke = Vec2(6, 0).rotated(i * PI / 4 + 0.02 * i * i);
            walkers.insertLast(navigator::Navigator(addPlayer(at(12, 8) + spoke), map));
            walkers[i].goTo(at(12, 8) - spoke);
            if (avoids) traffic.add(walkers[i], margin);
        }
    }

    bool tick() override {
        if (traffic !is null) traffic.update();
        int arrivals = 0;
        for (int i = 0; i < walkers.length(); i++) {
            if (traffic is null) walkers[i].update();
            if (walkers[i].state == navigator::arrived) arrivals++;
            for (int other = 0; other < i; other++) {
                leastGap = min(leastGap, walkers[i].player.distanceTo(walkers[other].player) - 2 * bodyRadius);
            }
        }
        if (traffic is null) return leastGap < 0.02;
        expect(leastGap > 0.05, "bodies in traffic never touch");
        if (arrivals < walkers.length()) return false;
        walkers[0].player.delete();
        traffic.update();
        expectNear(traffic.discs.agents().length(), 7, 0, "the number of discs after a deletion");
        return true;
    }
}

// Two meet exactly head on.
class HeadOn : Trial {
    private navigator::Navigator@ other;
    private navigator::Traffic traffic(null);

    HeadOn() {
        setOut(sightMap());
        @other = navigator::Navigator(addPlayer(at(22, 2)), sightMap());
        other.goTo(at(2, 2));
        traffic.add(walker, margin);
        traffic.add(other, margin);
    }

    bool tick() override {
        traffic.update();
        expect(walker.player.distanceTo(other.player) > 2 * bodyRadius + 0.05, "two that meet never touch");
        if (walker.state == navigator::walking || other.state == navigator::walking) return false;
        expectArrival();
        return true;
    }
}

class Refusals : Trial {
    Refusals() {
        addWall(8, 4, 16, 12);
        setOut(sightMap());
        expect(walker.goTo(at(12, 8)) == navigator::goalBlocked, "a goal deep in a wall is named");
        expect(walker.goTo(at(8, 8)) == navigator::walking, "a goal on a wall is moved off it");
        walker.stop();
        walker.mapChanged(sightMap());
        expectState(navigator::idle);
        walker.player.setPosition(at(12, 8));
        expect(walker.goTo(at(2, 2)) == navigator::startBlocked, "a start deep in a wall is named");
        nav::Tiling closed(nav::squares, low, low + yardSize, 4);
        closed.paint(geo::rectangle(low, low + yardSize), INF);
        walker.mapChanged(closed);
        expectState(navigator::startBlocked);
    }
}

void badInputIsNamed() {
    expectError(function() { navigator::Navigator(null, trials[0].sightMap()); }, "needs an AIPlayer");
    expectError(function() { trials[0].walker.mapChanged(null); }, "needs a map");
    expectError(function() { trials[0].walker.goTo(Vec2(INF, 0)); }, "goal must be finite");
    expectError(function() { trials[0].walker.finishLink(); }, "but this one is walking");
    expectError(function() { navigator::Traffic(null).add(null, 1); }, "needs a navigator");
    expectError(function() {
        navigator::Traffic traffic(null);
        for (int i = 0; i < 2; i++) traffic.add(trials[0].walker, 1);
    }, "in the traffic already");
}

void main() {
    sim::loadMission("navigator.mis");
    for (int kind = 0; kind < 6; kind++) trials.insertLast(RoundAWall(kind, "Walker"));
    trials.insertLast(RoundAWall(3, "Sluggard"));
    trials.insertLast(FromAgainstAWall());
    for (int news = told; news <= none; news++) trials.insertLast(Surprise(News(news)));
    trials.insertLast(StuckWhileChasing());
    trials.insertLast(OverALink());
    trials.insertLast(Crossing(true));
    trials.insertLast(Crossing(false));
    trials.insertLast(HeadOn());
    trials.insertLast(Refusals());
    badInputIsNamed();
}

void onTick() {
    for (int i = trials.length() - 1; i >= 0; i--) {
        if (trials[i].tick()) trials.removeAt(i);
    }
    if (trials.isEmpty()) sim::quit();
    else expect(sim::time() < mostSeconds, "the trial in the yard at " + trials[0].low + " ends");
}
