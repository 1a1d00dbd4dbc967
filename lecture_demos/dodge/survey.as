// The hit rate of the engine's tree at each distance, budget and growth, against the same volleys, as two charts.

#include "common/ai/chart.as"
#include "minds.as"

const array<int> surveyDistances = {3, 4, 6, 8, 10, 12};
const array<int> surveyBudgets = {3, 4, 6, 16};
const array<draw::Color> budgetColors = {draw::red, draw::orange, draw::green, draw::blue};

class Survey {
    private array<double> rates; // By growth, then budget, then distance.
    private int seed = random::below(1000000000);

    bool isDone() const { return rates.length() == 2 * surveyBudgets.length() * surveyDistances.length(); }

    // Measures one more point, and records it as a row.
    void measureNext(int volleys, int gap) {
        const int curve = rates.length() / surveyDistances.length();
        const int distance = surveyDistances[rates.length() % surveyDistances.length()];
        const int budget = surveyBudgets[curve % surveyBudgets.length()];
        const bool isBestFirst = curve < surveyBudgets.length();
        random::restart(seed);
        Bout bout(distance);
        NativeMind mind(bout, isBestFirst ? motion::bestFirst : motion::breadthFirst);
        while (bout.hasHit.length() < volleys || !bout.isQuiet()) {
            if (bout.hasHit.length() < volleys) bout.runGunner(gap);
            bout.judge();
            const string problem = mind.advance(budget);
            if (!problem.isEmpty()) throw(problem);
        }
        rates.insertLast(bout.hitRate());
        metrics::record("growth", isBestFirst ? "best-first" : "breadth-first");
        metrics::record("budget", budget);
        metrics::record("distance", distance);
        metrics::record("hit_rate", bout.hitRate());
        metrics::endRow();
    }

    void show() const {
        draw::caption("The share of volleys that hit. Every point faces the same volleys, aimed at the character.");
        showChart(0, "Best-first growth");
        showChart(1, "Breadth-first growth");
        for (int i = 0; i < surveyBudgets.length(); i++) draw::legend("Budget " + surveyBudgets[i], budgetColors[i]);
    }

    private void showChart(int growth, const string&in title) const {
        chart::Frame frame(Vec2(2.6 + 15.4 * growth, 2.6), Vec2(12.8, 14.4));
        int tenths = 1;
        for (int i = 0; i < rates.length(); i++) tenths = max(tenths, int(ceil(10 * rates[i])));
        frame.setRange(Vec2(2.5, 0), Vec2(12.5, tenths / 10.0));
        frame.open(title);
        draw::label(frame.place(Vec2(7.5, 0)), "Distance (m)", draw::ink, 16, -36);
        for (int i = 0; i <= tenths; i++) frame.markY(i / 10.0, chart::percent(i / 10.0));
        for (int i = 0; i < surveyDistances.length(); i++) frame.markX(surveyDistances[i], "" + surveyDistances[i]);
        for (int budget = 0; budget < surveyBudgets.length(); budget++) {
            const int first = (growth * surveyBudgets.length() + budget) * surveyDistances.length();
            array<Vec2> points;
            for (int i = 0; i < surveyDistances.length() && first + i < rates.length(); i++) {
                points.insertLast(Vec2(surveyDistances[i], rates[first + i]));
                draw::circle(frame.place(points.last()), 0.16, budgetColors[budget]);
            }
            frame.path(points, budgetColors[budget]);
        }
    }
}
