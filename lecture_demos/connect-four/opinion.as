// What a search of a fixed depth makes of each column, for the player who is to move.

#include "game.as"

class ColumnOpinion {
    bool isLegal;
    double value;  // From -1, a certain loss, to 1, a certain win.
    int decidedIn; // If it is certain: how many moves the winner needs, from now. Otherwise 0.

    // A quicker win is better, and so is a slower loss.
    double merit() const { return decidedIn == 0 ? value : value * (columns * rows - decidedIn); }
}

class Opinion {
    int player;
    int depth;
    array<ColumnOpinion> byColumn(columns);
    int64 visits;

    // A null evaluation is the engine's.
    Opinion(const Game@ game, int lookahead, boards::Evaluation@ evaluate) {
        player = game.player();
        depth = lookahead;
        boards::Position@ position = game.position();
        array<int>@ moves = position.moves();
        array<double>@ values = boards::moveValues(position, depth, evaluate);
        visits = position.visitCount();
        for (int i = 0; i < moves.length(); i++) {
            ColumnOpinion@ column = byColumn[moves[i]];
            column.isLegal = true;
            column.value = player * values[i];
            if (abs(column.value) == 1) column.decidedIn = movesToDecide(position.after(moves[i]));
        }
    }

    // At random among equals.
    int favorite() const {
        array<int> best;
        for (int column = 0; column < columns; column++) {
            if (!byColumn[column].isLegal) continue;
            if (!best.isEmpty() && byColumn[column].merit() > byColumn[best[0]].merit()) best.clear();
            if (best.isEmpty() || byColumn[column].merit() == byColumn[best[0]].merit()) best.insertLast(column);
        }
        return best[random::below(best.length())];
    }

    // The shallowest search that sees the end tells how far off it is.
    private int movesToDecide(boards::Position@ next) const {
        int plies = 1;
        while (plies < depth && abs(boards::valueOf(next, plies - 1)) < 1) plies++;
        return (plies + 1) / 2;
    }
}
