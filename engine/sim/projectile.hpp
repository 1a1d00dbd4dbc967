#pragma once

#include "sim/combat.hpp"

namespace fulcrum::sim {

struct RayHit;

/// A shot. It casts a ray along each tick's flight, so it misses nothing however fast it goes.
class Projectile final : public SimObject {
public:
    /// Creates one at the shooter's centre, with its damage times `strength`. Throws InputError.
    static Ref<Projectile> launch(SimObject& shooter, std::string_view datablock, double angle, double strength);

    /// Null when there was none, or it has been deleted.
    SimObject* shooter() const { return m_attacker.source(); }
    bool isVisual() const override { return true; }
    Vec2 velocity() const override { return Vec2::fromAngle(angle()) * m_speed; }

private:
    void readPlacement() override;
    Color defaultColor() const override { return palette::yellow; }
    bool roams() const override { return true; }
    void onLeave() override { m_attacker = {}; }
    bool wantsToThink() const override { return true; }
    void think() override;
    void land(const RayHit& hit);

    Attacker m_attacker;
    Harm m_harm;
    double m_speed = 0;
    double m_damageRadius = 0;
    Tick m_ticksLeft = 0;
};

} // namespace fulcrum::sim
