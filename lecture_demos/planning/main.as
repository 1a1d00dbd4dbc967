// Planning: runs the days, upsets the island, and compares the three characters.

#include "common/ending.as"
#include "map_picture.as"
#include "thought_pictures.as"

// The tour takes the others in turn. The next two lists follow those.
const array<string> upsets = {"tour", "none", "door", "axe", "matches", "wood"};
const array<array<string>> thingsUpset = {{}, {"locked"}, {"axe"}, {"matches"}, {"axe", "driftwood"}};
const array<string> lessons = {
    "A quiet day. All three have the same actions: compare how much they think.",
    "The shed gets locked. It could be forced, but nobody gave HTN a method for that.",
    "The axe goes missing. HTN backtracks to its second choice, and GOAP searches afresh.",
    "The matches go missing, so the fire must be lit the hard way.",
    "The axe and the driftwood both go. GOAP proves that there is no way; the others only find none."};

const array<draw::Color> colors = {draw::blue, draw::orange, draw::green}; // As in the plot.
const double columnWidth = 12.2;
const double mapHeight = 6.3; // Of its centre.
const double restSeconds = 4; // Of real time, between days.

GoapMind goapMind;
HtnMind@ htnMind; // Made in main, once the island exists.
MctsMind mctsMind;
array<Character@> characters;

bool isTouring;
int upset; // An index of thingsUpset.
double upsetTime;
bool isUpsetDue;
bool isByHand;          // Since the first click, nothing else upsets the island.
planning::State supply; // Says which things are there, whatever the characters have done with them.
double time;            // Seconds into the day.
double rested;

void main() {
    const int chosen = upsets.find(param::choice("upset", upsets));
    isTouring = chosen == 0;
    upset = max(0, chosen - 1);
    upsetTime = param::integer("when", 7, 0, 20);
    @htnMind = HtnMind();
    readSliders();
    metrics::plot("Thinking so far (log10 steps)", {"goap", "htn", "mcts"});
    draw::focus(Vec2(-1.39 * columnWidth, -10), Vec2(1.39 * columnWidth, 10.2));
    startDay();
}

// Returns the speed.
double readSliders() {
    mctsMind.iterations = param::integer("iterations", 1000, 1, 5000);
    mctsMind.exploration = param::number("exploration", 0.5, 0, 2);
    mctsMind.mayWander = param::flag("wander", false);
    return param::number("speed", 2.5, 0.5, 10);
}

void startDay() {
    characters = {Character("GOAP", goapMind), Character("HTN", htnMind), Character("MCTS", mctsMind)};
    if (!isByHand) supply = morning;
    for (int i = 0; i < things.length(); i++) setThing(things[i], island.isTrue(supply, things[i]));
    isUpsetDue = !isByHand && !thingsUpset[upset].isEmpty();
    time = 0;
    rested = 0;
    metrics::restartPlots();
}

void setThing(const string&in thing, bool isThere) {
    supply = withThing(supply, thing, isThere);
    for (int i = 0; i < characters.length(); i++) characters[i].notice(thing, isThere);
}

void toggle(const string&in thing) { setThing(thing, !island.isTrue(supply, thing)); }

bool isDayOver() {
    for (int i = 0; i < characters.length(); i++) {
        if (!characters[i].isFinished()) return false;
    }
    return true;
}

void onTick() {
    const double speed = readSliders();
    if (isDayOver()) rested += sim::tickSeconds;
    if (rested >= restSeconds) {
        if (isTouring) upset = (upset + 1) % thingsUpset.length();
        startDay();
    }
    if (!isDayOver()) advance(speed * sim::tickSeconds);
    if (draw::isWatched()) show();
}

void advance(double seconds) {
    const double end = min(time + seconds, nightfall);
    if (isUpsetDue && upsetTime <= end) {
        liveUntil(upsetTime);
        isUpsetDue = false;
        for (int i = 0; i < thingsUpset[upset].length(); i++) toggle(thingsUpset[upset][i]);
    }
    const bool isNewSecond = floor(end) > floor(time);
    liveUntil(end);
    rested = 0;
    if (isNewSecond || isDayOver()) record();
    if (isDayOver()) endDay();
}

void liveUntil(double end) {
    for (int i = 0; i < characters.length(); i++) characters[i].liveUntil(end);
    time = end;
}

