// Measures a tic-tac-toe player exactly, by following every line that its opponent could choose.

#include "referee.as"

funcdef double Valuation(Node@ node);

// The player moves to the option that it values best, at random among equals. Its opponent moves at random.
class Exam {
    private Referee@ referee;
    private Valuation@ valueOf;
    private int side;
    private Dictionary<int64, double> chances;

    Exam(Referee@ referee, Valuation@ valueOf, int side) {
        @this.referee = referee;
        @this.valueOf = valueOf;
        this.side = side;
    }

    // It is 0 only if no opponent at all can win from there.
    double chanceOfLosing(Node@ node) {
        if (node.board.isOver) return node.board.outcome * side < 0 ? 1 : 0;
        if (chances.contains(node.board.key)) return chances.get(node.board.key);
        array<Node@>@ next = continuations(node);
        double sum = 0;
        for (int i = 0; i < next.length(); i++) sum += chanceOfLosing(next[i]);
        chances.set(node.board.key, sum / next.length());
        return sum / next.length();
    }

    // From the start, by whichever move is most dangerous to the player.
    array<Node@>@ worstLine() {
        array<Node@> line = {referee.start};
        while (!line.last().board.isOver) {
            array<Node@>@ next = continuations(line.last());
            int worst = 0;
            for (int i = 1; i < next.length(); i++) {
                if (chanceOfLosing(next[i]) > chanceOfLosing(next[worst])) worst = i;
            }
            line.insertLast(next[worst]);
        }
        return line;
    }

    private array<Node@>@ continuations(Node@ node) {
        array<Node@> chosen;
        double best = -INF;
        for (int i = 0; i < node.moves.length(); i++) {
            Node@ next = referee.after(node, i);
            const double worth = node.board.player == side ? side * valueOf(next) : 0.0;
            if (worth > best) chosen.clear();
            if (worth >= best) chosen.insertLast(next);
            best = max(best, worth);
        }
        return chosen;
    }
}

// Half of the games as each player. The values must be finite.
double chanceOfLosing(Referee@ referee, Valuation@ valueOf) {
    Exam asX(referee, valueOf, 1);
    Exam asO(referee, valueOf, -1);
    return (asX.chanceOfLosing(referee.start) + asO.chanceOfLosing(referee.start)) / 2;
}
