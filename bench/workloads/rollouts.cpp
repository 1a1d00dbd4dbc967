// Random games in which every position, move and list of moves is a new value; prints one checksum.
#include <cstdint>
#include <cstdio>
#include <vector>

namespace {

constexpr int games = 6000;
constexpr int turns = 50;
constexpr int size = 12;

std::int64_t seed = 12345;

int nextRandom(int bound) {
    seed = seed * 16807 % 2147483647;
    return static_cast<int>(seed % bound);
}

struct Move {
    int dx;
    int dy;
};

struct Position {
    int x;
    int y;
    int score;

    std::vector<Move> moves() const {
        std::vector<Move> found;
        found.reserve(4);
        if (x > 0) found.push_back({-1, 0});
        if (x < size) found.push_back({1, 0});
        if (y > 0) found.push_back({0, -1});
        if (y < size) found.push_back({0, 1});
        return found;
    }

    Position after(Move move) const { return {x + move.dx, y + move.dy, score + (x * 7 + y * 3) % 5}; }
};

int play() {
    Position position{size / 2, size / 2, 0};
    for (int turn = 0; turn < turns; turn++) {
        const std::vector<Move> moves = position.moves();
        position = position.after(moves[nextRandom(static_cast<int>(moves.size()))]);
    }
    return position.score;
}

} // namespace

int main() {
    int checksum = 0;
    for (int game = 0; game < games; game++) checksum = (checksum * 31 + play()) % 10000019;
    std::printf("%d\n", checksum);
}
