#include "checks.as"
#include "common/ai/chart.as"

void checkHistogram() {
    chart::Histogram histogram(4, 10, 18);
    expectNear(histogram.share(0), 0, 0, "a share of nothing");
    const array<double> values = {-INF, 11.9, 12, 18, 99};
    for (int i = 0; i < values.length(); i++) histogram.add(values[i]);
    histogram.add(15, 3);
    const array<double> eighths = {2, 1, 3, 2};
    for (int bin = 0; bin < 4; bin++) {
        expectNear(histogram.share(bin), eighths[bin] / 8, 0, "the share of bin " + bin);
        expectNear(histogram.edge(bin + 1), 12 + 2 * bin, 0, "the end of bin " + bin);
    }
}

void checkFrame() {
    chart::Frame frame(Vec2(1, 2), Vec2(8, 4));
    frame.setRange(Vec2(-1, 100), Vec2(1, 200));
    expectNear(frame.place(Vec2(0, 125)).distanceTo(Vec2(5, 3)), 0, 0, "the error in a place");
    expectNear(frame.place(Vec2(-7, 900)).distanceTo(Vec2(1, 6)), 0, 0, "the error in a place out of range");
}

void checkButton() {
    const chart::Button button(Vec2(5, 5), Vec2(4, 2), "Go");
    expect(button.contains(Vec2(3.1, 5.9)), "a button holds a point near its corner");
    expect(!button.contains(Vec2(2.9, 5)) && !button.contains(Vec2(5, 6.1)), "a button ends at its edges");
}

void checkMisuse() {
    expectError(function() { chart::Histogram(0, 0, 1); }, "at least one bin");
    expectError(function() { chart::Histogram(3, 1, 1); }, "below its most");
    expectError(function() { chart::Histogram(3, 0, 1).add(INF - INF); }, "NaN");
    expectError(function() { chart::Frame(Vec2(), Vec2(1, 0)); }, "width and height");
    expectError(function() { chart::Frame(Vec2(), Vec2(1, 1)).setRange(Vec2(), Vec2(1, 0)); }, "below its most");
}

void main() {
    checkHistogram();
    checkFrame();
    checkButton();
    checkMisuse();
    expect(chart::percent(0.256) == "26%", "0.256 is 26%");
    sim::quit();
}
