#pragma once

#include "core/move.hpp"
#include "sim/body.hpp"

namespace fulcrum::sim {

/// A character that obeys a Move.
class Player : public Body {
public:
    Player() : Player(mask::players) {}

    /// It holds until the next one. Throws InputError for a value that is not finite.
    void setMove(const Move& move);
    const Move& move() const { return m_move; }

    double maxSpeed() const { return m_maxSpeed; }
    double acceleration() const { return m_acceleration; }

protected:
    explicit Player(Mask kind) : Body({kind, Look::Character, 0.5, 70, true}) {}

    void readPlacement() override;
    void readSettings() override;
    Color defaultColor() const override { return palette::blue; }

private:
    bool steer() override;

    Move m_move;
    double m_maxSpeed = 0;
    double m_acceleration = 0;
};

} // namespace fulcrum::sim
