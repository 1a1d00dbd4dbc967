// The game on the board: a pupil against a careless opponent, until somebody clicks and takes the opponent's place.

#include "school.as"

const int ticksPerMove = 35;

class Exhibition {
    boards::Position@ position;
    array<double> values; // Of the position's moves, to the first player.
    int pupilSide = 1;
    bool hasHuman;
    private boards::Position@ start;
    private int ticksWaited;
    private int movesMade;

    Exhibition(boards::Position@ start) {
        @this.start = start;
        @position = start;
    }

    void onTick(Pupil@ pupil) {
        const bool isWaitingForHuman = hasHuman && (position.isOver || position.player != pupilSide);
        if (!isWaitingForHuman && ++ticksWaited >= ticksPerMove) advance(pupil);
        values = moveValues(pupil, position);
    }

    void restart() {
        @position = start;
        pupilSide = -pupilSide;
        ticksWaited = 0;
    }

    void click(int move) {
        if (position.isOver) restart();
        else if (!position.moves().contains(move) || (hasHuman && position.player == pupilSide)) return;
        else {
            pupilSide = -position.player;
            play(move);
        }
        hasHuman = true;
    }

    private void advance(Pupil@ pupil) {
        const array<int> moves = position.moves();
        if (position.isOver) restart();
        else if (position.player == pupilSide) play(moves[favorites(moveValues(pupil, position), pupilSide)[0]]);
        else play(moves[carelessOption(moves.length())]);
    }

    // Scattered without random::, so that playing on the board cannot change the pupils' scores.
    private int carelessOption(int count) const {
        const double goldenRatio = 1.6180339887;
        const double turns = (movesMade + 1) * goldenRatio;
        return int((turns - floor(turns)) * count);
    }

    private void play(int move) {
        @position = position.after(move);
        ticksWaited = 0;
        movesMade++;
    }
}
