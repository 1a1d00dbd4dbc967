#include "checks.as"
#include "common/ai/formation.as"

const double dt = sim::tickSeconds;
const double radius = 0.25;
const array<formation::Shape@> shapes = {formation::line, formation::column, formation::wedge, formation::ring,
                                         formation::block};

// Members of a crowd, who start in a square about the origin.
class Squad {
    crowd::Crowd@ bodies;
    formation::Group@ group;
    array<formation::Member@> members;

    Squad(int count, formation::Shape@ shape, const geo::Walls@ walls = null) {
        @bodies = crowd::Crowd(crowd::orca, walls);
        @group = formation::Group(Vec2(), 0, walls);
        group.setShape(shape);
        const array<Vec2> places = formation::block(count);
        for (int i = 0; i < count; i++) join(places[i]);
    }

    void join(const Vec2&in place) {
        members.insertLast(formation::CrowdMember(bodies, bodies.add(place, radius, 2)));
        group.add(members.last());
    }

    void run(double seconds) {
        for (int tick = 0; tick < round(seconds / dt); tick++) {
            group.step(dt);
            bodies.step(dt);
        }
    }

    void expectSomeoneAt(const Vec2&in place) {
        double nearest = INF;
        for (int i = 0; i < members.length(); i++) nearest = min(nearest, members[i].position().distanceTo(place));
        expectNear(nearest, 0, 0.05, "the gap from (" + place.x + ", " + place.y + ") to the nearest member");
    }
}

double nearestOther(const array<Vec2>&in points, int index) {
    double nearest = INF;
    for (int i = 0; i < points.length(); i++) {
        if (i != index) nearest = min(nearest, points[i].distanceTo(points[index]));
    }
    return nearest;
}

void shapesAreCenteredAndOneSpacingApart() {
    for (int shape = 0; shape < shapes.length(); shape++) {
        for (int count = 0; count <= 17; count++) {
            const array<Vec2> slots = shapes[shape](count);
            expect(slots.length() == count, "there is a slot for each");
            Vec2 sum;
            for (int i = 0; i < count; i++) {
                sum += slots[i];
                // A short last rank may stand opposite the gaps of the one before.
                const double gap = nearestOther(slots, i);
                expect(count == 1 || (gap > 1 - 1e-9 && gap < hypot(1, 0.5) + 1e-9), "neighbours are a spacing apart");
            }
            expectNear(sum.length(), 0, 1e-9, "the sum of the slots");
        }
    }
    expectNear(formation::ring(6)[0].length(), 1, 1e-9, "a hexagon's radius");
    expect(formation::line(3)[0] == Vec2(0, 1) && formation::column(3)[0] == Vec2(1, 0), "x is ahead");
    expect(formation::wedge(3)[0].x > 0, "a wedge points ahead");
}

// By trying every way.
double leastCost(const array<array<double>>&in costs, int member = 0, int used = 0) {
    if (member == costs.length()) return 0;
    double least = INF;
    for (int slot = 0; slot < costs[member].length(); slot++) {
        if ((used & (1 << slot)) != 0) continue;
        least = min(least, costs[member][slot] + leastCost(costs, member + 1, used | (1 << slot)));
    }
    return least;
}

void noMatchingIsCheaper() {
    for (int trial = 0; trial < 200; trial++) {
        array<array<double>> costs(trial % 6);
        const int slotCount = costs.length() + trial / 6 % 3;
        for (int i = 0; i < costs.length(); i++) {
            // Whole numbers make ties.
            for (int slot = 0; slot < slotCount; slot++) costs[i].insertLast(random::between(-5, 15));
        }
        const array<int> chosen = formation::match(costs);
        double cost = 0;
        for (int i = 0; i < costs.length(); i++) {
            expect(chosen.find(chosen[i]) == i, "no slot is shared");
            cost += costs[i][chosen[i]];
        }
        expectNear(cost, leastCost(costs), 1e-9, "the matching's cost");
    }
}

void aGroupKeepsItsPaceAndTurnsWithTheRoute() {
    Squad squad(4, formation::block);
    squad.group.follow({Vec2(8, 0), Vec2(11, 4)});
    squad.run(4);
    expectNear(squad.group.position().x, 4, 1e-9, "the leader's x after 4 s at 1 m/s");
    squad.expectSomeoneAt(Vec2(4.5, 0.5));
    expect(!squad.group.hasArrived(), "it is on its way");
    squad.run(12);
    expect(squad.group.hasArrived(), "it has arrived");
    for (int i = 0; i < 4; i++) squad.expectSomeoneAt(Vec2(11, 4) + Vec2(-0.1, 0.7).rotated(i * PI / 2));

    squad.group.follow({Vec2(8, 0)});
    expectNear(squad.group.worstGap(), 0, 0.01, "how far anyone must walk to face about");
}

void theLeaderWaitsForAStraggler() {
    Squad squad(4, formation::block);
    squad.group.follow({Vec2(8, 0)});
    squad.bodies.setMaxSpeed(3, 0);
    squad.run(15);
    // The straggler ends in a rear slot, twice the slack behind it.
    expectNear(squad.group.position().x, 2 * squad.group.slack, 0.05, "where the leader waits");
    squad.bodies.setMaxSpeed(3, 2);
    squad.run(10);
    expect(squad.group.hasArrived(), "it goes on when the straggler does");
}

