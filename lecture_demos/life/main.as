// Life: reads the sliders, paces the generations and reports on them.

#include "board.as"
#include "patterns.as"
#include "recurrence.as"

Universe universe;
Recurrence recurrence;
Brush brush(universe);
Pattern@ pattern;
bool isRunning = true;
bool isEdited; // By hand, so the pattern's caption no longer fits.
double generationsDue;

double speed() {
    return param::number("speed", 10, 1, 60);
}

void main() {
    @pattern = choosePattern();
    speed();
    const double density = param::number("density", 0.35, 0.05, 0.95);
    if (pattern.name == "soup") placeSoup(universe, density);
    else pattern.place(universe);
    isRunning = !universe.alive.isEmpty();
    recurrence.restart(universe);
    dragging::add(brush);
    frame();
    draw::title("Life: born with three neighbours, survives with two or three");
    draw::legend("Just born", draw::green);
    draw::legend("Survived", draw::blue);
    draw::legend("Just died", draw::orange.faded(0.3));
    metrics::plot("Population", {"population"});
    record();
}

void frame() {
    const Vec2 corner = Vec2(0.5, 0.27) * pattern.viewWidth;
    // The gun fires down and to the right.
    const Vec2 center = pattern.name == "gun" ? Vec2(8, -12) : Vec2();
    draw::focus(center - corner, center + corner);
}

void onTick() {
    if (brush.hasPainted) noteEdit();
    const double generationsPerTick = speed() * sim::tickSeconds;
    if (isRunning && !brush.isDown && !brush.hasPainted) generationsDue += generationsPerTick;
    brush.hasPainted = false;
    for (; generationsDue >= 1 && (sim::hasWindow() || !isOver()); generationsDue--) advance();
    if (draw::isWatched()) show();
    if (sim::hasWindow() || !isOver()) return;
    print("At generation " + text::grouped(universe.generation) + " the population is " +
          text::grouped(universe.alive.length()) + ". Pattern: " + behavior() + ".");
    sim::quit();
}

void noteEdit() {
    isEdited = true;
    recurrence.restart(universe);
}

bool isOver() {
    return universe.alive.isEmpty() || recurrence.period > 0 || universe.generation >= pattern.generations;
}

void advance() {
    if (universe.alive.isEmpty()) {
        universe.before.clear();
        return;
    }
    universe.step();
    recurrence.observe(universe);
    record();
}

void record() {
    metrics::record("generation", universe.generation);
    metrics::record("population", universe.alive.length());
    metrics::record("period", recurrence.period);
    metrics::record("shift_x", recurrence.shift.x);
    metrics::record("shift_y", recurrence.shift.y);
    metrics::endRow();
}

string behavior() {
    if (universe.alive.isEmpty()) return "empty";
    if (recurrence.period == 0) return "no repeat yet";
    if (recurrence.shift != Cell()) return "moves " + recurrence.shift + " in " + recurrence.period;
    return recurrence.period == 1 ? "still" : "period " + recurrence.period;
}

void show() {
    const string lesson = isEdited ? "Will your pattern die out, settle, repeat or travel?" : pattern.whatToWatch;
    draw::caption(lesson + "\nClick or drag: paint and erase  ·  G: " +
                  (isRunning ? "stop, to paint in peace" : "go") + "  ·  O: one generation  ·  C: clear");
    draw::readout("Generation", text::grouped(universe.generation));
    draw::readout("Population", text::grouped(universe.alive.length()));
    draw::readout("Pattern", behavior());
    drawUniverse(universe);
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "g") {
        isRunning = !isRunning;
    } else if (key == "o") {
        isRunning = false;
        advance();
    } else if (key == "c") {
        isRunning = false;
        universe.alive.clear();
        universe.before.clear();
        universe.generation = 0;
        noteEdit();
    }
}

void serverCmdClick(net::Client@ client, double x, double y) {
    brush.grab(Vec2(x, y));
    brush.drop(Vec2(x, y));
}
