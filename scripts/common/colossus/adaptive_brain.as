// The adaptive brain. Emotions choose a mood through a network, and an attack is the next tree of a population.

#include "tactics.as"
#include "temper.as"

class AdaptiveBrain : Brain {
    Emotions emotions;
    double output = 0.5; // The network's latest.
    private evolution::Population@ population;
    private Temper@ temper = theTemper();
    private Trial@ trial;

    AdaptiveBrain(evolution::Population@ population) {
        @this.population = population;
    }

    Choice@ choose(Senses@ senses) {
        Choice@ step = continueTrial(); // A tree runs to its end, whatever the mood.
        if (step !is null) return step;
        if (senses.isAlone) return Choice("Wait");
        if (senses.lastState == "Wait") return Choice("Roar");

        emotions.update(senses);
        output = temper.output(emotions.levels);
        events::log("mood", MOOD_NAMES[moodAt(output)]);
        return actOn(moodAt(output), senses);
    }

    private Choice@ actOn(Mood mood, Senses@ senses) {
        switch (mood) {
        case PANIC: return Choice(random::chance(0.6) ? "Thrash" : "Wander");
        case HIDE: return Choice("Hide");
        case FORTIFY: return Choice("Fortify");
        case IDLE: return Choice("Rest");
        case WANDER: return Choice("Wander");
        case INTIMIDATE: return Choice("Howl");
        default: break;
        }
        if (senses.heroes.isEmpty()) return Choice("Wander"); // The other three need somebody to go for.
        if (mood == PURSUE) return Choice("Chase", senses.heroes[0].hero);
        if (mood == LAST_STAND && !senses.isEnraged) return Choice("Enrage");
        @trial = Trial(population.next(), senses);
        Choice@ step = continueTrial();
        return step is null ? Choice("Pause") : step;
    }

    // Null when no tree is running. One that has just ended gets its score.
    private Choice@ continueTrial() {
        if (trial is null) return null;
        Choice@ step = trial.next();
        if (step !is null) return step;
        population.report(trial.organism, trial.score());
        @trial = null;
        return null;
    }
}
