#pragma once

#include "core/move.hpp"
#include "sim/body.hpp"
#include "sim/weapon.hpp"
#include <array>

namespace fulcrum::sim {

/// A character that obeys a Move.
class Player : public Body {
public:
    /// A Move's first buttons are the triggers of these.
    static constexpr int slotCount = 4;

    Player() : Player(mask::players) {}

    /// It holds until the next one. Throws InputError for a value that is not finite.
    void setMove(const Move& move);
    const Move& move() const { return m_move; }

    double maxSpeed() const { return m_gait.maxSpeed; }
    double acceleration() const { return m_gait.acceleration; }
    /// With no speed once it is dead.
    Gait gait() const;
    /// Goes at that velocity for a time, whatever its Moves say. Throws InputError.
    void dash(Vec2 velocity, double seconds);
    bool isDashing() const { return m_gait.dashTicks > 0; }
    /// Its Moves would undo a change of velocity at once, so this is a short dash.
    void applyImpulse(Vec2 impulse, Vec2 point) override;

    /// An empty name empties the slot. These throw InputError for a slot that does not exist.
    void mountWeapon(const std::string& datablock, int slot);
    /// Null for an empty slot.
    Weapon* weapon(int slot) const;
    /// The way that it will face in this tick, and so shoots.
    double aim() const { return m_move.facingAfter(angle()); }
    double strength() const { return m_strength; }
    double attackSpeed() const { return m_attackSpeed; }
    double blockChance() const { return m_blockChance; }
    /// How far its client sees, in metres.
    double scopeRadius() const { return m_scopeRadius; }

protected:
    explicit Player(Mask kind) : Body({kind, Look::Character, 0.5, 70, true}) {}

    void readPlacement() override;
    void readSettings() override;
    Color defaultColor() const override { return palette::blue; }
    void onJoin() override;
    void onVitalsChanged() override;
    bool wantsToThink() const override;
    void think() override;

private:
    bool steer() override;

    Move m_move;
    Gait m_gait;
    std::uint8_t m_buttonsHeard = 0;
    std::array<Ref<Weapon>, slotCount> m_weapons;
    double m_strength = 1;
    double m_attackSpeed = 1;
    double m_blockChance = 0;
    double m_scopeRadius = 0;
};

} // namespace fulcrum::sim
