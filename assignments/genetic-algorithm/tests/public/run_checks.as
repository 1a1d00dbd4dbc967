// Checks of task 6: whole runs, against parties whose weaknesses only the fitness function knows.

#include "provided/control.as"
#include "provided/figures.as"

import const evolve::Genome@ evolveBest(const evolve::GenePool@ pool, Fitness@ fitness, int budget) from "submission";

const double requiredLead = 1.3;
const int parties = 24; // One run is largely luck. Over this many, a sound algorithm is clear of the line.

class Trial {
    const evolve::GenePool@ pool = bossPool();
    History run;
    History@ control;
    private Party@ party;
    private int budget;

    Trial(int budget) {
        this.budget = budget;
        @party = Party(pool);
        @control = randomSelection(pool, party);
    }

    // The fitness of the genome that the submission returns.
    double result() {
        const double score = party.damageBy(checked(evolveBest(pool, Fitness(this.evaluate), budget), "it returns"));
        if (score >= run.best() - 1e-9) return score;
        show();
        test::fail("forgets-best", "it returns a genome of fitness " + text::fixed(score, 2) +
                                       ", though it evaluated one of " + text::fixed(run.best(), 2));
        return 0;
    }

    void show() {
        chart::setPage(figures::page);
        figures::race(pool, run, control, evaluationBudget);
    }

    private double evaluate(const evolve::Genome@ given) {
        if (run.scores.length() == budget) test::fail("over-budget", "it calls fitness more than " + budget + " times");
        const evolve::Genome@ genome = checked(given, "it evaluates");
        run.add(genome, party.damageBy(genome));
        return run.scores.last();
    }

    private const evolve::Genome@ checked(const evolve::Genome@ given, const string&in action) {
        const evolve::Genome@ genome = inPool(pool, given);
        if (genome is null) test::fail("no-genome", action + " null, or a genome from another pool");
        return genome;
    }
}

void checkRuns() {
    double yours = 0;
    double chance = 0;
    Trial@ trial;
    for (int i = 0; i < parties; i++) {
        @trial = Trial(evaluationBudget);
        yours += trial.result() / parties;
        chance += trial.control.best() / parties;
    }
    if (yours >= requiredLead * chance) return;
    trial.show();
    test::fail("no-better-than-chance", "over " + parties + " parties your best averages " + text::fixed(yours, 1) +
                                            ", and random selection's " + text::fixed(chance, 1) + "; you need " +
                                            text::fixed(requiredLead * chance, 1));
}

// Too short a run to be sure of a lead, so it need only find something and keep the rules.
void checkShortRun(int budget) {
    Trial trial(budget);
    test::expect(trial.result() > 0 && !trial.run.scores.isEmpty(), "no-better-than-chance",
                 "in " + budget + " evaluations it finds no genome with a fitness above 0");
}
