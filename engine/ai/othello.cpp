#include "ai/position.hpp"

#include "core/random.hpp"

#include <array>
#include <bit>

namespace fulcrum::ai {
namespace {

using Squares = std::uint64_t; ///< Bit y * 8 + x.

constexpr Squares leftEdge = 0x0101010101010101;
constexpr Squares rightEdge = leftEdge << 7U;
constexpr Squares corners = 0x8100000000000081;
constexpr std::array<Cell, 8> directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

Squares shifted(Squares squares, Cell step) {
    if (step.x != 0) squares &= step.x > 0 ? ~rightEdge : ~leftEdge;
    const int bits = step.y * 8 + step.x;
    return bits > 0 ? squares << bits : squares >> -bits;
}

/// The unbroken runs of `theirs` that start next to `from`.
Squares runsFrom(Squares from, Cell step, Squares theirs) {
    Squares runs = 0;
    for (Squares tips = shifted(from, step) & theirs; tips != 0; tips = shifted(tips, step) & theirs) runs |= tips;
    return runs;
}

Squares placesFor(Squares ours, Squares theirs) {
    Squares places = 0;
    for (const Cell step : directions) places |= shifted(runsFrom(ours, step, theirs), step);
    return places & ~(ours | theirs);
}

class Othello final : public Position {
public:
    std::unique_ptr<Position> copy() const override { return std::make_unique<Othello>(*this); }
    int player() const override { return m_player; }
    bool isOver() const override { return placesFor(m_ours, m_theirs) == 0 && placesFor(m_theirs, m_ours) == 0; }
    Cell size() const override { return {8, 8}; }
    std::uint64_t key() const override { return Random(Random(m_ours).next() ^ m_theirs).next() + m_player; }

    double outcome() const override {
        const int lead = m_player * (std::popcount(m_ours) - std::popcount(m_theirs));
        return lead > 0 ? 1 : lead < 0 ? -1 : 0;
    }

    int at(Cell cell) const override {
        const int square = cell.y * 8 + cell.x;
        return m_player * (static_cast<int>(m_ours >> square & 1U) - static_cast<int>(m_theirs >> square & 1U));
    }

    std::vector<int> moves() const override {
        std::vector<int> squares;
        for (Squares rest = placesFor(m_ours, m_theirs); rest != 0; rest &= rest - 1)
            squares.push_back(std::countr_zero(rest));
        if (squares.empty() && !isOver()) squares.push_back(othelloPass);
        return squares;
    }

    std::unique_ptr<Position> after(int move) const override {
        const Squares placed = move == othelloPass ? 0 : Squares{1} << move;
        Squares flipped = 0;
        for (const Cell step : directions) {
            const Squares run = runsFrom(placed, step, m_theirs);
            if ((shifted(run, step) & m_ours) != 0) flipped |= run;
        }
        auto next = std::make_unique<Othello>();
        next->m_ours = m_theirs & ~flipped;
        next->m_theirs = m_ours | flipped | placed;
        next->m_player = -m_player;
        return next;
    }

    /// Corners, squares that give a corner away, and freedom to move.
    double estimate() const override {
        Squares risky = 0;
        for (const Cell step : directions) risky |= shifted(corners & ~(m_ours | m_theirs), step);
        const auto merit = [&](Squares pieces, Squares others) {
            return 20 * std::popcount(pieces & corners) - 5 * std::popcount(pieces & risky) +
                   2 * std::popcount(placesFor(pieces, others));
        };
        const int lead = m_player * (merit(m_ours, m_theirs) - merit(m_theirs, m_ours));
        return lead / (std::abs(lead) + 50.0);
    }

private:
    Squares m_ours = Squares{1} << 28U | Squares{1} << 35U; ///< Those of the player to move.
    Squares m_theirs = Squares{1} << 27U | Squares{1} << 36U;
    int m_player = 1;
};

} // namespace

std::unique_ptr<Position> startOthello() {
    return std::make_unique<Othello>();
}

} // namespace fulcrum::ai
