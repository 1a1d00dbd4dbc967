// Judges bestMove. Any move of the best value is right.
#include "replays.as"

import int bestMove(boards::Position@ position, int depth, boards::Evaluation@ evaluate) from "submission";

void expectLegal(Case@ asked, int move, const string&in call) {
    array<int>@ moves = asked.position.moves();
    if (moves.contains(move)) return;
    playMoves(asked, move, isRight: false);
    test::fail("illegal-move", "your " + call + " returns " + move + ", and the moves are " + listed(moves));
}

int checkBestMove(Case@ asked) {
    test::picture(pictureOf(asked));
    pose(asked, "bestMove");
    const int move = bestMove(asked.position.fresh(), asked.depth, asked.evaluation());
    expectLegal(asked, move, "bestMove");
    const double worth = asked.after(move).value();
    if (worth != asked.value()) {
        playMoves(asked, move, isRight: false);
        test::fail("worse-move", "your move, " + move + ", is worth " + show(worth) + ", and " +
                                     nameOf(asked.position.player) + " can get " + show(asked.value()));
    }
    return move;
}

// With `isLost`, every move loses, and any of them will do.
void checkBestMoves(Game game, int size, int cases, bool isLost = false) {
    for (int left = cases; left > 0;) {
        Case@ asked = randomCase(game, size);
        if (isLost && asked.value() != -asked.position.player) continue;
        const int move = checkBestMove(asked);
        if (--left == 0) playMoves(asked, move, isRight: true);
    }
}
