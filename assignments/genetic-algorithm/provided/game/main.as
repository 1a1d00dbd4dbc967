// Runs the submission's genetic algorithm against a party, and then plays its evaluations back beside the control's.

#include "provided/control.as"
#include "provided/figures.as"

import const evolve::Genome@ evolveBest(const evolve::GenePool@ pool, Fitness@ fitness, int budget) from "submission";

const int evaluationsPerTick = 4;

const evolve::GenePool@ pool;
Party@ party;
History run;
History@ control;
string problem;
int shown;

double evaluate(const evolve::Genome@ given) {
    const evolve::Genome@ genome = inPool(pool, given);
    if (genome is null) throw("fitness is given null, or a genome from another pool");
    if (run.scores.length() == evaluationBudget) throw("fitness is called more than " + evaluationBudget + " times");
    run.add(genome, party.damageBy(genome));
    return run.scores.last();
}

void main() {
    @pool = bossPool();
    @party = Party(pool);
    @control = randomSelection(pool, party);
    chart::setPage(figures::page);
    draw::title("Evolving the boss's attack");
    draw::legend("Your run", draw::blue);
    draw::legend("Random selection", draw::orange);
    sim::limitSubmission(50000000); // Ends an endless loop, with its line, before it freezes the window.
    try {
        evolveBest(pool, evaluate, evaluationBudget);
        if (run.scores.isEmpty()) problem = "evolveBest evaluates nothing. Is it still to be written?";
    } catch {
        problem = getExceptionInfo();
    }
}

void onTick() {
    shown = min(shown + evaluationsPerTick, evaluationBudget);
    draw::caption(status() + "\nBonds: + standard, < fusion, > inverse fusion  ·  F6: another party");
    draw::readout("Evaluations", "" + min(shown, run.scores.length()));
    if (draw::isWatched()) figures::race(pool, run, control, shown);
    if (shown < evaluationBudget || sim::hasWindow()) return;
    print(status());
    sim::quit();
}

string status() {
    if (!problem.isEmpty()) return "The assignment's code has a problem: " + problem;
    if (shown < evaluationBudget) return "Each dot is a genome. Watch selection lift the whole cloud.";
    return "Your best has a fitness of " + text::fixed(run.best(), 1) + ", and random selection's has " +
           text::fixed(control.best(), 1) + ".";
}
