// Each player has two tokens at the start of one track. Chance rolls 1, 2 or 3, with odds of 1/4, 1/2 and 1/4, and the
// player moves one token that far, or home if that is nearer. Landing on opposing tokens sends them back to the start.
// The first to bring both home wins. A move is the roll, or the token: 0 or 1.

#include "ai/position.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::ai {
namespace {

class DiceRace final : public Position {
public:
    std::unique_ptr<Position> copy() const override { return std::make_unique<DiceRace>(*this); }
    int player() const override { return m_roll == 0 ? chance : m_mover; }
    int roll() const override { return m_roll; }
    double chanceOf(int move) const override { return move == 2 ? 0.5 : 0.25; }
    bool isOver() const override { return outcome() != 0; }
    double outcome() const override { return progress(1) == 2 * home ? 1 : progress(-1) == 2 * home ? -1 : 0; }
    double estimate() const override { return (progress(1) - progress(-1)) / (2.0 * home); }

    /// A row for each token, the first player's on top.
    Cell size() const override { return {home + 1, 4}; }
    int at(Cell cell) const override { return m_places[cell.y] != cell.x ? 0 : cell.y < 2 ? 1 : -1; }

    std::vector<int> moves() const override {
        if (isOver()) return {};
        if (m_roll == 0) return {1, 2, 3};
        std::vector<int> tokens{0, 1};
        std::erase_if(tokens, [&](int token) { return m_places[firstToken(m_mover) + token] == home; });
        return tokens;
    }

    std::unique_ptr<Position> after(int move) const override {
        auto next = std::make_unique<DiceRace>(*this);
        next->m_roll = m_roll == 0 ? move : 0;
        if (m_roll == 0) return next;
        int& place = next->m_places[firstToken(m_mover) + move];
        place = std::min(place + m_roll, int{home});
        for (const int rival : {firstToken(-m_mover), firstToken(-m_mover) + 1}) {
            if (m_places[rival] == place && place != home) next->m_places[rival] = 0;
        }
        next->m_mover = -m_mover;
        return next;
    }

    std::uint64_t key() const override {
        std::uint64_t digits = 2 * m_roll + (m_mover > 0 ? 0 : 1);
        for (const int place : m_places) digits = digits * (home + 1) + place;
        return digits;
    }

private:
    static constexpr int home = 10;

    static int firstToken(int player) { return player > 0 ? 0 : 2; }
    int progress(int player) const { return m_places[firstToken(player)] + m_places[firstToken(player) + 1]; }

    std::array<int, 4> m_places{};
    int m_mover = 1;
    int m_roll = 0;
};

} // namespace

std::unique_ptr<Position> startDiceRace() {
    return std::make_unique<DiceRace>();
}

} // namespace fulcrum::ai
