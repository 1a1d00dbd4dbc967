#include "deepening_checks.as"
#include "ladder.as"

[test name = "The evaluation is in range, and from the first player's side", task = "6. Connect Four", points = 2]
void evaluationRules() {
    checkRange(cases: 40);
    checkSides();
}

[test name = "Beats the novice", task = "6. Connect Four", points = 2, steps = 300000000]
void beatsNovice() {
    climb(novice);
}

[test name = "Beats the tactician", task = "6. Connect Four", points = 2, steps = 300000000]
void beatsTactician() {
    climb(tactician);
}

[test name = "Beats the strategist", task = "6. Connect Four", points = 2, steps = 300000000]
void beatsStrategist() {
    climb(strategist);
}

[test name = "Your player wins and blocks, in time", task = "6. Connect Four", points = 3]
void playerTactics() {
    checkPuzzles(ChooseMove, 1, cases: 2);
    checkPuzzles(ChooseMove, 2, cases: 2);
}
