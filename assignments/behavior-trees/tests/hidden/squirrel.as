#include "../public/game_checks.as"

[test name = "Gathers in any meadow", task = "8. The squirrel", points = 2, size = 10]
void anyGathering(int size) {
    checkGames(size, calm);
}

[test name = "Hides whenever the hawk comes", task = "8. The squirrel", points = 3, size = 30]
void anyHawk(int size) {
    checkGames(size, hawk);
}

[test name = "Drinks in any meadow", task = "8. The squirrel", points = 2, size = 15]
void anyThirst(int size) {
    checkGames(size, thirst);
}

[test name = "Gives up on any stone", task = "8. The squirrel", points = 3, size = 15]
void anyStones(int size) {
    checkGames(size, stones);
}

[test name = "Wins any game", task = "8. The squirrel", points = 3, size = 30]
void anyGame(int size) {
    checkGames(size, hawk | thirst | stones);
}
