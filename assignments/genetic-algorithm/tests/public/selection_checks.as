// Checks of tasks 1 to 3. A random selection is called many times, and its counts are held to their theory.

#include "provided/figures.as"

import array<double> normalize(const array<double>&in fitness) from "submission";
import array<int> selectProportionate(const array<double>&in fitness, int count) from "submission";
import array<int> selectUniversal(const array<double>&in fitness, int count) from "submission";
import array<int> selectTournament(const array<double>&in fitness, int count, int entrants) from "submission";
import array<int> selectTruncation(const array<double>&in fitness, int count, double keptShare) from "submission";

const int calls = 3000;

// By Bernstein's inequality, a count of independent events strays further than this from its mean with a chance below
// 2 exp(-25), or 3 in 100,000,000,000. All the tests together compare fewer than 1,000 counts.
double leeway(int trials, double chance) {
    const double exponent = 25;
    if (chance <= 0 || chance >= 1) return 0;
    return exponent / 3 + sqrt(exponent * exponent / 9 + 2 * exponent * trials * chance * (1 - chance));
}

bool isPlausible(double times, int trials, double chance) {
    return abs(times - trials * chance) <= leeway(trials, chance) + 1e-6;
}

string againstTheory(double times, int trials, double chance) {
    return times + " times in " + trials + ", but should be " + round(trials * chance) + ", give or take " +
           floor(leeway(trials, chance));
}

// All different and in no order, with one of 0, on a scale that varies a hundred-thousandfold.
array<double> randomFitness(int size) {
    const double scale = pow(10, random::between(-3, 2));
    array<double> fitness = {0};
    for (int i = 1; i < size; i++) fitness.insertLast(scale * (i * i + random::below(100) / 100.0));
    fitness.shuffle();
    return fitness;
}

void showCase(const string&in call, const array<double>&in fitness) {
    array<string> words;
    for (int i = 0; i < fitness.length(); i++) words.insertLast("" + fitness[i]);
    test::picture(call + ", with fitness {" + text::join(words, ", ") + "}");
}

// Fails, with a pair of bars for each individual, and the culprit's picked out.
void failWithBars(const array<double>&in actual, const array<double>&in expected, int culprit,
                  const string&in diagnosis, const string&in message) {
    double highest = 1e-9;
    for (int i = 0; i < expected.length(); i++) highest = max(highest, expected[i]);
    chart::setPage(figures::page);
    chart::Frame frame(Vec2(2, 2), Vec2(28, 14));
    frame.setRange(Vec2(0, 0), Vec2(expected.length(), 1.5 * highest));
    frame.open("Each individual: yours in red, and what is expected in blue");
    frame.fill(Vec2(culprit, 0), Vec2(culprit + 1, 1.5 * highest), draw::yellow.faded(0.3));
    for (int i = 0; i < expected.length(); i++) {
        if (isFinite(actual[i])) frame.fill(Vec2(i + 0.1, 0), Vec2(i + 0.5, actual[i]), draw::red);
        frame.fill(Vec2(i + 0.5, 0), Vec2(i + 0.9, expected[i]), draw::blue);
        frame.markX(i + 0.5, "" + i);
    }
    test::fail(diagnosis, message);
}

void checkShares(const array<double>&in fitness) {
    showCase("normalize", fitness);
    const array<double> actual = normalize(fitness);
    const array<double> expected = evolve::normalized(fitness);
    test::expect(actual.length() == expected.length(), "wrong-count",
                 "there are " + actual.length() + " shares for " + expected.length() + " individuals");
    for (int i = 0; i < expected.length(); i++) {
        if (isFinite(actual[i]) && abs(actual[i] - expected[i]) <= 1e-6) continue;
        failWithBars(actual, expected, i, "wrong-share",
                     "share " + i + " is " + actual[i] + ", but should be " + expected[i]);
    }
}

// How often each individual is among the parents, which must be `count` valid indices.
array<double> tally(const array<int>&in parents, int count, int size) {
    if (parents.length() != count) test::fail("wrong-count", "it returns " + parents.length() + " parents of " + count);
    array<double> times(size);
    for (int i = 0; i < count; i++) {
        if (parents[i] < 0 || parents[i] >= size) {
            test::fail("bad-index", "it returns " + parents[i] + ", in a population of " + size);
        }
        times[parents[i]]++;
    }
    return times;
}

array<double> scaled(array<double> values, double factor) {
    for (int i = 0; i < values.length(); i++) values[i] *= factor;
    return values;
}

// A selection whose parents are independent, each with the same odds.
abstract class Lottery {
    array<double> fitness;
    array<double> odds;
    string diagnosis;

