// Subsumption: reads the sliders, races the three robots and measures them.

#include "common/dragging.as"
#include "lane.as"

const double roundSeconds = 30;
const double pauseSeconds = 3; // Between rounds, in a window.
const int ticksPerSample = 4;

const array<string> methodNames = {"weight", "priority", "fuzzy"}; // By Method.
const array<string> layerNames = {"avoid", "follow", "go"};        // By LayerIndex.

Course@ course;
array<Lane@> lanes;
double roundStart;

// Takes hold of the goal or an obstacle in any lane, and so moves it in all three.
class Hand : dragging::Target {
    private Lane@ lane;
    private Obstacle@ obstacle; // Null when it holds the goal.
    private Vec2 offset;

    bool grab(const Vec2&in where) override {
        for (int i = 0; i < lanes.length(); i++) {
            @lane = lanes[i];
            if (grabOnCourse(lane.toCourse(where))) return true;
        }
        return false;
    }

    void drag(const Vec2&in where) override {
        const Vec2 place = insideCourse(lane.toCourse(where) + offset);
        if (obstacle is null) {
            course.goal = place;
            return;
        }
        obstacle.position = place;
        course.rebuild();
    }

    void drop(const Vec2&in where) override { startRound(); }

    private bool grabOnCourse(const Vec2&in point) {
        @obstacle = null;
        offset = course.goal - point;
        if (offset.length() < 2 * goalRadius) return true;
        for (int i = course.obstacles.length() - 1; i >= 0; i--) {
            @obstacle = course.obstacles[i];
            offset = obstacle.position - point;
            if (geo::signedDistance(obstacle.outline(), point) < 0.4) return true;
        }
        return false;
    }
}

void main() {
    @course = Course();
    startRound();
    dragging::add(Hand());
    chart::setPage(page);
    metrics::plot("Distance to the goal (m)", methodNames);
}

void startRound() {
    lanes = {Lane(byWeight), Lane(byPriority), Lane(byRules)};
    roundStart = sim::time();
    applySliders();
    metrics::restartPlots();
}

void applySliders() {
    for (int i = 0; i < lanes.length(); i++) {
        Robot@ robot = lanes[i].robot;
        for (int k = 0; k < layerCount; k++) robot.layers[k].isOn = param::flag(layerNames[k], true);
        robot.layers[avoiding].weight = param::number("avoid_weight", 2, 0, 5);
        robot.layers[following].weight = param::number("follow_weight", 1, 0, 5);
        robot.progress.patience = param::number("patience", 1, 0.2, 5);
        robot.gap = param::number("gap", 1, 0.5, 1.4);
    }
}

void onTick() {
    applySliders();
    const double elapsed = sim::time() - roundStart;
    double lastMove = 0; // Seconds into the round.
    for (int i = 0; i < lanes.length(); i++) {
        if (elapsed <= roundSeconds) lanes[i].robot.step(course, sim::tickSeconds);
        lastMove = max(lastMove, lanes[i].robot.seconds);
    }
    const double idle = elapsed - lastMove;
    const bool isOver = idle > sim::tickSeconds / 2;
    if (sim::tick() % ticksPerSample == 0 || (isOver && !sim::hasWindow())) record(elapsed);
    if (draw::isWatched()) show();
    if (isOver && !sim::hasWindow()) finish();
    else if (idle > pauseSeconds) startRound();
}

void record(double elapsed) {
    metrics::record("time", elapsed);
    for (int i = 0; i < lanes.length(); i++) {
        const Robot@ robot = lanes[i].robot;
        metrics::record(methodNames[i], robot.body.position.distanceTo(course.goal));
        metrics::record(methodNames[i] + "_arrived", robot.hasArrived ? 1 : 0);
        metrics::record(methodNames[i] + "_path", robot.travelled);
        metrics::record(methodNames[i] + "_jerk", robot.jerk());
        metrics::record(methodNames[i] + "_touching", robot.touchingFor);
    }
    metrics::endRow();
}

void finish() {
    for (int i = 0; i < lanes.length(); i++) {
        const Robot@ robot = lanes[i].robot;
        const string outcome = robot.hasArrived ? "arrived in " : "had not arrived after ";
        print(methodNames[i] + ": " + outcome + text::fixed(robot.seconds, 1) + " s and " +
              text::fixed(robot.travelled, 1) + " m, with a mean jerk of " + text::fixed(robot.jerk(), 0) + " m/s³");
    }
    sim::quit();
}

void show() {
    draw::title("Subsumption: three simple layers, and three ways to combine them");
    draw::caption("Nobody has a map. Added up, the layers cancel in the dead end; taking turns, they get out.\n" +
                  "Drag the goal or an obstacle; click a layer to switch it off");
    for (int i = 0; i < lanes.length(); i++) {
        lanes[i].show(course);
        draw::readout("Jerk, " + methodNames[i], text::fixed(lanes[i].robot.jerk(), 0) + " m/s³");
    }
    for (int i = 0; i < layerCount; i++) draw::legend(layerTitles[i], layerColors[i]);
}

void serverCmdKey(net::Client@ client, string key) {}

void serverCmdClick(net::Client@ client, double x, double y) {
    for (int i = 0; i < lanes.length(); i++) {
        const int layer = lanes[i].layerAt(Vec2(x, y));
        if (layer >= 0) param::choose(layerNames[layer], lanes[i].robot.layers[layer].isOn ? "false" : "true");
    }
}
