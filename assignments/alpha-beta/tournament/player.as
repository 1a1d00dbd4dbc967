// Asks an entry for one move. An error is not caught, so that it forfeits the game.

#include "moves.as"

import int chooseMove(boards::Position@ position, int64 steps) from "submission";

// The request is the budget of steps, and then the moves so far.
string move(const string&in request) {
    const string budget = request.split(" ")[0];
    const int64 steps = int64(text::toNumber(budget));
    const array<int> moves = numbersIn(request.substr(budget.length()).trimmed());
    boards::Position@ position = positionsOf(moves).last().fresh();
    sim::limitSubmission(steps + steps / 10); // The handout forgives an overrun of a tenth.
    return "" + chooseMove(position, steps);
}
