// The ten emotions that the network reads, each from 0 to 1.

#include "senses.as"

enum Emotion { AGGRESSION, ANXIETY, COWARDICE, DESPERATION, FATIGUE, FREE_WILL, FRUSTRATION, PAIN, RAGE, TERROR }

const array<string> EMOTION_NAMES = {"aggression", "anxiety",     "cowardice", "desperation", "fatigue",
                                     "free will",  "frustration", "pain",      "rage",        "terror"};
const double ATTACK_METERS = 12;

// 0 at `from` and 1 at `to`. The ramps are steep because a half-felt emotion gives a state between two others.
double ramp(double value, double from, double to) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

class Emotions {
    array<double> levels(EMOTION_NAMES.length());
    private double lastContentTime; // When it last had nobody in mind, or somebody in range.

    void update(Senses@ senses) {
        const bool isInRange = canAttack(senses);
        if (isInRange || senses.heroes.isEmpty() || senses.lastState == "Howl" || senses.lastState == "Roar") {
            lastContentTime = sim::time();
        }
        levels[AGGRESSION] = senses.heroes.isEmpty() ? 0 : 1;
        levels[ANXIETY] = ramp(senses.hidingMeters, 5, 6);
        levels[COWARDICE] = ramp(recentHarm(senses), 0.085, 0.095);
        levels[DESPERATION] = ramp(senses.lostSenses, 1 / 3.0, 2 / 3.0);
        levels[FATIGUE] = ramp(senses.stamina, 0.31, 0.29);
        levels[FREE_WILL] = random::uniform(0.4, 0.6);
        levels[FRUSTRATION] = ramp(sim::time() - lastContentTime, 2.5, 3.5);
        levels[PAIN] = ramp(senses.health, 0.31, 0.29);
        levels[RAGE] = isInRange ? 1 : 0;
        levels[TERROR] = senses.isThreatened ? 1 : 0;
    }

    private bool canAttack(Senses@ senses) {
        for (int i = 0; i < senses.countWithin(ATTACK_METERS); i++) {
            if (senses.heroes[i].isInSight || senses.heroes[i].distance <= TREMOR_METERS) return true;
        }
        return false;
    }

    // How many heroes are in range and how strong they are: the share of its health that they have lately taken.
    private double recentHarm(Senses@ senses) {
        double harm = 0;
        for (int i = 0; i < senses.countWithin(ATTACK_METERS); i++) harm += senses.heroes[i].grudge;
        return harm / senses.maxHealth;
    }
}
