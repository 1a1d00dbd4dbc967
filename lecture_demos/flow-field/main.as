// Flow field: spreads a wave from the goals, shows its arrows, and sends a herd along them.

#include "common/ending.as"
#include "comparison.as"
#include "picture.as"
#include "tools.as"

enum Act { spreading, pointing, walking }

const double pointingSeconds = 2;
const double pauseSeconds = 1.5; // Once nobody is left walking.
const int searchesPerTick = 2;

Ground@ ground;
Goals@ goals;
Brush@ brush;
Herd@ herd;
nav::FlowField@ field;
Comparison@ comparison;
Act act;
double secondsInAct;
double secondsAtRest;
int waveSpeed; // Squares in a tick.
int settled;

void main() {
    @ground = Ground(param::choice("layout", {"fort", "open"}));
    @goals = Goals(param::integer("goals", 2, 1, 3));
    @herd = Herd(param::integer("agents", 400, 1, 800));
    @brush = Brush(ground);
    readLiveParameters();
    dragging::add(goals);
    dragging::add(brush);
    metrics::plot("Squares expanded", {"field", "a_star"});
    framePicture();
    startField();
}

void readLiveParameters() {
    ground.setMudCost(param::number("mud", 4, 1, 10));
    waveSpeed = param::integer("wave", 10, 1, 100);
    brush.kind = brushNames.find(param::choice("brush", brushNames));
}

void begin(Act next) {
    act = next;
    secondsInAct = 0;
    if (act == walking) herd.setOut(ground);
}

// Once the wave has been shown, a change makes the whole field again within the tick, as a game would.
void startField() {
    if (ground.hasChanged) ground.survey();
    goals.hasMoved = false;
    herd.noticeWalls(ground);
    @field = nav::FlowField(ground.tiling, goals.places, act != spreading);
    @comparison = Comparison();
    countSettled();
    metrics::restartPlots();
}

void countSettled() {
    settled = 0;
    for (int square = 0; square < ground.tiling.cellCount; square++) {
        if (isFinite(field.costAt(ground.tiling.positionOf(square)))) settled++;
    }
}

void onTick() {
    readLiveParameters();
    const bool isFieldNew = ground.hasChanged || goals.hasMoved || act != walking;
    if (ground.hasChanged || goals.hasMoved) startField();
    secondsInAct += sim::tickSeconds;
    if (act == spreading) spread();
    else if (act == walking) walk();
    else if (secondsInAct >= pointingSeconds) begin(walking);
    record();
    if (draw::isWatched()) show(isFieldNew);
}

void spread() {
    if (!field.step(waveSpeed)) begin(pointing);
    countSettled();
}

void walk() {
    herd.step(ground, field);
    for (int i = 0; i < searchesPerTick && comparison.searches < herd.homes.length(); i++) {
        comparison.searchFrom(herd.homes[comparison.searches], ground, goals.places, field);
    }
    const bool isOver = herd.walking == 0 && comparison.searches == herd.homes.length();
    secondsAtRest = isOver ? secondsAtRest + sim::tickSeconds : 0;
    if (secondsAtRest < pauseSeconds) return;
    secondsAtRest = 0;
    if (sim::hasWindow()) begin(walking);
    ending::quitIfUnattended();
}

void record() {
    metrics::record("field", settled);
    metrics::record("a_star", comparison.expansions);
    metrics::record("field_cost", comparison.meanFieldCost());
    metrics::record("a_star_cost", comparison.meanSearchedCost());
    metrics::record("arrived", herd.arrived);
    metrics::record("seconds_in_mud", herd.ticksInMud * sim::tickSeconds);
    metrics::record("seconds_in_walls", herd.ticksInWalls * sim::tickSeconds);
    metrics::endRow();
}

void show(bool isFieldNew) {
    const array<string> captions = {"1. A wave spreads from the goals, cheapest square first. Mud slows it.",
                                    "2. Each square points down the slope of the cost, the way that the wave came.",
                                    "3. No agent searches: each follows the arrow under its feet."};
    const array<double> arrowShares = {0, secondsInAct / pointingSeconds, 1};
    if (isFieldNew) drawField(ground, field, act == spreading, arrowShares[act]);
    if (act == walking) herd.discs.draw(agentColor);
    for (int i = 0; i < goals.places.length(); i++) {
        drawGoal(goals.places[i], ground.surfaceAt(goals.places[i]) == wall);
    }
    brush.showButtons();
    draw::caption(captions[act] + "\nDrag a goal, or drag anywhere else to paint. R shows the wave again.");
    draw::readout("One field", text::grouped(settled));
    draw::readout("A* for each agent", text::grouped(comparison.expansions));
    draw::readout("A* does more by", comparison.expansions > 0 && settled > 0
                                         ? "×" + text::fixed(double(comparison.expansions) / settled, 1) : "–");
    draw::readout("Arrived", herd.arrived + " of " + herd.homes.length());
}

void serverCmdKey(net::Client@ client, string key) {
    if (key != "r") return;
    begin(spreading);
    startField();
}

void serverCmdClick(net::Client@ client, double x, double y) {
    brush.click(Vec2(x, y));
}
