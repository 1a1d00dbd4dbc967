// What a failed test shows: the stage and its latest events, as text and as a replay.

const int timelineLength = 7;

array<string> timeline;

string seconds(double time) { return text::fixed(time, 2) + " s"; }
string point(const Vec2&in place) { return "(" + text::fixed(place.x, 1) + ", " + text::fixed(place.y, 1) + ")"; }

void note(const string&in event) {
    timeline.insertLast(seconds(sim::time()) + "  " + event);
    if (timeline.length() > timelineLength) timeline.removeAt(0);
    draw::note(timeline.last());
    showText(); // Now, so that a script error in the coming touch has a picture too.
}

string actualFields(const TestHero@ hero) {
    if (!isObject(hero.body)) return "deleted";
    return "score " + fieldText(hero.body, "score") + ", health " + fieldText(hero.body, "health") + ", won " +
           fieldText(hero.body, "won");
}

string expectedFields(const TestHero@ hero) {
    return "score " + hero.score.expected + ", health " + hero.health.expected + ", won " + hero.won.expectedText();
}

void showText() {
    string lines;
    for (int i = 0; i < props.length(); i++) lines += props[i].title + ": " + props[i].details() + "\n";
    for (int i = 0; i < heroes.length(); i++) {
        lines += heroes[i].title + ": starts at " + point(heroes[i].start) + " with health " + heroes[i].fullHealth +
                 "\n";
    }
    test::picture(lines + "\n" + text::join(timeline, "\n"));
}

Vec2 stageCorner() { return rowStart + Vec2(-5, -laneOffset - 2.5); }
Vec2 oppositeCorner() { return rowStart + Vec2(max(3, props.length()) * propSpacing, labelHeight() + 4); }

// In metres above the row: clear of wherever a hero walks, and of the ring round a fault.
double labelHeight() { return heroes.length() > 1 ? laneOffset + 1 : 1.2; }

void setUpReplay() {
    showText();
    draw::title("Heroes touch each thing in turn");
    draw::focus(stageCorner(), oppositeCorner());
    draw::legend("Should be there now", draw::green);
    draw::legend("Should be gone now", draw::gray);
    draw::legend("The fault", draw::red);
}

void drawStage() {
    if (!draw::isWatched()) return;
    for (int i = 0; i < props.length(); i++) {
        const TestProp@ prop = props[i];
        const draw::Color color = prop.shouldBeThere() ? draw::green : draw::gray;
        if (cast<TestPickup>(props[i]) is null) draw::box(prop.place, prop.size + Vec2(0.3, 0.3), draw::none, color);
        else draw::circle(prop.place, prop.size.x / 2 + 0.15, draw::none, color);
        const Vec2 foot = prop.place + Vec2(0, labelHeight());
        draw::label(foot, prop.title, draw::ink, 18, 54);
        draw::label(foot, prop.details().replaced(", ", "\n"), draw::slate, 16, 20);
    }
    for (int i = 0; i < heroes.length(); i++) {
        const TestHero@ hero = heroes[i];
        const Vec2 board((stageCorner().x + oppositeCorner().x) / 2,
                         hero.side > 0 ? oppositeCorner().y - 0.7 : hero.start.y - 1.8);
        draw::circle(hero.start, heroRadius, draw::none, draw::gray);
        draw::label(hero.start - Vec2(0, heroRadius), "start", draw::slate, 16, -12);
        if (heroes.length() > 1 && isObject(hero.body)) {
            draw::label(hero.body.position - Vec2(1.25, 0), "" + (i + 1), draw::ink, 18);
        }
        draw::label(board, hero.title + ", yours: " + actualFields(hero), draw::ink, 20, 13);
        draw::label(board, "Expected: " + expectedFields(hero), draw::green, 20, -13);
    }
}

// Ends the test, with the fault ringed.
void blame(const Vec2&in where, const string&in diagnosis, const string&in message) {
    showText();
    drawStage();
    draw::circle(where, 0.9, draw::red.faded(0.15), draw::red, 4);
    draw::caption(message);
    test::fail(diagnosis, "at " + seconds(sim::time()) + ", " + message);
}
