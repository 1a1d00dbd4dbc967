// Random exchange, beside what theory says of it.

#include "lesson.as"

class ExchangeLesson : Lesson {
    private Exchange exchange;
    private int64 moneyAtStart;
    private int trades;
    private double saving;

    ExchangeLesson() {
        moneyAtStart = heldBy(exchange.people);
        metrics::plot("Inequality", {"gini"});
    }

    void apply(const Sliders@ sliders) override { saving = sliders.saving; }

    void step() override {
        const int count = min(10 + trades / 20, population); // Slowly at first, while there is most to see.
        for (int i = 0; i < count; i++) exchange.trade(saving);
        trades += count;
        const Ranking ranking(exchange.people);
        metrics::record("trades", trades);
        metrics::record("gini", ranking.gini());
        metrics::record("poorest_half", ranking.heldByPoorest(0.5));
        metrics::record("richest_percent", 1 - ranking.heldByPoorest(0.99));
        metrics::record("cents_astray", centsAstray());
    }

    void show() override {
        const Ranking ranking(exchange.people);
        draw::title("Economy: fair trades, unequal fortunes");
        draw::caption("All start equal. Two people meet, pool their money and split it at random.\n"
                      "Nobody is cleverer than anyone else, yet most end up below the mean");
        showPeople(exchange.people, Vec2(5.8, 9.9), Vec2(12.8, 8), "A disc's area is its owner's wealth", draw::blue);
        showHistogram(ranking);
        openWealthCharts();
        showWealth(ranking, draw::sky, 7);
        showExponentialWealth();
        draw::readout("Trades", text::grouped(trades));
        draw::readout("Gini", text::fixed(ranking.gini(), 2));
        draw::readout("Poorest half holds", chart::percent(ranking.heldByPoorest(0.5)));
        draw::readout("Cents astray", "" + centsAstray());
        draw::legend("This run", draw::sky);
        draw::legend("Theory, no saving: Gini 0.5", draw::ink);
    }

    string summary() override {
        return "After " + text::grouped(trades) + " trades the Gini is " +
               text::fixed(Ranking(exchange.people).gini(), 2) + ", and " + centsAstray() + " cents are astray.";
    }

    private int64 centsAstray() const { return heldBy(exchange.people) - moneyAtStart; }
}