string upsetName() { return isByHand ? "by hand" : upsets[upset + 1]; }

void record() {
    metrics::record("upset", upsetName());
    metrics::record("time", time);
    for (int i = 0; i < characters.length(); i++) {
        const Character@ character = characters[i];
        const string name = character.name.lower();
        metrics::record(name + "_fire", character.hasFire() ? 1 : 0);
        metrics::record(name + "_cost", character.cost);
        metrics::record(name + "_thoughts", character.thoughts);
        metrics::record(name + "_steps", character.work);
        metrics::record(name, log(max(1.0, double(character.work))) / log(10));
    }
    metrics::endRow();
}

void endDay() {
    if (sim::hasWindow()) return;
    array<string> results;
    for (int i = 0; i < characters.length(); i++) {
        const Character@ character = characters[i];
        results.insertLast(character.name + " " + (character.hasFire() ? costOf(character) : "no fire") + " (" +
                           text::grouped(character.work) + " steps)");
    }
    print(upsetName() + ": " + text::join(results, ", "));
    if (!isTouring || upset == thingsUpset.length() - 1) ending::quitIfUnattended();
}

string costOf(const Character@ character) { return text::fixed(character.cost, 0) + " s"; }

string statusOf(const Character@ character) {
    if (character.hasFire()) return "Fire lit in " + costOf(character);
    if (time >= nightfall) return "Night has fallen";
    if (character.action !is null) return shortName(character.action);
    return character.isFinished() ? "Sees no way" : "Thinking";
}

Vec2 mapCenter(int column) { return Vec2((column - 1) * columnWidth, mapHeight); }

void show() {
    draw::title("Planning: three ways to light a fire");
    draw::caption((isByHand ? "The island stays as you leave it, day after day. F5 starts again." : lessons[upset]) +
                  "\nClick the key, matches, axe or driftwood to take it away or put it back, or the shed's door");
    const array<string> headings = {
        "States by cost: " + goapMind.planner.states.length() + " reachable",
        "Tasks: " + htnMind.planner.attempts.length() + " attempts",
        "Moves and visits: " + (mctsMind.search is null ? 0 : mctsMind.search.root.visits) + " games"};
    for (int i = 0; i < characters.length(); i++) showCharacter(i, headings[i]);
    const double panelTop = -0.2;
    draw::origin(Vec2(mapCenter(0).x, panelTop));
    drawStates(goapMind.planner, colors[0]);
    draw::origin(Vec2(mapCenter(1).x, panelTop));
    drawTasks(htnMind.planner, colors[1]);
    draw::origin(Vec2(mapCenter(2).x, panelTop));
    if (mctsMind.search !is null) drawTree(mctsMind.search.root, colors[2]);
    draw::legend("State searched (hollow: not)", colors[0]);
    draw::legend("State with a fire", draw::purple);
    draw::legend("Action that cannot be done", draw::red);
    draw::legend("Tried, and not chosen", draw::gray);
}

void showCharacter(int column, const string&in heading) {
    const Character@ character = characters[column];
    draw::origin(Vec2(mapCenter(column).x, 0));
    draw::box(Vec2(0, 0.1), Vec2(mapSize.x, 22), draw::white, draw::mist, 1);
    draw::label(Vec2(0, 10.5), character.name, colors[column], 20);
    draw::label(Vec2(0, 2), statusOf(character), draw::ink, 18);
    draw::line(Vec2(-panelHalfWidth, 1.25), Vec2(panelHalfWidth, 1.25), draw::mist, 1);
    draw::label(Vec2(0, 0.6), heading, draw::slate, 14);
    draw::origin(mapCenter(column));
    drawMap(character, colors[column]);
    draw::readout(character.name, costOf(character) + ", " + text::grouped(character.work) + " steps");
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    for (int column = 0; column < characters.length(); column++) {
        const string thing = thingAt(Vec2(x, y) - mapCenter(column));
        if (thing.isEmpty()) continue;
        isByHand = true;
        isUpsetDue = false;
        // A character may have opened its own door, so go by the one that was clicked.
        if (thing == "locked") setThing(thing, !island.isTrue(characters[column].state, thing));
        else toggle(thing);
    }
}
