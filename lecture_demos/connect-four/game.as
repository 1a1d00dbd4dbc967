// A game of Connect Four as its list of moves, and how such a list is written: a digit a move, from 1 at the left.

const int columns = 7;
const int rows = 6;

class Game {
    array<int> moves; // Columns, from 0.
    private array<boards::Position@> history = {boards::connectFour()};

    // With its own count of visits.
    boards::Position@ position() const { return history[moves.length()].fresh(); }

    bool isOver() const { return history[moves.length()].isOver; }
    int player() const { return moves.length() % 2 == 0 ? 1 : -1; }
    bool allows(int column) const { return history[moves.length()].moves().contains(column); }

    void play(int column) {
        history.insertLast(position().after(column));
        moves.insertLast(column);
    }

    void takeBack() {
        history.removeLast();
        moves.removeLast();
    }

    string digits() const {
        string written;
        for (int i = 0; i < moves.length(); i++) written += moves[i] + 1;
        return written;
    }

    // Plays the written moves. Returns why they do not lead to a position with a move to make, or nothing if they do.
    string playAll(const string&in written) {
        for (int i = 0; i < written.length(); i++) {
            const string move = "move " + (i + 1);
            const int column = "1234567".findFirst(written[i]);
            if (column < 0) return move + " is " + characterAt(written, i) + ", and a column is a digit from 1 to 7";
            if (isOver()) return move + " comes after the end of the game: " + howItEnded();
            if (!allows(column)) return move + " is in column " + (column + 1) + ", which is full";
            play(column);
        }
        return isOver() ? "the game is already over: " + howItEnded() : "";
    }

    private string howItEnded() const {
        return "move " + moves.length() + (position().outcome == 0 ? " filled the board" : " made four in a row");
    }
}

// In quotes, with all of its bytes if it has several.
string characterAt(const string&in words, int start) {
    if (words.byteAt(start) < 0x20) return "a control character";
    int end = start + 1;
    while (end < words.length() && (words.byteAt(end) & 0xC0) == 0x80) end++;
    return "'" + words.substr(start, end - start) + "'";
}

string nameOf(int player) {
    return player == 1 ? "Red" : "Yellow";
}

// What a score of boards::solveConnectFour means in this game.
string forecast(const Game@ game, int score) {
    if (score == 0) return "a draw";
    const int winner = score > 0 ? game.player() : -game.player();
    const int stonesPlayed = (game.moves.length() + (winner == 1 ? 1 : 0)) / 2;
    const int stonesAtWin = columns * rows / 2 + 1 - int(abs(score));
    return nameOf(winner) + " wins in " + (stonesAtWin - stonesPlayed);
}
