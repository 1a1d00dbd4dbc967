// The types that your code and the tests share.

// One random walk: the states that it passed through, in order, and what its end was worth.
shared class Walk {
    array<int> states;
    double outcome;
}

// A moment in a game.
shared class Position {
    array<int> squares; // 1 for X, -1 for O and 0 for empty, in a secret order.
    int64 key;          // Equal exactly when the squares are.
    int player;         // Who is to move: 1 for X, who starts, or -1 for O.
    bool isOver;
    double outcome;     // Once it is over: 1 if X has won, -1 if O has, and 0 for a draw.
}

// One game, in which you move for both players. A move cannot be taken back.
shared interface Match {
    Position@ position();
    array<Position@>@ options(); // Where each legal move leads.
    void play(int option);       // An index into options().
}

shared interface Learner {
    double valueOf(Position@ position); // To X, whoever is to move.
    void playAndLearn(Match@ match);    // Plays it to the end.
}
