// Draws one robot on its own copy of the course, over a gauge for each of its layers.

#include "common/ai/chart.as"
#include "robot.as"

const Vec2 page(32, 19);
const double laneScale = 0.8; // Metres of the page for each of the course.

// By Method.
const array<string> methodTitles = {"By weight", "By priority", "By fuzzy rules"};
// By LayerIndex.
const array<string> layerTitles = {"Avoid obstacles", "Follow walls", "Go to the goal"};
const array<string> gaugeTitles = {"Avoid", "Follow wall", "Go to goal"};
const array<draw::Color> layerColors = {draw::orange, draw::purple, draw::blue};

class Lane {
    Robot@ robot;
    private Vec2 corner; // Of the course, on the page.
    private array<Vec2> trail;
    private array<draw::Color> trailColors;
    private array<double> shares(layerCount); // Averaged over a few ticks, or a struggle for control would flash.

    Lane(Method method) {
        @robot = Robot(method);
        corner = Vec2(1 + 10.2 * method, 4.6);
    }

    Vec2 toCourse(const Vec2&in onPage) const { return (onPage - corner) / laneScale; }

    // The layer whose gauge is there, or -1.
    int layerAt(const Vec2&in onPage) const {
        for (int i = 0; i < layerCount; i++) {
            if (gauge(i).contains(onPage)) return i;
        }
        return -1;
    }

    void show(const Course@ course) {
        for (int i = 0; i < layerCount; i++) shares[i] = lerp(shares[i], robot.layers[i].share, 0.25);
        extendTrail();
        draw::origin(corner, laneScale);
        showCourse(course);
        for (int i = 1; i < trail.length(); i++) draw::line(trail[i - 1], trail[i], trailColors[i], 4);
        showRobot();
        draw::origin(Vec2());
        for (int i = 0; i < layerCount; i++) showGauge(i);
    }

    // The layers' colours, mixed by their shares.
    private draw::Color controlColor() const {
        draw::Color color = draw::gray;
        double total = 0;
        for (int i = 0; i < layerCount; i++) {
            total += shares[i];
            if (total > 0) color = color.mixed(layerColors[i], shares[i] / total);
        }
        return color;
    }

    private void extendTrail() {
        const double spacing = 0.12; // Metres.
        if (!trail.isEmpty() && trail.last().distanceTo(robot.body.position) < spacing) return;
        trail.insertLast(robot.body.position);
        trailColors.insertLast(controlColor());
    }

    private void showCourse(const Course@ course) const {
        draw::box(courseSize / 2, courseSize, draw::white, draw::slate, 2);
        draw::label(Vec2(courseSize.x / 2, courseSize.y), methodTitles[robot.method], draw::ink, 20, 16);
        for (int i = 0; i < course.obstacles.length(); i++) {
            draw::polygon(course.obstacles[i].outline(), draw::slate, draw::slate, 1);
        }
        draw::circle(course.goal, goalRadius, draw::green.faded(0.3), draw::green, 3);
        draw::circle(startingPoint, 0.15, draw::slate);
        const string outcome = robot.hasArrived ? "Arrived in " + text::fixed(robot.seconds, 1) + " s" : "Goal";
        const bool isAtTop = course.goal.y > courseSize.y - 1.3;
        const Vec2 place(clamp(course.goal.x, 3.0, courseSize.x - 3), course.goal.y);
        draw::label(robot.hasArrived ? place : course.goal, outcome, draw::green, 16, isAtTop ? -22 : 21);
    }

    private void showRobot() const {
        const Vec2 here = robot.body.position;
        for (int i = 0; i < layerCount && !robot.hasArrived; i++) {
            const combine::Layer@ layer = robot.layers[i];
            const Vec2 wish = layer.acceleration * (2 / robot.body.maxAcceleration);
            if (!layer.isOn || wish.length() < robotRadius || (!layer.isActive && layer.share == 0)) continue;
            draw::arrow(here, here + wish, layerColors[i].faded(layer.share > 0 ? 1.0 : 0.35), 3);
        }
        draw::circle(here, robotRadius, controlColor(), draw::ink, 2);
    }

    private Vec2 gaugeSize() const { return Vec2(courseSize.x * laneScale, 1.1); }
    private Vec2 gaugeCenter(int layer) const { return corner + Vec2(gaugeSize().x / 2, -0.9 - 1.25 * layer); }
    private chart::Button@ gauge(int layer) const { return chart::Button(gaugeCenter(layer), gaugeSize(), ""); }

    // Its name, a dial for what it asks for, and a bar for its share of control.
    private void showGauge(int index) const {
        const combine::Layer@ layer = robot.layers[index];
        const draw::Color color = layer.isOn ? layerColors[index] : draw::gray;
        const Vec2 center = gaugeCenter(index);
        gauge(index).show(layer.isOn ? draw::white : draw::mist);
        draw::box(center, gaugeSize(), color.faded(0.15 * shares[index]), color.faded(shares[index]), 3);
        draw::label(center - Vec2(1.3, 0), gaugeTitles[index], layer.isOn ? draw::ink : draw::gray, 15);

        const Vec2 dial = center - Vec2(4.15, 0);
        draw::circle(dial, 0.42, draw::white, color, 1);
        if (layer.isOn) draw::line(dial, dial + layer.acceleration * (0.42 / robot.body.maxAcceleration), color, 3);

        const chart::Frame bar(center + Vec2(1.1, -0.3), Vec2(3.4, 0.6));
        bar.fill(Vec2(), Vec2(1, 1), draw::mist);
        if (shares[index] > 0.005) bar.fill(Vec2(), Vec2(shares[index], 1), color.faded(0.6));
        draw::label(bar.place(Vec2(0.5, 0.5)), layer.isOn ? chart::percent(shares[index]) : "off", draw::ink, 14);
    }
}
