#include "mood_checks.as"

[test name = "Adds an event to a mood", task = "3. Mood", points = 1]
void moodEvents() {
    checkEvents(3);
}

[test name = "Fades towards the temperament", task = "3. Mood", points = 2]
void fades() {
    checkFades(3);
}
