// Random games in which every position, move and list of moves is a new object; prints one checksum.
const int GAMES = 6000;
const int TURNS = 50;
const int SIZE = 12;

int64 seed = 12345;

int nextRandom(int bound) {
    seed = seed * 16807 % 2147483647;
    return int(seed % bound);
}

class Move {
    int dx;
    int dy;

    Move(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }
}

class Position {
    int x;
    int y;
    int score;

    Position(int x, int y, int score) {
        this.x = x;
        this.y = y;
        this.score = score;
    }

    array<Move@>@ moves() {
        array<Move@> found;
        if (x > 0) found.insertLast(Move(-1, 0));
        if (x < SIZE) found.insertLast(Move(1, 0));
        if (y > 0) found.insertLast(Move(0, -1));
        if (y < SIZE) found.insertLast(Move(0, 1));
        return found;
    }

    Position@ after(Move@ move) {
        return Position(x + move.dx, y + move.dy, score + (x * 7 + y * 3) % 5);
    }
}

int play() {
    Position@ position = Position(SIZE / 2, SIZE / 2, 0);
    for (int turn = 0; turn < TURNS; turn++) {
        array<Move@>@ moves = position.moves();
        @position = position.after(moves[nextRandom(moves.length())]);
    }
    return position.score;
}

void main() {
    int checksum = 0;
    for (int game = 0; game < GAMES; game++) checksum = (checksum * 31 + play()) % 10000019;
    print("" + checksum);
}
