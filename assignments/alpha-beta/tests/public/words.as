// Cases in words, for the messages of failed tests.
#include "cases.as"

string show(double value) {
    return "" + (value + 0.0); // The sum turns -0 into 0.
}

string nameOf(int player) {
    return player == 0 ? "chance" : player == 1 ? "player 1 (X)" : "player -1 (O)";
}

string listed(const array<int>@ moves) {
    array<string> words;
    for (int i = 0; i < moves.length(); i++) words.insertLast("" + moves[i]);
    return text::join(words, ", ");
}

string turnOf(boards::Position@ position) {
    if (position.isOver) return "The game is over";
    return "To move: " + nameOf(position.player) + (position.roll > 0 ? ", who rolled " + position.roll : "");
}

string pictureOf(boards::Position@ position) {
    return position.text() + turnOf(position);
}

string headingOf(Case@ asked) {
    return pictureOf(asked.position) + ". Depth " + asked.depth + ".";
}

// With the true value of each move.
string pictureOf(Case@ asked) {
    string picture = headingOf(asked);
    if (!asked.hasMoves()) return picture;
    array<int>@ moves = asked.position.moves();
    array<double>@ values = asked.moveValues();
    for (int i = 0; i < moves.length(); i++) {
        picture += "\n  move " + moves[i] + " is worth " + show(values[i]);
        if (asked.position.player == 0) picture += ", with probability " + asked.position.chanceOf(moves[i]);
    }
    return picture;
}
