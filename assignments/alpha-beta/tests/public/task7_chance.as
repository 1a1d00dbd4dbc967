#include "value_checks.as"

[test name = "Expectiminimax on small trees", task = "7. Chance", points = 2, size = 3, smallest = 1]
void chanceTrees(int size) {
    checkValues(Expectiminimax, ChanceTree, size, cases: 8);
}

[test name = "Expectiminimax in the dice race", task = "7. Chance", points = 2, size = 4, smallest = 1]
void diceRace(int size) {
    checkValues(Expectiminimax, DiceRace, size, cases: 12);
}
