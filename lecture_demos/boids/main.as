// Boids: birds start at random, and each heeds only those near it.

#include "picture.as"

const int sampleTicks = 5;
const int headlessTicks = 625; // 20 s.

Sky@ sky;
Hawk@ hawk;
Solver@ solver;
Bird@ chosen;
bool isNative;
int tick;

void readSliders() {
    solver.dials.separation = param::number("separation", 1, 0, 4);
    solver.dials.cohesion = param::number("cohesion", 1, 0, 4);
    solver.dials.alignment = param::number("alignment", 1, 0, 4);
    solver.range = param::number("range", 3, 0.5, 8);
    hawk.isPresent = param::flag("hawk", true);
}

void main() {
    if (sim::hasSubmission()) isNative = param::choice("solver", {"submission", "native"}) == "native";
    else isNative = param::choice("solver", {"native"}) == "native";
    @sky = Sky(param::integer("birds", 400, 2, 5000));
    if (isNative) @solver = NativeSolver(sky);
    else @solver = SubmittedSolver();
    @hawk = Hawk(sky);
    @chosen = sky.birds[0];
    readSliders();
    dragging::add(hawk);
    draw::title("Boids: separation, cohesion and alignment");
    draw::legend("The hawk", draw::red);
    draw::legend("The ringed bird", draw::ink);
    metrics::plot("Order (1: all fly one way)", {"order"});
    metrics::plot("To the nearest bird (m)", {"spacing"});
    record();
}

void onTick() {
    readSliders();
    hawk.step();
    solver.fly(sky);
    sky.settle();
    tick++;
    if (tick % sampleTicks == 0) record();
    if (draw::isWatched()) drawAll();
    if (tick == headlessTicks && !sim::hasWindow()) finish();
}

void record() {
    metrics::record("time", tick * tickSeconds);
    metrics::record("order", sky.order());
    metrics::record("spacing", sky.spacing());
    metrics::record("near_hawk", hawk.countClose());
    metrics::record("problem", solver.problem);
    metrics::endRow();
}

void finish() {
    print("After " + text::fixed(tick * tickSeconds, 0) + " s the order is " + text::fixed(sky.order(), 2) +
          ", and the nearest bird is " + text::fixed(sky.spacing(), 2) + " m away on average.");
    if (!solver.problem.isEmpty()) print(whatToWatch());
    sim::quit();
}

string whatToWatch() {
    if (!solver.problem.isEmpty()) return "Your code has a problem: " + solver.problem;
    if (solver.dials.alignment == 0) return "With no alignment, nothing asks the birds to fly one way.";
    if (solver.dials.separation == 0) return "With no separation, nothing keeps the birds from piling up.";
    if (solver.dials.cohesion == 0) return "With no cohesion, nothing draws the birds into groups.";
    return "Nobody leads. A bird's colour is its direction: watch the colours merge as flocks form and join.";
}

void drawAll() {
    drawSky(sky);
    drawHawk(hawk);
    drawLens(sky, chosen, solver);
    draw::caption(whatToWatch() + "\nDrag the hawk  ·  Click a bird to see what it sees");
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", isNative ? "the engine's" : owner);
    draw::readout("Birds", text::grouped(sky.birds.length()));
}

void serverCmdClick(net::Client@ client, double x, double y) {
    @chosen = sky.nearestTo(Vec2(x, y));
}

void serverCmdKey(net::Client@ client, string key) {}
