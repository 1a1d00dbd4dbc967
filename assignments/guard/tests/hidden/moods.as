#include "../public/mood_checks.as"

[test name = "Moves and fades any mood", task = "3. Mood", points = 5]
void anyMoods() {
    checkEvents(30);
    checkFades(30);
}
