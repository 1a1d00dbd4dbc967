// Map representations: steps the same search on eight maps of one level, and again whenever the level changes.

#include "common/ending.as"
#include "screen.as"

const double pauseSeconds = 4; // Between one round and the next.
const int allSteps = 1000000;

Level@ level;
array<Representation@> maps;
array<Trial@> trials;
nav::Route@ shortest;
Screen@ screen;
Hand hand;
array<string> viewNames = {"all"};
nav::Strategy strategy;
double speed; // Expansions a second.
double stepsOwed;
double secondsAtRest;
int roundNumber;
bool needsSearch;
bool needsDrawing;

// Drags things in whichever pane the press was in.
class Hand : dragging::Target {
    SimObject@ held;
    bool hasBeenUsed;
    private Placement pane;
    private Vec2 grip;

    bool grab(const Vec2&in where) override {
        const int index = screen.paneAt(where);
        if (index < 0) return false;
        pane = screen.placementOf(index);
        @held = level.objectAt(pane.toRoom(where));
        if (held is null) return false;
        grip = held.position - pane.toRoom(where);
        hasBeenUsed = true;
        return true;
    }

    void drag(const Vec2&in where) override { level.move(held, pane.toRoom(where) + grip); }
    void drop(const Vec2&in where) override { @held = null; }
}

void main() {
    @level = Level();
    maps = representationsOf(level, param::number("cell", 1, 0.6, 3));
    for (int i = 0; i < maps.length(); i++) viewNames.insertLast(maps[i].key);
    @screen = Screen(maps.length());
    readLiveParameters();
    dragging::add(hand);
}

void readLiveParameters() {
    const array<string> names = {"aStar", "dijkstra", "greedy"};
    const array<nav::Strategy> strategies = {nav::aStar, nav::dijkstra, nav::greedy};
    const int view = viewNames.find(param::choice("view", viewNames)) - 1;
    const nav::Strategy chosen = strategies[names.find(param::choice("search", names))];
    speed = param::number("speed", 100, 5, 1000);
    if (view != screen.view) needsDrawing = true;
    if (chosen != strategy) needsSearch = true;
    screen.view = view;
    strategy = chosen;
}

void onTick() {
    readLiveParameters();
    if (level.hasReshaped) refreshMaps();
    if (level.hasReshaped || level.hasMovedEnd || needsSearch) startRound();
    if (isRoundOver()) rest();
    else advanceSearches();
    if (needsDrawing && draw::isWatched()) screen.show(level, trials, shortest);
    needsDrawing = false;
}

void refreshMaps() {
    level.survey();
    for (int i = 0; i < maps.length(); i++) maps[i].refresh(level);
}

void startRound() {
    @shortest = nav::visibilityMap(level.walls).findRoute(level.start, level.goal);
    trials.clear();
    for (int i = 0; i < maps.length(); i++) trials.insertLast(Trial(maps[i], level, strategy, shortest.length));
    level.hasReshaped = level.hasMovedEnd = needsSearch = false;
    secondsAtRest = 0;
    roundNumber++;
    draw::readout("Shortest on foot", isFinite(shortest.length) ? text::fixed(shortest.length, 2) + " m" : "no way");
}

bool isRoundOver() {
    for (int i = 0; i < trials.length(); i++) {
        if (!trials[i].isOver()) return false;
    }
    return true;
}

// During a drag the routes follow the mouse at once.
void advanceSearches() {
    stepsOwed += speed * sim::tickSeconds;
    const int steps = int(stepsOwed);
    stepsOwed -= steps;
    for (int i = 0; i < trials.length(); i++) trials[i].advance(hand.held is null ? steps : allSteps);
    needsDrawing = true;
    if (!isRoundOver()) return;
    for (int i = 0; i < trials.length(); i++) trials[i].record(roundNumber);
}

// Until somebody takes over, the crate shuts the door and opens it again.
void rest() {
    secondsAtRest += sim::tickSeconds;
    if (hand.hasBeenUsed || secondsAtRest < pauseSeconds) return;
    if (level.isDoorShut()) ending::quitIfUnattended();
    level.toggleDoor();
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "r") needsSearch = true;
}

void serverCmdClick(net::Client@ client, double x, double y) {
    param::choose("view", viewNames[screen.viewAfterClick(Vec2(x, y)) + 1]);
}
