// Tallies how markets end.

#include "common/ai/chart.as"
#include "theory.as"

const double lockInShare = 0.9;

// Of many runs, each of weight 1; or of a prediction, in which the weights are chances.
class Outcomes {
    chart::Histogram histogram(10, 0, 1); // Of the worse standard's share.
    private double total;
    private double wins;
    private double lockIns;
    private double shares;

    void add(double worseShare, double weight = 1) {
        histogram.add(worseShare, weight);
        total += weight;
        shares += weight * worseShare;
        if (worseShare > 0.5) wins += weight;
        if (max(worseShare, 1 - worseShare) >= lockInShare) lockIns += weight;
    }

    double worseWon() const { return perRun(wins); }
    double lockedIn() const { return perRun(lockIns); }
    double meanShare() const { return perRun(shares); }

    private double perRun(double sum) const { return total == 0 ? 0.0 : sum / total; }
}

// The worse standard's share after each purchase, against the logarithm of the purchases, since the first matter most.
array<Vec2>@ courseOf(const Market@ market) {
    array<Vec2> course;
    int worseOwners = 0;
    for (int sold = 1; sold <= market.purchases.length(); sold++) {
        if (market.purchases[sold - 1] == worse) worseOwners++;
        if (sold % (1 + sold / 30) != 0 && sold < market.purchases.length()) continue;
        course.insertLast(Vec2(log(sold), double(worseOwners) / sold));
    }
    return course;
}

// The same town over and over, with other luck.
class Trials {
    int count;
    Outcomes measured;
    Outcomes predicted;
    array<array<Vec2>> courses; // Of the first few.
    private double ownersAtHalfTime;
    private const Network@ network;
    private const Rules@ rules;

    Trials(const Network@ network, const Rules@ rules) {
        @this.network = network;
        @this.rules = rules;
        const array<double>@ chances = urnChances(rules);
        for (int i = 0; i <= population; i++) predicted.add(double(i) / population, chances[i]);
    }

    void runOne() {
        const int mostCourses = 40;
        Market market(network, rules);
        market.runUntil(INF);
        count++;
        measured.add(market.worseShare());
        ownersAtHalfTime += market.shareOwningBy(bassYear(rules, 0.5));
        if (courses.length() < mostCourses) courses.insertLast(courseOf(market));
    }

    // The mean share of owners in the year when Bass's curve reaches a half.
    double halfTimeShare() const { return ownersAtHalfTime / max(1, count); }
}
