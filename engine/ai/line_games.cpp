// Tic-tac-toe and Connect Four, which differ only in their size and in gravity.

#include "ai/position.hpp"

#include <algorithm>
#include <bit>

namespace fulcrum::ai {
namespace {

struct LineRules {
    LineRules(Cell boardSize, int length, bool piecesFall) : size(boardSize), hasGravity(piecesFall) {
        linesThrough.resize(size.x * size.y);
        for (int square = 0; square < size.x * size.y; ++square) {
            for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
                addLine({square % size.x, square / size.x}, step, length);
            }
        }
    }

    void addLine(Cell first, Cell step, int length) {
        const Cell last{first.x + step.x * (length - 1), first.y + step.y * (length - 1)};
        if (last.x >= size.x || last.y < 0 || last.y >= size.y) return;
        std::uint64_t line = 0;
        for (int i = 0; i < length; ++i) line |= bitOf({first.x + step.x * i, first.y + step.y * i});
        lines.push_back(line);
        for (std::uint64_t rest = line; rest != 0; rest &= rest - 1)
            linesThrough[std::countr_zero(rest)].push_back(line);
    }

    std::uint64_t bitOf(Cell cell) const { return std::uint64_t{1} << (cell.y * size.x + cell.x); }

    Cell size;
    bool hasGravity;
    std::vector<std::uint64_t> lines;
    std::vector<std::vector<std::uint64_t>> linesThrough; ///< By square.
};

class LineGame final : public Position {
public:
    explicit LineGame(const LineRules& rules) : m_rules(rules) {}

    std::unique_ptr<Position> copy() const override { return std::make_unique<LineGame>(*this); }
    int player() const override { return std::popcount(filled()) % 2 == 0 ? 1 : -1; }
    bool isOver() const override { return m_winner != 0 || std::popcount(filled()) == size().x * size().y; }
    double outcome() const override { return m_winner; }
    Cell size() const override { return m_rules.size; }

    int at(Cell cell) const override {
        if ((filled() & m_rules.bitOf(cell)) == 0) return 0;
        return (m_first & m_rules.bitOf(cell)) != 0 ? 1 : -1;
    }

    std::vector<int> moves() const override {
        std::vector<int> open;
        const int count = m_rules.hasGravity ? size().x : size().x * size().y; // A column is open if its top square is.
        open.reserve(count);
        for (int square = 0; m_winner == 0 && square < count; ++square) {
            if ((filled() >> square & 1U) == 0) open.push_back(square);
        }
        return open;
    }

    std::unique_ptr<Position> after(int move) const override {
        int square = move;
        const int squares = size().x * size().y;
        while (m_rules.hasGravity && square + size().x < squares && (filled() >> (square + size().x) & 1U) == 0) {
            square += size().x;
        }
        auto next = std::make_unique<LineGame>(*this);
        std::uint64_t& pieces = player() > 0 ? next->m_first : next->m_second;
        pieces |= std::uint64_t{1} << square;
        const auto isComplete = [&](std::uint64_t line) { return (pieces & line) == line; };
        if (std::ranges::any_of(m_rules.linesThrough[square], isComplete)) next->m_winner = player();
        return next;
    }

    /// A line that only one player can still complete counts for the square of their pieces in it.
    double estimate() const override {
        int lead = 0;
        for (const std::uint64_t line : m_rules.lines) {
            const int first = std::popcount(line & m_first);
            const int second = std::popcount(line & m_second);
            if (first == 0 || second == 0) lead += first * first - second * second;
        }
        return lead / (std::abs(lead) + 50.0);
    }

    /// With gravity, the first player's pieces and the next square of each column tell everything.
    std::uint64_t key() const override {
        if (!m_rules.hasGravity) return m_first << 32U | m_second;
        const std::uint64_t withFloor = filled() | ((std::uint64_t{1} << size().x) - 1) << (size().x * size().y);
        return m_first << size().x | (withFloor & ~(withFloor << size().x));
    }

private:
    std::uint64_t filled() const { return m_first | m_second; }

    const LineRules& m_rules;
    std::uint64_t m_first = 0;
    std::uint64_t m_second = 0;
    int m_winner = 0;
};

} // namespace

std::unique_ptr<Position> startTicTacToe() {
    static const LineRules rules({3, 3}, 3, false);
    return std::make_unique<LineGame>(rules);
}

std::unique_ptr<Position> startConnectFour() {
    static const LineRules rules({7, 6}, 4, true);
    return std::make_unique<LineGame>(rules);
}

} // namespace fulcrum::ai
