// Two towns that start alike and meet the same shocks. Only the second pays a benefit.

#include "lesson.as"

const array<string> townNames = {"bare", "insured"};
const int firstShockMonth = 12;
const int swingMonths = 120;
const int factoryJobs = 60;
const Vec2 buttonSize(6.8, 1.1);

class JobsLesson : Lesson {
    private array<Town> towns(2);
    private array<chart::Button@> buttons = { // By Shock.
        chart::Button(Vec2(5, 10.2), buttonSize, "Close a factory"),
        chart::Button(Vec2(12.2, 10.2), buttonSize, "Open a factory"),
        chart::Button(Vec2(19.4, 10.2), buttonSize, "Price shock")};
    private int64 moneyAtStart;
    private Shock firstShock;

    JobsLesson() {
        towns[1] = towns[0];
        moneyAtStart = towns[0].money();
        metrics::plot("Unemployment (%)", {"insured", "bare"});
    }

    void apply(const Sliders@ sliders) override {
        firstShock = sliders.firstShock;
        towns[1].rules = sliders.rules;
        towns[0].rules = sliders.rules;
        towns[0].rules.benefit = 0;
    }

    void step() override {
        if (month() == firstShockMonth) strike(firstShock);
        for (int i = 0; i < towns.length(); i++) {
            towns[i].step();
            record(towns[i], townNames[i]);
        }
        metrics::record("month", month());
        metrics::record("cents_astray", centsAstray());
    }

    void click(const Vec2&in where) override {
        for (int i = 0; i < buttons.length(); i++) {
            if (buttons[i].contains(where)) strike(Shock(i));
        }
        drag(where);
    }

    bool grab(const Vec2&in where) override {
        click(where);
        return true;
    }

    // Lays off whoever lives near the mouse.
    void drag(const Vec2&in where) override {
        const double reach = 0.8;
        for (int i = 0; i < towns.length(); i++) {
            for (int j = 0; j < population; j++) {
                if (homeOf(j, townCorners[i], townSize).distanceTo(where) > reach) continue;
                towns[i].setJob(towns[i].people[j], false);
            }
        }
    }

    void show() override {
        draw::title("Economy: the balance of feedback");
        draw::caption("Lost jobs cut spending, which costs more jobs. Fear feeds that loop, and a benefit damps it.\n"
                      "Press a button to shock both towns, or drag across one to lay people off");
        const array<string> names = {"Bare: no benefit",
                                     "Insured: " + chart::percent(towns[1].rules.benefit) + " of a lost wage"};
        showActivity(towns);
        openWealthCharts();
        array<string> gains, swings, ginis;
        for (int i = 0; i < towns.length(); i++) {
            const Ranking ranking(towns[i].people);
            showPeople(towns[i].people, townCorners[i], townSize, names[i], townColors[i]);
            showWealth(ranking, townColors[i], 3);
            gains.insertLast(text::fixed(towns[i].rules.yearlyGain(), 2));
            swings.insertLast(chart::percent(towns[i].swing(swingMonths)));
            ginis.insertLast(text::fixed(ranking.gini(), 2));
        }
        for (int i = 0; i < buttons.length(); i++) buttons[i].show();
        draw::readout("Town", "bare | insured");
        draw::readout("Gain a year, theory", text::join(gains, " | "));
        draw::readout("Swing in 10 years", text::join(swings, " | "));
        draw::readout("Gini", text::join(ginis, " | "));
        draw::readout("Cents astray", "" + centsAstray());
        draw::legend("Person; area is wealth", draw::slate);
        draw::legend("Out of work", draw::red);
        draw::legend("Within " + chart::percent(bounds) + " of normal", draw::green.faded(0.3));
    }

    string summary() override {
        return "In the last ten years activity swung by " + chart::percent(towns[0].swing(swingMonths)) +
               " with no benefit and by " + chart::percent(towns[1].swing(swingMonths)) + " with it, and " +
               centsAstray() + " cents are astray.";
    }

    private int month() const { return towns[0].activity.length(); }

    private double centsAstray() const {
        return abs(double(towns[0].money() - moneyAtStart)) + abs(double(towns[1].money() - moneyAtStart));
    }

    private void strike(Shock shock) {
        for (int i = 0; i < towns.length(); i++) {
            if (shock == closure) towns[i].changeJobs(-factoryJobs);
            if (shock == opening) towns[i].changeJobs(factoryJobs);
            if (shock == dearGoods) towns[i].priceShock += 0.08;
        }
    }

    private void record(const Town@ town, const string&in name) const {
        const Ranking ranking(town.people);
        metrics::record(name, 100 * town.unemployment());
        metrics::record(name + "_activity", town.activity.last());
        metrics::record(name + "_swing", town.swing(swingMonths));
        metrics::record(name + "_gain", town.rules.yearlyGain());
        metrics::record(name + "_gini", ranking.gini());
        metrics::record(name + "_richest_percent", 1 - ranking.heldByPoorest(0.99));
        metrics::record(name + "_treasury", town.treasury.cents);
    }
}
