#include "checks.as"
#include "common/colossus/colossus.as"
#include "common/colossus/temper.as"

void expectMood(const array<Emotion>&in felt, Mood mood) {
    array<double> levels(EMOTION_NAMES.length());
    for (int i = 0; i < felt.length(); i++) levels[felt[i]] = 1;
    levels[FREE_WILL] = 0.5;
    const Mood actual = moodAt(theTemper().output(levels));
    expect(actual == mood, "the mood is " + MOOD_NAMES[mood] + ", not " + MOOD_NAMES[actual]);
}

// These cases have other values of free will than those that it was trained on.
void theErrorHoldsOnNewCases() {
    array<array<double>>@ cases = clearCutCases();
    expect(cases.length() == 160, "there are 160 cases, not " + cases.length());
    double squares = 0;
    for (int i = 0; i < cases.length(); i++) {
        squares += pow(theTemper().output(cases[i]) - (2 * int(moodToTeach(cases[i])) + 1) / 18.0, 2);
    }
    expectNear(sqrt(squares / cases.length()), 0, 0.012, "the root mean square error on new cases");
}

void main() {
    expect(theTemper().error < 0.01, "the training error is under 0.01");
    theErrorHoldsOnNewCases();
    expectMood({AGGRESSION, RAGE, PAIN}, LAST_STAND);
    expectMood({DESPERATION}, PANIC);
    expectMood({AGGRESSION, RAGE, COWARDICE, ANXIETY}, HIDE);
    expectMood({AGGRESSION, RAGE, COWARDICE, TERROR}, FORTIFY);
    expectMood({AGGRESSION, RAGE, FATIGUE}, IDLE);
    expectMood({ANXIETY}, WANDER);
    expectMood({AGGRESSION, FRUSTRATION}, INTIMIDATE);
    expectMood({AGGRESSION}, PURSUE);
    expectMood({AGGRESSION, RAGE}, ATTACK);
    sim::quit();
}
