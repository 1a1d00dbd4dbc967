#pragma once

#include "core/vec2.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace fulcrum::ai {

/// A moment in a game for two. The first player, +1, wants a high outcome, and the second, -1, a low one.
class Position {
public:
    static constexpr int chance = 0;

    virtual ~Position() = default;

    virtual std::unique_ptr<Position> copy() const = 0;

    /// Who is to move: +1, -1 or chance.
    virtual int player() const = 0;
    /// Empty when the game is over.
    virtual std::vector<int> moves() const = 0;
    virtual bool isOver() const = 0;
    /// `move` must be one of moves().
    virtual std::unique_ptr<Position> after(int move) const = 0;
    /// The probability of one of chance's moves.
    virtual double chanceOf(int /*move*/) const { return 1; }
    /// Of a game that is over: +1, 0 or -1 on a board, and any number in a tree.
    virtual double outcome() const = 0;
    /// The engine's own guess at the outcome, strictly between -1 and 1.
    virtual double estimate() const { return 0; }

    /// Equal for equal positions of one game.
    virtual std::uint64_t key() const = 0;
    virtual Cell size() const { return {}; }
    /// Whose piece is there, or 0. Row 0 is at the top. The cell must be on the board.
    virtual int at(Cell /*cell*/) const { return 0; }
    /// The dice that the player must move by, or 0.
    virtual int roll() const { return 0; }
};

/// A move is a square, y * 3 + x.
std::unique_ptr<Position> startTicTacToe();
/// A move is a column, 0 to 6.
std::unique_ptr<Position> startConnectFour();
/// A move is a square, y * 8 + x, or othelloPass when there is no other.
std::unique_ptr<Position> startOthello();
inline constexpr int othelloPass = 64;
/// Each player races two tokens along a track; see dice_race.cpp.
std::unique_ptr<Position> startDiceRace();

} // namespace fulcrum::ai
