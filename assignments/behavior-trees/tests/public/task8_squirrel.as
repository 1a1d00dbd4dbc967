#include "game_checks.as"

[test name = "Gathers nuts", task = "8. The squirrel", points = 2, size = 5]
void gathers(int size) {
    checkGames(size, calm);
}

[test name = "Hides from the hawk", task = "8. The squirrel", points = 2, size = 20]
void hides(int size) {
    checkGames(size, hawk);
}

[test name = "Drinks its fill", task = "8. The squirrel", points = 2, size = 10]
void drinks(int size) {
    checkGames(size, thirst);
}

[test name = "Gives up on stones", task = "8. The squirrel", points = 2, size = 10]
void givesUp(int size) {
    checkGames(size, stones);
}

[test name = "Copes with all three", task = "8. The squirrel", points = 1, size = 30]
void copes(int size) {
    checkGames(size, hawk | thirst | stones);
}
