#pragma once

#include "sim/object.hpp"

class b2Body;

namespace fulcrum::sim {

class Trigger;

/// Kinds of body, as bits that triggers and queries select by.
using Mask = std::uint32_t;
namespace mask {
inline constexpr Mask staticShapes = 1U << 0U;
inline constexpr Mask items = 1U << 1U;
inline constexpr Mask players = 1U << 2U; ///< Not AIPlayers.
inline constexpr Mask aiPlayers = 1U << 3U;
inline constexpr Mask all = staticShapes | items | players | aiPlayers;
} // namespace mask

/// Box2D moves a body at most 2 metres in a step.
inline constexpr double fastestSpeed = 2 / tickSeconds;

/// An object with a shape that collides.
class Body : public SimObject {
public:
    Mask kind() const { return m_kind; }
    bool isSolid() const { return m_isSolid; }
    bool sendsCollisions() const { return m_sendsCollisions; }
    bool receivesCollisions() const { return m_receivesCollisions; }
    bool isVisual() const override { return true; }

    Vec2 velocity() const override { return m_velocity; }
    /// A body without mass then glides through walls at that velocity. Throws InputError if it is not finite.
    void setVelocity(Vec2 velocity);
    /// A blow in newton-seconds, at a point of the world. It does nothing to a body without mass.
    virtual void applyImpulse(Vec2 impulse, Vec2 point);
    double mass() const { return m_mass; }
    /// From its position to the farthest part of its shape.
    double reach() const;

protected:
    struct Defaults {
        Mask kind;
        Look look;
        double radius; ///< 0 for a box.
        double mass;   ///< Kilograms; 0 for a body that nothing can push.
        bool isSolid;
    };

    explicit Body(const Defaults& defaults);

    void readPlacement() override;
    void readSettings() override;
    void onJoin() override;
    void onStart() override;
    void onPlaced() override;
    void onLeave() override;
    bool roams() const override { return m_mass > 0 || m_kind != mask::staticShapes; }

    /// Called before each step while it is awake. Returns whether it means to keep moving.
    virtual bool steer() { return false; }

    Vec2 m_velocity;

private:
    friend class Physics;
    friend class TriggerWatch;

    b2Body* m_body = nullptr; ///< Physics owns it.
    Mask m_kind;
    bool m_isAwake = false;
    bool m_needsTriggerCheck = false;
    bool m_isSolid;
    bool m_sendsCollisions = true;
    bool m_receivesCollisions = true;
    double m_mass;
    double m_bounce = 0;
    double m_drag = 0;
    double m_friction = 0;
    bool m_spins = false;
    std::vector<Trigger*> m_triggers; ///< Those that it has entered and not yet left.
};

class StaticShape final : public Body {
public:
    StaticShape() : Body({mask::staticShapes, Look::Block, 0, 0, true}) {}

private:
    Color defaultColor() const override { return palette::slate; }
};

class Item final : public Body {
public:
    Item() : Body({mask::items, Look::Pickup, 0.3, 0, false}) {}

private:
    Color defaultColor() const override { return palette::orange; }
};

} // namespace fulcrum::sim
