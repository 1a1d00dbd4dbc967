// Pose control: plays the fleet's trips over and over, and plans them again when a pose or a slider moves.

#include "picture.as"

const int robotCount = 8;
const int restTicks = 30; // Between the last arrival and the next showing, in a window.

PoseHandle goal(Pose(Vec2(0, 0), PI / 2));
PoseHandle leader(Pose(Vec2(-5.6, -0.8), 1.3));
Settings settings;
Fleet@ fleet;
int tick;
int ticksOnGoal;

Settings readSettings() {
    Settings read;
    read.gains.kRho = param::number("k_rho", 3, -1, 6);
    read.gains.kAlpha = param::number("k_alpha", 8, 0, 12);
    read.gains.kBeta = param::number("k_beta", -1.5, -6, 3);
    read.mayReverse = param::flag("reverse", true);
    read.isMoving = param::flag("moving", false);
    if (sim::hasSubmission()) read.solver = param::choice("solver", {"submission", "autopilot", "native"});
    else read.solver = param::choice("solver", {"native"});
    return read;
}

void main() {
    settings = readSettings();
    dragging::add(goal);
    dragging::add(leader);
    draw::title("Pose control: v = kρ·ρ and ω = kα·α + kβ·β");
    draw::legend("The plotted robot", draw::blue);
    draw::legend("Driving forwards", draw::sky);
    draw::legend("Reversing", draw::gray);
    metrics::plot("Distance (m)", {"rho"});
    metrics::plot("Angles (rad)", {"beta", "alpha"}); // The second line is orange, like the arc of α.
    plan();
}

void plan() {
    const double edge = floorCorner.x + 0.4;
    draw::focus(Vec2(-edge, -5.9), Vec2(settings.usesGains() ? boardCenter.x + boardSize.x / 2 : edge, 5.9));
    array<Pose> starts = {leader.pose};
    for (int i = 1; i < robotCount; i++) starts.insertLast(Pose(polar(5.2, PI + 0.15 + 2 * PI * i / robotCount), 0));
    @fleet = Fleet(settings, starts, goal.pose);
    goal.hasChanged = false;
    leader.hasChanged = false;
    restart();
}

void restart() {
    metrics::restartPlots();
    tick = 0;
    ticksOnGoal = 0;
}

void onTick() {
    const Settings latest = readSettings();
    if (latest != settings || goal.hasChanged || leader.hasChanged) {
        settings = latest;
        plan();
    }
    record();
    if (draw::isWatched()) show();
    if (tick == tripTicks && !sim::hasWindow()) finish();
    if (sim::hasWindow() && !settings.isMoving && fleet.countOnGoal(tick) == robotCount) ticksOnGoal++;
    if (tick == tripTicks || ticksOnGoal > restTicks) restart();
    else tick++;
}

void record() {
    const Polar error = fleet.errorAt(tick);
    metrics::record("time", tick * kinematics::tickSeconds);
    metrics::record("rho", error.rho);
    metrics::record("alpha", error.alpha);
    metrics::record("beta", error.beta);
    metrics::record("on_goal", fleet.countOnGoal(tick));
    metrics::record("problem", fleet.problem);
    metrics::endRow();
}

void finish() {
    print("After " + text::fixed(tick * kinematics::tickSeconds, 0) + " s, " + fleet.countOnGoal(tick) + " of " +
          robotCount + " robots are on the goal. The first is " + text::fixed(fleet.errorAt(tick).rho, 3) + " m away.");
    if (!fleet.problem.isEmpty()) print(whatToWatch());
    sim::quit();
}

string whatToWatch() {
    if (!fleet.problem.isEmpty()) return "Your code has a problem: " + fleet.problem;
    if (!settings.usesGains()) return "Watch each robot get onto the goal, face along the green arrow and stay there.";
    if (settings.gains.kRho <= 0) return "Only a positive kρ drives a robot towards the goal that it faces.";
    if (!settings.isStable()) return "Watch the angles: a robot may get near the goal, but not facing along the arrow.";
    if (settings.isMoving) return "Watch the gap: the bare law trails a moving goal by its speed over kρ.";
    return "Watch each robot swing wide, so that it arrives facing along the green arrow.";
}

void show() {
    draw::caption(whatToWatch() + "\nDrag the goal or the blue robot's start; drag a knob to turn it  ·  R: again");
    const string owner = sim::hasStudentCode() ? "yours" : "the assignment's";
    draw::readout("Code", settings.solver == "native" ? "the engine's" : owner);
    draw::readout("On the goal", fleet.countOnGoal(tick) + " of " + robotCount);
    drawFleet(fleet, tick);
    drawHandle(goal, draw::green);
    drawHandle(leader, draw::blue);
    if (settings.usesGains()) drawBoard(settings);
    else draw::readout("Gains", "the autopilot's own");
}

void serverCmdKey(net::Client@ client, string key) {
    if (key == "r") restart();
}

void serverCmdClick(net::Client@ client, double x, double y) {}
