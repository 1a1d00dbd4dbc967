// Trains the pupils side by side, and scores them against a random player as they go.

#include "provided/exam.as"
#include "pupils.as"

const int examCount = 20;
const int quickExamGames = 200; // Of Connect Four, for the points along a curve.
const int fullExamGames = 2000; // For its two ends.

// What the pupil thinks of each of the position's moves.
array<double> moveValues(Pupil@ pupil, boards::Position@ position) {
    const array<int> moves = position.moves();
    array<double> values;
    for (int i = 0; i < moves.length(); i++) values.insertLast(pupil.valueOf(Node(position.after(moves[i]))));
    return values;
}

// The indices of the best of those for the player.
array<int> favorites(const array<double>&in values, int player) {
    array<double> sorted = values;
    sorted.sortAsc();
    array<int> best;
    for (int i = 0; i < values.length(); i++) {
        if (values[i] == (player > 0 ? sorted.last() : sorted[0])) best.insertLast(i);
    }
    return best;
}

bool beatsRandomPlayer(Pupil@ pupil, int side) {
    boards::Position@ position = boards::connectFour();
    while (!position.isOver) {
        const array<int> moves = position.moves();
        int option = random::below(moves.length());
        if (position.player == side) {
            const array<int> best = favorites(moveValues(pupil, position), side);
            option = best[random::below(best.length())];
        }
        @position = position.after(moves[option]);
    }
    return position.outcome == side;
}

class School {
    Settings settings;
    array<Pupil@> pupils;
    Referee@ referee;
    int played;
    private int examsTaken;

    School(const Settings&in settings) {
        this.settings = settings;
        @referee = Referee(settings.isNetwork ? marginSquares : 0);
        pupils = nativePupils(settings);
    }

    bool isFinished() const { return played == settings.games; }

    // The last one, if none has that method.
    Pupil@ find(const string&in method) {
        for (int i = 0; i < pupils.length(); i++) {
            if (pupils[i].method == method) return pupils[i];
        }
        return pupils.last();
    }

    // As many games as leave a window its frame rate.
    void trainForATick() {
        const int nextExam = settings.games * examsTaken / examCount;
        const int games = min(settings.isConnectFour ? 20 : 40, nextExam - played);
        for (int i = 0; i < pupils.length(); i++) pupils[i].train(games);
        played += games;
        if (played == nextExam) examine();
    }

    private void examine() {
        examsTaken++;
        metrics::record("games", played);
        for (int i = 0; i < pupils.length(); i++) {
            Pupil@ pupil = pupils[i];
            const double score =
                settings.isConnectFour ? shareWon(pupil) : chanceOfLosing(referee, Valuation(pupil.valueOf));
            pupil.curve.insertLast(Vec2(played, score));
            metrics::record(pupil.method, score);
        }
        metrics::record("problem", pupils.last().problem);
        metrics::endRow();
    }

    private double shareWon(Pupil@ pupil) {
        const int games = played == 0 || isFinished() ? fullExamGames : quickExamGames;
        double wins = 0;
        for (int game = 0; game < games; game++) {
            if (beatsRandomPlayer(pupil, game % 2 == 0 ? 1 : -1)) wins++;
        }
        return wins / games;
    }

    string describe(double score) const {
        if (settings.isConnectFour) return "wins " + text::fixed(100 * score, 1) + "%";
        if (score == 0) return "never loses";
        return score < 0.0001 ? "loses < 0.01%" : "loses " + text::fixed(100 * score, 2) + "%";
    }
}
