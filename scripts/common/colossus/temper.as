// The network that turns ten emotions into one number, and so into one of nine moods.

#include "emotions.as"

// The output's range is cut in nine, from the most defensive to the most offensive, so a near miss is a similar mood.
enum Mood { LAST_STAND, PANIC, HIDE, FORTIFY, IDLE, WANDER, INTIMIDATE, PURSUE, ATTACK }

const array<string> MOOD_NAMES = {"Last stand", "Panic",      "Hide",   "Fortify", "Idle",
                                  "Wander",     "Intimidate", "Pursue", "Attack"};
const int HIDDEN_NEURONS = 10;
const double WANTED_ERROR = 0.01; // The root mean square over the clear-cut cases. Half a mood's width is 1/18.
const double LEARNING_RATE = 3;
const double MOMENTUM = 0.5;
const int EPOCHS_PER_ROUND = 25;
const int ROUNDS_PER_ATTEMPT = 50;
const int MAX_ATTEMPTS = 20;

// The teacher. It judges only clear-cut cases, in which each emotion is 0 or 1; the network fills in the rest.
Mood moodToTeach(const array<double>&in levels) {
    if (levels[DESPERATION] == 1) return PANIC;
    if (levels[PAIN] == 1 && levels[AGGRESSION] == 1) return LAST_STAND;
    if (levels[FATIGUE] == 1) return IDLE;
    if (levels[AGGRESSION] == 0) return WANDER;
    if (levels[RAGE] == 0) return levels[FRUSTRATION] == 1 ? INTIMIDATE : PURSUE;
    if (levels[COWARDICE] == 0) return ATTACK;
    if (levels[TERROR] == 1) return FORTIFY;
    return levels[ANXIETY] == 1 ? HIDE : ATTACK;
}

// Rage and frustration need somebody in mind, and exclude each other. Cowardice needs somebody in range.
bool canBeFelt(const array<double>&in levels) {
    return levels[RAGE] + levels[FRUSTRATION] <= levels[AGGRESSION] && levels[COWARDICE] <= levels[RAGE];
}

// All 160 of them, each with a random free will.
array<array<double>>@ clearCutCases() {
    array<array<double>> cases;
    for (int bits = 0; bits < 1 << EMOTION_NAMES.length(); bits++) {
        array<double> levels;
        for (int i = 0; i < EMOTION_NAMES.length(); i++) levels.insertLast((bits >> i) & 1);
        if (levels[FREE_WILL] == 1 || !canBeFelt(levels)) continue;
        levels[FREE_WILL] = random::uniform(0.4, 0.6);
        cases.insertLast(levels);
    }
    return cases;
}

class Temper {
    double error = INF;
    int epochs;
    private learn::NeuralNet@ net;
    private array<array<double>> inputs, targets;

    // Descent sometimes sticks, and then it begins again from new weights.
    Temper() {
        for (int round = 0; true; round++) {
            if (round == MAX_ATTEMPTS * ROUNDS_PER_ATTEMPT) throw("the network cannot learn what moodToTeach asks");
            if (round % ROUNDS_PER_ATTEMPT == 0) @net = learn::NeuralNet({EMOTION_NAMES.length(), HIDDEN_NEURONS, 1});
            drawExamples();
            error = net.fit(inputs, targets, 0, LEARNING_RATE); // Measured before it has seen them.
            if (error < WANTED_ERROR) break;
            net.fit(inputs, targets, EPOCHS_PER_ROUND, LEARNING_RATE, MOMENTUM);
            epochs += EPOCHS_PER_ROUND;
        }
    }

    double output(const array<double>&in levels) {
        return net.evaluate(centered(levels))[0];
    }

    // Anew for each round, or the network would learn to tell the cases apart by their free will.
    private void drawExamples() {
        inputs.clear();
        targets.clear();
        array<array<double>>@ cases = clearCutCases();
        for (int i = 0; i < cases.length(); i++) {
            inputs.insertLast(centered(cases[i]));
            targets.insertLast({(int(moodToTeach(cases[i])) + 0.5) / MOOD_NAMES.length()});
        }
    }

    // From -1 to 1, which trains faster than from 0 to 1.
    private array<double>@ centered(const array<double>&in levels) const {
        array<double> inputs;
        for (int i = 0; i < levels.length(); i++) inputs.insertLast(2 * levels[i] - 1);
        return inputs;
    }
}

Mood moodAt(double output) {
    return Mood(min(int(output * MOOD_NAMES.length()), MOOD_NAMES.length() - 1));
}

Temper@ trainedTemper;

// It is trained once, and serves every boss of the run.
Temper@ theTemper() {
    if (trainedTemper is null) @trainedTemper = Temper();
    return trainedTemper;
}
