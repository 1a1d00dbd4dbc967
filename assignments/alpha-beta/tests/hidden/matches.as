#include "../public/ladder.as"

[test name = "Beats the tactician in new games", task = "6. Connect Four", points = 5, steps = 300000000]
void tacticianAgain() {
    climb(tactician);
}

[test name = "Beats the strategist in new games", task = "6. Connect Four", points = 4, steps = 300000000]
void strategistAgain() {
    climb(strategist);
}
