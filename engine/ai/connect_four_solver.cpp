// Null-window negamax with a table of bounds. A board is a bit for each square, column by column from the bottom, with
// a spare bit above each column so that no line wraps round.

#include "ai/game_search.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace fulcrum::ai {
namespace {

using Stones = std::uint64_t;

constexpr int columnBits = 7;
constexpr int squareCount = 42;
constexpr Stones firstColumn = 0x3F;
constexpr Stones bottomRow = 0x40810204081;
constexpr Stones wholeBoard = bottomRow * firstColumn;

/// The empty squares that would complete a line of `stones`.
Stones winningSquares(Stones stones, Stones filled) {
    Stones squares = 0;
    for (const int step : {1, columnBits - 1, columnBits, columnBits + 1}) {
        const Stones twoBefore = stones << step & stones << 2 * step;
        const Stones twoAfter = stones >> step & stones >> 2 * step;
        squares |= twoBefore & (stones << 3 * step | stones >> step);
        squares |= twoAfter & (stones >> 3 * step | stones << step);
    }
    return squares & wholeBoard & ~filled;
}

Stones playableSquares(Stones filled) {
    return (filled + bottomRow) & wholeBoard;
}

/// For the player who wins by adding to that many stones.
int scoreOfWin(int stonesDown) {
    return (squareCount + 1 - stonesDown) / 2;
}

class Solver {
public:
    Solver(int stonesDown, const std::function<void()>& onWork)
        : m_onWork(onWork), m_table(stonesDown < 20 ? 1'000'003 : 16'381) {}

    /// Whether the player to move, who cannot win at once, can score more than `target`.
    bool beats(Stones ours, Stones filled, int target) {
        if (++m_visits % 1000 == 0) m_onWork();
        const int stonesDown = std::popcount(filled);
        const Stones safe = safeMoves(ours, filled);
        if (safe == 0) return -scoreOfWin(stonesDown + 1) > target;
        if (stonesDown >= squareCount - 2) return 0 > target;
        if (scoreOfWin(stonesDown + 2) <= target) return false;
        if (-scoreOfWin(stonesDown + 3) > target) return true;

        const Stones key = ours + filled;
        Entry known = m_table[key % m_table.size()];
        if (known.key != key) known = {key};
        if (known.least > target || known.most <= target) return known.least > target;

        const bool isBeaten = std::ranges::any_of(inPromisingOrder(safe, ours, filled), [&](const Choice& choice) {
            return choice.square != 0 && !beats(ours ^ filled, filled | choice.square, -target - 1);
        });
        (isBeaten ? known.least : known.most) = isBeaten ? target + 1 : target;
        m_table[key % m_table.size()] = known;
        return isBeaten;
    }

private:
    struct Entry {
        Stones key = 0;
        int least = -squareCount;
        int most = squareCount;
    };

    struct Choice {
        Stones square;
        int promise;
    };

    /// Those that do not let the other player win at once.
    static Stones safeMoves(Stones ours, Stones filled) {
        const Stones threats = winningSquares(ours ^ filled, filled);
        const Stones forced = playableSquares(filled) & threats;
        if (std::popcount(forced) > 1) return 0;
        return (forced != 0 ? forced : playableSquares(filled)) & ~(threats >> 1U);
    }

    /// By the threats that each makes, and then from the middle out.
    static std::array<Choice, 7> inPromisingOrder(Stones moves, Stones ours, Stones filled) {
        std::array<Choice, 7> choices{};
        for (int column = 0; column < 7; ++column) {
            const Stones square = moves & firstColumn << (column * columnBits);
            if (square == 0) continue;
            choices[column] = {square,
                               8 * std::popcount(winningSquares(ours | square, filled)) + 4 - std::abs(column - 3)};
        }
        std::ranges::sort(choices, std::greater{}, &Choice::promise);
        return choices;
    }

    const std::function<void()>& m_onWork;
    std::vector<Entry> m_table;
    std::int64_t m_visits = 0;
};

} // namespace

int solveConnectFour(const Position& position, const std::function<void()>& onWork) {
    Stones ours = 0;
    Stones filled = 0;
    for (int square = 0; square < squareCount; ++square) {
        const Cell cell{square % 7, square / 7};
        const Stones bit = Stones{1} << (cell.x * columnBits + 5 - cell.y);
        if (position.at(cell) != 0) filled |= bit;
        if (position.at(cell) == position.player()) ours |= bit;
    }
    const int stonesDown = std::popcount(filled);
    if ((winningSquares(ours, filled) & playableSquares(filled)) != 0) return scoreOfWin(stonesDown);

    // Large scores are quick wins and so are quick to test: close in from both ends.
    Solver solver(stonesDown, onWork);
    int least = -scoreOfWin(stonesDown + 1);
    int most = scoreOfWin(stonesDown + 2);
    while (least < most) {
        const int target = most > -least ? most - 1 - (most - least - 1) / 4 : least + (most - least - 1) / 4;
        if (solver.beats(ours, filled, target)) {
            least = target + 1;
        } else {
            most = target;
        }
    }
    return least;
}

} // namespace fulcrum::ai
