// Task 5: sweep.

#include "bands.as"
#include "pictures.as"

import array<double> sweep(int size, int elves, int dwarves, array<double> thresholds, int runs, int maxRounds)
    from "submission";

const double chartSide = 10;

// A column for each threshold, with its band, and similarity from 0 at the bottom to 1 at the top.
void drawChart(const array<const Band@>&in bands, const array<double>&in means) {
    const draw::Color bandColor = draw::white.mixed(draw::sky, 0.5);
    const double column = chartSide / bands.length();
    draw::legend("Accepted", bandColor);
    for (int i = 0; i < bands.length(); i++) {
        const double x = (i + 0.5) * column;
        draw::box(Vec2(x, chartSide * ((bands[i].low + bands[i].high) / 2 - 1)),
                  Vec2(0.8 * column, chartSide * (bands[i].high - bands[i].low)), bandColor);
        draw::label(Vec2(x, -chartSide), "" + bands[i].wanted, draw::slate, 18, 16);
        if (i >= means.length()) continue;
        const draw::Color color = bands[i].holds(means[i]) ? draw::ink : faultColor;
        const Vec2 place(x, chartSide * (isFinite(means[i]) ? min(max(means[i], 0.15), 1.0) - 1 : -0.85));
        draw::circle(place, 0.18, color);
        draw::label(place, decimal(means[i]), color, 18, means[i] > 0.9 ? -22 : 22);
    }
}

// One call, with a band for each of its thresholds.
class Sweep {
    int size = trialSize;
    int elves = trialResidents;
    int dwarves = trialResidents;
    int runs = trialTowns;
    int maxRounds = trialRounds;
    array<const Band@> bands;

    private array<double> thresholds() const {
        array<double> all;
        for (int i = 0; i < bands.length(); i++) all.insertLast(bands[i].wanted);
        return all;
    }

    private void show(const array<double>&in yours) const {
        array<string> listed;
        array<double> valid;
        for (int i = 0; i < bands.length(); i++) {
            listed.insertLast("" + bands[i].wanted);
            valid.insertLast((bands[i].low + bands[i].high) / 2);
        }
        const string call = "sweep(" + size + ", " + elves + ", " + dwarves + ", {" + text::join(listed, ", ") + "}, " +
                            runs + ", " + maxRounds + ")";
        test::picture(call);
        if (!draw::isWatched()) return;
        Panes panes(chartSide, chartSide, call);
        panes.left("Your mean similarity", "for each threshold");
        drawChart(bands, yours);
        panes.right("A valid result", "for each threshold");
        drawChart(bands, valid);
    }

    // `ifLaterHigh` is the diagnosis when the first mean is right and a later one is too high.
    void check(const string&in ifLaterHigh = "wrong-sweep") const {
        show(array<double>());
        const array<double> yours = sweep(size, elves, dwarves, thresholds(), runs, maxRounds);
        Fault fault;
        fault.unless(yours.length() == bands.length(), "not-a-mean",
                     "your sweep returns " + counted(yours.length(), "number") + " for " + bands.length());
        for (int i = 0; i < bands.length() && !fault.exists(); i++) {
            fault.unless(isFinite(yours[i]) && yours[i] >= 0 && yours[i] <= 1.0001, "not-a-mean",
                         "a similarity is from 0 to 1, and yours is " + decimal(yours[i]));
            const string cause = i > 0 && yours[i] > bands[i].high ? ifLaterHigh : "wrong-sweep";
            fault.unless(bands[i].holds(yours[i]), cause, bands[i].complaint(yours[i]));
        }
        if (fault.exists()) show(yours);
        fault.report();
    }
}

void checkCurve() {
    Sweep rising;
    rising.bands = {indifferent, mild, firm};
    rising.check();
}

// A town that is kept from one threshold to the next is still segregated when the low one comes.
void checkFreshTowns() {
    Sweep falling;
    falling.bands = {random::chance(0.5) ? mild : firm, indifferent};
    falling.check("town-reused");
}

// With no rounds a town stays random, and any pair is alike with the same, known chance. In towns as small as these a
// single run is often outside the band, and the mean of many is not.
void checkAveraging() {
    for (int i = 0; i < 5; i++) {
        Sweep unplayed;
        unplayed.size = 5;
        unplayed.elves = random::between(2, 10);
        unplayed.dwarves = 12 - unplayed.elves;
        unplayed.runs = 150;
        unplayed.maxRounds = 0;
        const double chanceAlike = 1 - 2.0 * unplayed.elves * unplayed.dwarves / (12 * 11);
        const double middle = round(100 * chanceAlike) / 100;
        unplayed.bands = {Band(0.5, middle - 0.05, middle + 0.05)};
        unplayed.check();
    }
}