    array<int> select(int count) { return array<int>(); }

    void check(int count) {
        checkOdds(count);
        checkIndependence();
    }

    private void checkOdds(int count) {
        array<double> totals(odds.length());
        for (int call = 0; call < calls; call++) {
            const array<double> times = tally(select(count), count, odds.length());
            for (int i = 0; i < odds.length(); i++) totals[i] += times[i];
        }
        const int trials = calls * count;
        for (int i = 0; i < odds.length(); i++) {
            if (isPlausible(totals[i], trials, odds[i])) continue;
            failWithBars(totals, scaled(odds, trials), i, diagnosis,
                         "individual " + i + " is chosen " + againstTheory(totals[i], trials, odds[i]));
        }
    }

    private void checkIndependence() {
        double chance = 0;
        for (int i = 0; i < odds.length(); i++) chance += odds[i] * odds[i];
        int twins = 0;
        for (int call = 0; call < calls; call++) twins += tally(select(2), 2, odds.length()).contains(2) ? 1 : 0;
        test::expect(isPlausible(twins, calls, chance), "not-independent",
                     "with a count of 2, both parents are the same individual " + againstTheory(twins, calls, chance));
    }
}

class Wheel : Lottery {
    Wheel(const array<double>&in fitness) {
        showCase("selectProportionate", fitness);
        this.fitness = fitness;
        odds = evolve::normalized(fitness);
        diagnosis = "wrong-odds";
    }

    array<int> select(int count) override { return selectProportionate(fitness, count); }
}

// Every fitness must be different, since a tie may go either way.
class Tournament : Lottery {
    private int entrants;

    Tournament(const array<double>&in fitness, int entrants) {
        showCase("selectTournament of " + entrants, fitness);
        this.fitness = fitness;
        this.entrants = entrants;
        diagnosis = "wrong-tournament";
        array<double> ranking = fitness;
        ranking.sortAsc();
        const double size = fitness.length();
        for (int i = 0; i < fitness.length(); i++) {
            // It wins if no entrant is fitter, unless all are less fit.
            const int lessFit = ranking.find(fitness[i]);
            odds.insertLast(pow((lessFit + 1) / size, entrants) - pow(lessFit / size, entrants));
        }
    }

    array<int> select(int count) override { return selectTournament(fitness, count, entrants); }
}

void checkUniversal(const array<double>&in fitness, int count) {
    showCase("selectUniversal of " + count, fitness);
    const array<double> due = scaled(evolve::normalized(fitness), count);
    array<double> totals(due.length());
    for (int call = 0; call < calls; call++) {
        const array<double> times = tally(selectUniversal(fitness, count), count, due.length());
        for (int i = 0; i < due.length(); i++) {
            totals[i] += times[i];
            if (abs(times[i] - due[i]) < 1 - 1e-12) continue;
            failWithBars(times, due, i, "uneven-sample", "one call chooses individual " + i + " " + times[i] +
                                                             " times, but it is due " + text::fixed(due[i], 2));
        }
    }
    for (int i = 0; i < due.length(); i++) {
        const double roundedUp = totals[i] - calls * floor(due[i]);
        const double chance = due[i] - floor(due[i]);
        if (isPlausible(roundedUp, calls, chance)) continue;
        failWithBars(totals, scaled(due, calls), i, "biased-pointer",
                     "individual " + i + " is due " + text::fixed(due[i], 2) + ", which is rounded up " +
                         againstTheory(roundedUp, calls, chance));
    }
}

// How often each individual of that fitness is chosen, most first, so that a tie may go either way.
array<double> timesAt(double level, const array<double>&in fitness, const array<double>&in times) {
    array<double> found;
    for (int i = 0; i < fitness.length(); i++) {
        if (fitness[i] == level) found.insertLast(times[i]);
    }
    found.sortDesc();
    return found;
}

void checkTruncation(const array<double>&in fitness, int count, double keptShare) {
    showCase("selectTruncation of " + count + ", keeping " + keptShare, fitness);
    const int size = fitness.length();
    const array<double> actual = tally(selectTruncation(fitness, count, keptShare), count, size);
    const array<double> valid = tally(evolve::select(evolve::truncation, fitness, count, 1, keptShare), count, size);
    for (int i = 0; i < size; i++) {
        if (actual[i] == valid[i] || timesAt(fitness[i], fitness, actual) == timesAt(fitness[i], fitness, valid)) {
            continue;
        }
        failWithBars(actual, valid, i, "wrong-truncation",
                     "individual " + i + " is chosen " + actual[i] + " times, but should be " + valid[i]);
    }
}
