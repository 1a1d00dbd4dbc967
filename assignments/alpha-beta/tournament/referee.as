// The rules of a Connect Four tournament. It runs with no submission. Seat 0 moves first.

#include "moves.as"
#include "picture.as"

const double secondsPerMove = 0.5;
const double secondsAtEnd = 1.5;

// Two random moves, so that players who always choose alike still play different games.
string opening(const string&in unused) {
    const int columns = boards::connectFour().width;
    const int first = random::below(columns);
    return first + " " + random::below(columns);
}

// "turn" or "won" with a seat; "draw"; or "illegal".
string judge(const string&in moves) {
    const array<int> played = numbersIn(moves);
    boards::Position@ position = positionsOf(played).last();
    if (position.ply < played.length()) return "illegal";
    if (!position.isOver) return position.player == 1 ? "turn 0" : "turn 1";
    if (position.outcome == 0) return "draw";
    return position.outcome > 0 ? "won 0" : "won 1";
}

// Plays the game as a replay. One that was forfeited stops at its last legal move.
string show(const string&in moves) {
    const array<int> played = numbersIn(moves);
    array<boards::Position@> positions = positionsOf(played);
    drawBoard(positions[0]);
    for (int i = 1; i < positions.length(); i++) {
        test::frame(secondsPerMove);
        drawMove(positions[i], played[i - 1]);
    }
    test::frame(secondsAtEnd);
    return "";
}
