// A row of props, with a lane on each side for a hero. A scene sends the heroes to touch the props, and every tick is
// checked against the rules.

#include "building.as"
#include "heroes.as"
#include "props.as"
#include "picture.as"

const double propSpacing = 3.2; // Metres.
const double laneOffset = 2.5;  // Metres from the row.

array<TestHero@> heroes;
array<TestProp@> props;
Vec2 rowStart;
double touchedAt; // Heroes are not judged until the latest touch has had time to take effect.

// At most two.
TestHero@ addHero() {
    TestHero hero;
    hero.title = "Hero " + (heroes.length() + 1);
    hero.side = heroes.isEmpty() ? -1.0 : 1.0;
    heroes.insertLast(hero);
    return hero;
}

void addProp(TestProp@ prop) { props.insertLast(prop); }

bool isWon() {
    for (int i = 0; i < heroes.length(); i++) {
        if (heroes[i].won.expected == 1) return true;
    }
    return false;
}

// Places the heroes and props that have been added, and creates them as one mission.
void openStage() {
    layOut();
    // The lower id hears of a touch first, so half of the props are made before the heroes and half after.
    string mission;
    for (int i = 0; i < heroes.length(); i++) mission += heroes[i].missionText();
    const int parity = random::below(2);
    for (int i = 0; i < props.length(); i++) {
        mission = i % 2 == parity ? props[i].missionText() + mission : mission + props[i].missionText();
    }
    loadDataBlocks();
    build(mission, "this test's objects");
    for (int i = 0; i < props.length(); i++) @props[i].body = sim::find(props[i].objectName);
    for (int i = 0; i < heroes.length(); i++) @heroes[i].body = cast<Player>(sim::find(heroes[i].objectName()));
    setUpReplay();
    settle();
}

void layOut() {
    rowStart = Vec2(random::between(5, 30), random::between(5, 30));
    array<TestProp@> row = props;
    row.shuffle();
    for (int i = 0; i < row.length(); i++) {
        row[i].place = rowStart + Vec2(i * propSpacing, 0);
        row[i].title += " " + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[i];
        row[i].objectName = "Test" + row[i].title.replaced(" ", "");
    }
    for (int i = 0; i < heroes.length(); i++) {
        heroes[i].start = rowStart + Vec2(-random::between(2, 3), heroes[i].side * laneOffset);
        heroes[i].place = heroes[i].start;
    }
}

void runTick() {
    drawStage();
    test::advance();
    for (int i = 0; i < heroes.length(); i++) heroes[i].requireExists();
    for (int i = 0; i < heroes.length() && !isNearly(touchedAt); i++) heroes[i].judge();
    for (int i = 0; i < props.length(); i++) props[i].judge();
}

void runFor(double duration) {
    const double end = sim::time() + duration;
    while (sim::time() < end) runTick();
}

// Waits until the latest touch has been judged.
void settle() { runFor(timeTolerance + sim::tickSeconds); }

void walk(TestHero@ hero, const Vec2&in goal) {
    hero.place = hero.body.position;
    while (hero.place.distanceTo(goal) > 1e-6) {
        hero.stepToward(goal);
        runTick();
    }
    hero.body.setMove(Vec2());
}

Vec2 lanePlace(const TestHero@ hero, const TestProp@ prop) { return prop.place + Vec2(0, hero.side * laneOffset); }

// Stops half a stride short, so that the next stride makes the touch on a known tick.
void approach(TestHero@ hero, const TestProp@ prop) {
    walk(hero, lanePlace(hero, prop));
    while (prop.isAboutToChange()) runTick();
    walk(hero, prop.place + Vec2(0, hero.side * (prop.size.y / 2 + heroRadius + stride / 2)));
}

void beginTouch(const string&in event) {
    for (int i = 0; i < heroes.length(); i++) heroes[i].expectNoChange();
    touchedAt = sim::time();
    note(event);
}

// Runs the tick in which heroes step onto a prop, and stops them there.
void finishStride() {
    runTick();
    for (int i = 0; i < heroes.length(); i++) heroes[i].body.setMove(Vec2());
}

void retreat(TestHero@ hero, const TestProp@ prop) {
    if (!hero.hasJustDied && hero.won.expected == 0) walk(hero, lanePlace(hero, prop));
}

// The hero touches the prop, stays for `linger` seconds more than it must, and goes back to its lane.
void visit(TestHero@ hero, TestProp@ prop, double linger = 0) {
    approach(hero, prop);
    beginTouch(hero.title + " touches " + (prop.shouldBeThere() ? "" : "the place of ") + prop.title);
    hero.stepToward(prop.place);
    prop.expectTouch(hero);
    finishStride();
    settle();
    runFor(linger);
    retreat(hero, prop);
}

// Both heroes touch the pickup on one tick. Either may get it.
void contest(TestPickup@ pickup) {
    for (int i = 0; i < heroes.length(); i++) approach(heroes[i], pickup);
    beginTouch("both heroes touch " + pickup.title + " on one tick; one of them should get it");
    for (int i = 0; i < heroes.length(); i++) heroes[i].stepToward(pickup.place);
    TestHero unknownWinner;
    pickup.expectTouch(unknownWinner);
    finishStride();
    while (sim::time() + sim::tickSeconds - touchedAt < timeTolerance) runTick();

    double score;
    const int winner = readField(heroes[1].body, "score", false, score) && score != heroes[1].score.expected ? 1 : 0;
    heroes[winner].score.expectChange(heroes[winner].score.expected + pickup.value, "no-score", "wrong-score");
    heroes[1 - winner].score.expectNoChange("paid-twice");
    settle();
    for (int i = 0; i < heroes.length(); i++) retreat(heroes[i], pickup);
}

// A body that sends collisions, but is no hero and has none of the game's fields, passes over every prop and hero.
void rollBoulders() {
    const double speed = 10; // Metres per second.
    const double runUp = 5;  // Metres.
    string mission;
    array<double> lines = {0};
    for (int i = 0; i < heroes.length(); i++) lines.insertLast(heroes[i].side * laneOffset);
    for (int i = 0; i < lines.length(); i++) {
        mission += declaration("StaticShape", "", "radius = 0.45; mass = 50; solid = false; color = gray; " +
                                                      field("label", "boulder") + field("velocity", Vec2(speed, 0)) +
                                                      field("position", rowStart + Vec2(-runUp, lines[i])));
    }
    build(mission, "the boulders");
    note("boulders roll over everything, which should change nothing");
    for (int i = 0; i < heroes.length(); i++) heroes[i].expectNoChange();
    for (int i = 0; i < props.length(); i++) props[i].wasRolledOver = true;
    runFor((runUp + props.length() * propSpacing) / speed + timeTolerance);
}
