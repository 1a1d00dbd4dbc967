// Pictures of a case: in text for the terminal, and side by side for a replay.

#include "common.as"

// The least rectangle round some points.
class Bounds {
    Vec2 low(INF, INF);
    Vec2 high(-INF, -INF);

    void add(const Vec2&in point) {
        low = Vec2(min(low.x, point.x), min(low.y, point.y));
        high = Vec2(max(high.x, point.x), max(high.y, point.y));
    }

    void add(const array<Vec2>&in points) {
        for (int i = 0; i < points.length(); i++) add(points[i]);
    }
}

// Two views of one region: the student's result on the left, and a valid one on the right.
class Panes {
    private Vec2 center;
    private Vec2 size;

    Panes(const Bounds&in region, double margin) {
        center = lerp(region.low, region.high, 0.5);
        size = region.high - region.low + Vec2(2 * margin, 2 * margin);
        size = Vec2(max(size.x, 0.8 * size.y), max(size.y, 0.8 * size.x));
        draw::focus(Vec2(-1.03 * size.x, -0.5 * size.y), Vec2(1.03 * size.x, 0.62 * size.y));
    }

    void beginYours(const string&in heading) { begin(-1, heading, draw::red); }
    void beginValid(const string&in heading) { begin(1, heading, draw::blue); }

    private void begin(int side, const string&in heading, const draw::Color&in color) {
        draw::origin(Vec2(side * 0.52 * size.x, 0) - center);
        draw::box(center, size, draw::white, draw::mist);
        draw::label(center + Vec2(0, size.y / 2), heading, color, 20, 20);
    }
}

Panes@ panesRound(const array<Vec2>&in points, double margin) {
    Bounds region;
    region.add(points);
    return Panes(region, margin);
}

// The path of the engine's own law, until it is on the goal or the time is up.
array<Vec2> lawPath(Pose robot, const Pose&in goal, const Gains&in gains, bool isBackwards, double seconds = 5) {
    const double step = 0.01;
    array<Vec2> path = {robot.position};
    for (double time = 0; time < seconds && robot.position.distanceTo(goal.position) > 0.001; time += step) {
        const Motion motion = engineLaw(robot, goal, gains, isBackwards);
        robot = kinematics::poseAfter(robot, motion, step);
        path.insertLast(robot.position);
    }
    return path;
}

Motion engineLaw(const Pose&in robot, const Pose&in goal, const Gains&in gains, bool isBackwards) {
    const Vec2 command = steer::toPose(robot.position, robot.heading, goal.position, goal.heading, gains.kRho,
                                       gains.kAlpha, gains.kBeta, isBackwards);
    return Motion(command.x, command.y);
}

// Draws where a steady motion leads, for at most `reach` metres and half a turn.
void drawArc(const Pose&in start, const Motion&in motion, double seconds, double reach, const draw::Color&in color) {
    if (!isFinite(motion.speed) || !isFinite(motion.turnRate)) return;
    if (abs(motion.speed) * seconds > reach) seconds = reach / abs(motion.speed);
    if (abs(motion.turnRate) * seconds > PI) seconds = PI / abs(motion.turnRate);
    const int pieces = 24;
    array<Vec2> arc;
    for (int i = 0; i <= pieces; i++) {
        arc.insertLast(kinematics::poseAfter(start, motion, seconds * i / pieces).position);
    }
    draw::path(arc, color, 4);
    figures::robot(kinematics::poseAfter(start, motion, seconds), drawnAxle, color);
}

string arrowFor(double heading) {
    const array<string> arrows = {"←", "↙", "↓", "↘", "→", "↗", "↑", "↖", "←"};
    return arrows[int(round(wrapAngle(heading) / (PI / 4))) + 4];
}

// A map in text. R is the robot and G the goal, each with its heading; dots are the path that led there.
string sketch(const Pose&in robot, const Pose&in goal, const array<Vec2>&in path = array<Vec2>()) {
    const int columns = 40;
    const int rows = 9;
    array<Vec2> points = path;
    points.insertLast(goal.position);
    points.insertLast(robot.position);
    Bounds region;
    region.add(points);
    const Vec2 size = region.high - region.low;
    const double column = max(0.02, max(size.x / columns, size.y / rows / 2)); // Letters are twice as tall as wide.
    Grid<string> letters(int(size.x / column) + 2, int(size.y / column / 2) + 1, " ");
    Cell at;
    for (int i = 0; i < points.length(); i++) {
        at = Cell(int((points[i].x - region.low.x) / column), int((region.high.y - points[i].y) / column / 2));
        if (i < path.length()) {
            letters[at] = ".";
            continue;
        }
        const bool isGoal = i == path.length();
        letters[at] = isGoal ? "G" : "R";
        letters[at + Cell(1, 0)] = arrowFor(isGoal ? goal.heading : robot.heading);
    }
    string lines;
    for (int y = 0; y < letters.height; y++) {
        for (int x = 0; x < letters.width; x++) lines += letters[x, y];
        lines += "\n";
    }
    return lines + "R robot " + describe(robot) + "\nG goal  " + describe(goal);
}
