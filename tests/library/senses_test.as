// Also has an AIPlayer track a scent round a wall, by its nose and its memory alone.

#include "checks.as"
#include "common/ai/senses.as"

geo::Walls walls({geo::rectangle(Vec2(9, 0), Vec2(10, 8))}, Vec2(), Vec2(20, 12));
nav::Tiling squares(nav::squares, Vec2(), Vec2(20, 12), 0.5);
perception::Scent trail(squares);
const array<Vec2> walk = {Vec2(5.25, 2.25), Vec2(7.25, 10.25), Vec2(12.25, 10.25), Vec2(15.25, 3.25)};
Vec2 quarry = walk[0];
int nextCorner = 1;
SimObject@ hound;

class Hound : AIPlayerBehavior {
    private perception::Nose nose;
    private perception::Memory memory;

    void onTick() override {
        memory.note(1, nose.sniff(trail, self.position), sim::time());
        const perception::Percept@ lead = memory.recall(1, sim::time());
        if (lead !is null) self.accelerate(steer::headFor(self.vehicle, lead.where));
        expect(walls.isOpen(self.position), "the trail leads round the wall");
    }
}

void eyesHaveAConeAndNoise() {
    perception::Eyes eyes;
    const Vec2 eye(2, 4);
    expect(eyes.look(walls, eye, 0, Vec2(11, 4)) is null, "a wall hides it");
    expect(eyes.look(walls, eye, PI, Vec2(7, 4)) is null, "it is not seen from behind");
    const int looks = 4000;
    double squared = 0;
    const Vec2 thing(7, 4);
    for (int i = 0; i < looks; i++) squared += (eyes.look(walls, eye, 0, thing).where - thing).lengthSquared();
    expectNear(sqrt(squared / looks / 2), 0.02 * 5, 0.004, "the deviation at 5 m"); // Five standard errors.
    eyes.range = 3;
    expect(eyes.look(walls, eye, 0, Vec2(7, 4)) is null, "it is out of range");
    expectNear(abs(geo::area(eyes.area(walls, eye, 0))), PI * 9 / 4, 0.1, "the area of a quarter circle");
}

void soundGoesRoundTheWall() {
    const Vec2 source(7.25, 2.25), ear(11.75, 2.25);
    const double wayRound = 2 * source.distanceTo(Vec2(9, 8)) + 1; // 13 m, where the straight line is 4.5.
    perception::Ears ears;
    expect(ears.listen(perception::Sound(squares, source, wayRound - 1), ear) is null, "a soft sound dies on the way");
    const perception::Sound loud(squares, source, 2 * wayRound);
    expectNear(loud.loudness.at(ear), 0.5, 0.06, "the loudness at half the range");
    expect(ears.bearingOf(loud, ear).dot((Vec2(10, 8) - ear).normalized()) > 0.95, "it comes from the wall's end");
    double squared = 0;
    for (int i = 0; i < 4000; i++) squared += (ears.listen(loud, ear).where - source).lengthSquared();
    expectNear(sqrt(squared / 4000 / 2), 0.1 * wayRound, 0.2, "the deviation, which grows with the way round");
    ears.threshold = 0.6;
    expect(ears.listen(loud, ear) is null && ears.bearingOf(loud, ear) == Vec2(), "dull ears miss it");
}

void scentFades() {
    perception::Scent scent(squares);
    scent.diffusivity = 0;
    scent.leave(walk[0], 1);
    scent.age(8 * scent.halfLife);
    expect(perception::Nose().sniff(scent, walk[0]) !is null, "1/256 can be smelt");
    scent.age(scent.halfLife);
    expect(perception::Nose().sniff(scent, walk[0]) is null, "1/512 cannot");
}

void memoriesDecay() {
    perception::Memory memory;
    const perception::Percept noise(perception::hearing, Vec2(5, 5), 0.6);
    expect(!memory.note(7, null, 0) && memory.recall(7, 0) is null, "nothing sensed is nothing known");
    memory.note(7, perception::Percept(perception::sight, Vec2(1, 2), 1), 10);
    expectNear(memory.confidenceIn(7, 18), 0.25, 1e-12, "the confidence after two half-lives");
    expect(!memory.note(7, noise, 11) && memory.recall(7, 11).where == Vec2(1, 2), "a fresh sighting beats a noise");
    expect(memory.note(7, noise, 14) && memory.recall(7, 15).how == perception::hearing, "a stale one does not");
    memory.note(8, noise, 20);
    expect(memory.recall(7, 20).when == 14 && memory.things(20).length() == 2, "each thing has its own record");
    expect(memory.recall(7, 30) is null && memory.things(30).length() == 1, "0.6 / 16 is forgotten");
    memory.forget(8);
    expect(memory.things(30).isEmpty(), "it forgets when told to");
}

void badInputIsNamed() {
    expectError(function() { perception::Sound mute(squares, walk[0], 0); }, "a sound's range");
    expectError(function() { perception::Eyes bad; bad.noise = -1; bad.look(walls, walk[0], 0, Vec2(6, 2)); }, "noise");
    expectError(function() { perception::Nose bad; bad.threshold = -1; bad.sniff(trail, walk[0]); }, "threshold");
    expectError(function() { perception::Nose bad; bad.reach = 0; bad.sniff(trail, walk[0]); }, "reach");
    expectError(function() { perception::Percept bad(perception::sight, Vec2(), 2); }, "from 0 to 1, not 2");
    expectError(function() { perception::Memory bad; bad.halfLife = 0; bad.recall(1, 0); }, "half-life");
    expectError(function() {
        perception::Memory memory;
        memory.note(1, perception::Percept(perception::sight, Vec2(), 1), 5);
        memory.recall(1, 4);
    }, "is before");
}

void main() {
    squares.block(walls);
    eyesHaveAConeAndNoise();
    soundGoesRoundTheWall();
    scentFades();
    memoriesDecay();
    badInputIsNamed();
    sim::create("datablock AIPlayerData(Dog) { class = Hound; maxSpeed = 1.2; radius = 0.3; }; new SimGroup() {};");
    @hound = sim::spawn("Dog", walk[0]);
}

void onTick() {
    quarry = quarry + (walk[nextCorner] - quarry).limited(1.8 * sim::tickSeconds);
    if (quarry.distanceTo(walk[nextCorner]) < 1e-9) nextCorner = min(nextCorner + 1, 3);
    trail.leave(quarry, sim::tickSeconds);
    trail.age(sim::tickSeconds);
    if (sim::time() < 30) return;
    expectNear(hound.position.distanceTo(walk[3]), 0, 1, "the hound's distance from its quarry");
    sim::quit();
}
