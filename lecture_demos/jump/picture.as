// Draws the two motions side by side, and their measurements underneath.

#include "audit.as"
#include "common/ai/chart.as"

const Vec2 pageCorner(32, 20);
const Vec2 viewLow(-0.7, -0.12); // What a panel shows, in the figure's metres.
const Vec2 viewHigh(3.2, 2.6);
const double viewScale = 4;
const Vec2 roughOrigin(3, 8);
const Vec2 optimizedOrigin(19, 8);
const draw::Color roughColor = draw::orange;
const draw::Color optimizedColor = draw::blue;

void drawFigure(const Pose@ pose, const draw::Color&in color, double width) {
    const array<Vec2>@ joints = pose.joints();
    draw::path(joints, color, width);
    draw::line(joints[hip], joints[shoulder], color, 1.7 * width);
    draw::circle(joints[shoulder] + polar(0.12, pose.angles[trunk]), 0.085, color);
}

void drawPanel(const Vec2&in origin, const string&in heading, const Motion@ motion, const Audit@ audit,
               const Stages@ stages, const draw::Color&in color) {
    const int skinCount = 14;
    draw::origin(origin, viewScale);
    const Vec2 size = viewHigh - viewLow;
    draw::box(viewLow + size / 2, size, draw::white, draw::gray, 1);
    draw::box(Vec2(viewLow.x + size.x / 2, viewLow.y / 2), Vec2(size.x, -viewLow.y), draw::mist);
    draw::label(Vec2(viewLow.x + size.x / 2, viewHigh.y), heading, color.mixed(draw::ink, 0.3), 18, 14);
    for (int i = 0; i <= skinCount; i++) {
        drawFigure(motion.poseAt(duration * i / skinCount), color.mixed(draw::white, 0.75), 2);
    }
    for (int i = 0; i < stages.contacts.length(); i++) draw::circle(stages.contacts[i].place, 0.045, draw::green);
    array<Vec2> track;
    for (int i = 0; i < audit.readings.length(); i += 3) track.insertLast(audit.readings[i].center);
    draw::path(track, color, 3);
    for (int i = 0; i < audit.flights.length(); i++) drawParabola(audit.flights[i]);
}

void drawParabola(const array<Reading@>&in flight) {
    for (int i = 0; i < flight.length(); i += 8) {
        draw::circle(parabolaAt(flight[0], flight.last(), flight[i].time), 0.018, draw::ink);
    }
}

void drawKeyframes(const Sketch@ sketch) {
    for (int i = 0; i < sketch.keys.length(); i++) drawFigure(sketch.keys[i].pose, draw::gray, 2);
    for (int i = 0; i < sketch.keys.length(); i++) {
        draw::circle(sketch.keys[i].pose.center, 0.055, draw::yellow, draw::ink, 2);
    }
}

funcdef double Quantity(const Reading@ reading);

// One quantity against time, for both motions.
class TimeChart {
    private chart::Frame@ frame;
    private string title;
    private Quantity@ quantity;
    private double step; // The scale's ends are multiples of this.

    TimeChart(int column, const string&in title, double step, Quantity@ quantity) {
        @frame = chart::Frame(Vec2(1.8 + 10.75 * column, 1.3), Vec2(8.5, 4.6));
        this.title = title;
        this.step = step;
        @this.quantity = quantity;
    }

    void show(const Audit@ rough, const Audit@ optimized, const Stages@ stages, double time) {
        double low = 0;
        double high = step;
        const array<Vec2>@ roughCurve = curveOf(rough);
        const array<Vec2>@ optimizedCurve = curveOf(optimized);
        for (int i = 0; i < roughCurve.length(); i++) {
            low = min(low, floor(min(roughCurve[i].y, optimizedCurve[i].y) / step) * step);
            high = max(high, ceil(max(roughCurve[i].y, optimizedCurve[i].y) / step) * step);
        }
        frame.setRange(Vec2(0, low), Vec2(duration, high));
        frame.open(title);
        for (int i = 0; i < stages.flights.length(); i++) shade(stages.flights[i], low, high);
        if (low < 0) frame.markY(low, "" + low);
        if (low == 0 || -low > (high - low) / 6) frame.markY(0, "0");
        frame.markY(high, "" + high);
        frame.path(roughCurve, roughColor, 2);
        frame.path(optimizedCurve, optimizedColor, 3);
        frame.path({Vec2(time, low), Vec2(time, high)}, draw::slate, 1);
    }

    void addParabola(const array<Reading@>&in flight) const {
        for (int i = 0; i < flight.length(); i += 12) {
            const double time = flight[i].time;
            draw::circle(frame.place(Vec2(time, parabolaAt(flight[0], flight.last(), time).y)), 0.07, draw::ink);
        }
    }

    private void shade(const Span@ flight, double low, double high) const {
        frame.fill(Vec2(flight.start, low), Vec2(flight.end, high), draw::sky.faded(0.18));
        frame.markX((flight.start + flight.end) / 2, "flight, " + text::fixed(flight.end - flight.start, 2) + " s");
    }

    private array<Vec2>@ curveOf(const Audit@ audit) const {
        array<Vec2> curve;
        for (int i = 0; i < audit.readings.length(); i += 2) {
            curve.insertLast(Vec2(audit.readings[i].time, quantity(audit.readings[i])));
        }
        return curve;
    }
}

TimeChart heightChart(0, "Centre of mass (m)", 1, function(reading) { return reading.center.y; });
TimeChart momentumChart(1, "Angular momentum (J·s)", 10, function(reading) { return reading.momentum; });
TimeChart spinChart(2, "Spin (turns/s)", 0.5, function(reading) { return reading.spin; });

void drawCharts(const Audit@ rough, const Audit@ optimized, const Stages@ stages, double time) {
    draw::origin(Vec2());
    heightChart.show(rough, optimized, stages, time);
    for (int i = 0; i < optimized.flights.length(); i++) heightChart.addParabola(optimized.flights[i]);
    momentumChart.show(rough, optimized, stages, time);
    spinChart.show(rough, optimized, stages, time);
}