void membersJoinLeaveAndTakeCustomSlots() {
    Squad squad(2, formation::line);
    squad.join(Vec2(0, 6));
    squad.run(6);
    for (int y = -1; y <= 1; y++) squad.expectSomeoneAt(Vec2(0, y));
    expect(squad.group.slotOf(squad.members[2]).position == Vec2(0, 1), "the newcomer takes the near end");
    squad.group.remove(squad.members[2]);
    squad.bodies.place(2, Vec2(9, 9));
    squad.run(3);
    for (int side = -1; side <= 1; side += 2) squad.expectSomeoneAt(Vec2(0, side * 0.5));
    squad.expectSomeoneAt(Vec2(9, 9));
    squad.group.setSlots({Vec2(-20, 0), Vec2(1, 2), Vec2(0, -3)});
    squad.run(5);
    squad.expectSomeoneAt(Vec2(1, 2));
    squad.expectSomeoneAt(Vec2(0, -3));
}

void everyShapePassesADoorAndFormsAgain() {
    const geo::Walls walls({geo::rectangle(Vec2(6, 0.7), Vec2(7, 9)), geo::rectangle(Vec2(6, -9), Vec2(7, -0.7))}, Vec2(-2, -9),
                           Vec2(20, 9));
    for (int shape = 0; shape < shapes.length(); shape++) {
        Squad squad(7, shapes[shape], walls);
        squad.group.follow({Vec2(14, 0)});
        for (int second = 0; second < 40; second++) {
            squad.run(1);
            array<Vec2> slots;
            for (int i = 0; i < 7; i++) slots.insertLast(squad.group.slotOf(squad.members[i]).position);
            for (int i = 0; i < 7; i++) {
                expect(walls.isOpen(slots[i]) && walls.nearest(slots[i]).distanceTo(slots[i]) > radius, "a slot fits");
                expect(nearestOther(slots, i) > 2 * radius, "slots do not overlap");
            }
        }
        for (int i = 0; i < 7; i++) squad.expectSomeoneAt(Vec2(14, 0) + shapes[shape](7)[i]);
    }
}

// In straight lines the second member would take the far slot, which is behind a wall.
void slotsAreDealtByTheWayRoundWalls() {
    const geo::Walls walls({geo::rectangle(Vec2(0.9, 1), Vec2(1, 9))}, Vec2(-9, -9), Vec2(9, 9));
    Squad squad(0, formation::line, walls);
    squad.group.setSlots({Vec2(0, 0), Vec2(0, 3)});
    squad.join(Vec2(0, 1));
    squad.join(Vec2(1.5, 1.5));
    expect(squad.group.slotOf(squad.members[0]).position.y == 3, "the one who can see the far slot takes it");
}

void badInputIsNamed() {
    expectError(function() { formation::Group(Vec2()).follow({}); }, "at least one point");
    expectError(function() { formation::Group(Vec2()).follow({Vec2(INF, 0)}); }, "point 0 of the route is not finite");
    expectError(function() { formation::Group(Vec2()).step(0); }, "time step must be above 0");
    expectError(function() { formation::Group(Vec2()).add(null); }, "member is null");
    expectError(function() { formation::Group(Vec2()).setShape(null); }, "shape is null");
    expectError(function() { formation::Group(Vec2()).setSlots({Vec2(INF, 0)}); }, "slot 0 is not finite");
    expectError(function() { formation::PlayerMember(null); }, "needs an AIPlayer");
    expectError(function() { formation::ranks(3, 0); }, "at least one member abreast");
    expectError(function() { formation::match({{1, 2}, {3, 4}, {5, 6}}); }, "3 members cannot share 2 slots");
    expectError(function() { formation::match({{1, 2}, {3}}); }, "member 1 needs a cost for each slot");
    expectError(function() { formation::match({{1, INF}}); }, "no finite cost for slot 1");
    @misused = Squad(2, formation::line);
    expectError(function() { misused.group.setSlots({Vec2()}); }, "1 slots for 2 members");
    expectError(function() { misused.group.add(misused.members[0]); }, "already in the formation");
    expectError(function() { formation::Group(Vec2()).remove(misused.members[0]); }, "not in the formation");
    expectError(function() { misused.group.spacing = -1; misused.run(1); }, "spacing must be above 0, not -1");
}

Squad@ misused; // A function literal cannot use a local.
formation::Group patrol(Vec2());
array<AIPlayer@> guards;

void main() {
    shapesAreCenteredAndOneSpacingApart();
    noMatchingIsCheaper();
    aGroupKeepsItsPaceAndTurnsWithTheRoute();
    theLeaderWaitsForAStraggler();
    membersJoinLeaveAndTakeCustomSlots();
    everyShapePassesADoorAndFormsAgain();
    slotsAreDealtByTheWayRoundWalls();
    badInputIsNamed();

    sim::create("datablock AIPlayerData(Guard) { maxSpeed = 3; radius = 0.3; }; new SimGroup() {};");
    for (int i = 0; i < 4; i++) {
        guards.insertLast(cast<AIPlayer>(sim::spawn("Guard", Vec2(-i, 0))));
        patrol.add(formation::PlayerMember(guards[i]));
    }
    patrol.setShape(formation::line);
    patrol.follow({Vec2(0, 8)});
}

// AIPlayers march too, and close up when one is deleted.
void onTick() {
    if (sim::tick() == 100) guards[1].delete();
    patrol.step(dt);
    if (sim::tick() < 500) return;
    expect(patrol.size() == 3 && patrol.hasArrived(), "three guards have arrived");
    expectNear(guards[0].position.distanceTo(Vec2(1, 8)), 0, 0.05, "the first guard's error");
    expectNear(guards[2].position.distanceTo(Vec2(0, 8)), 0, 0.05, "the third guard's error");
    expectNear(guards[3].position.distanceTo(Vec2(-1, 8)), 0, 0.05, "the last guard's error");
    sim::quit();
}
