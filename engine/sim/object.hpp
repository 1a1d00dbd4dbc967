#pragma once

#include "core/appearance.hpp"
#include "core/tick.hpp"
#include "sim/behavior.hpp"
#include "sim/datablock.hpp"

namespace fulcrum::sim {

class SimGroup;
class SimSet;
class World;

/// Anything in a world. A Ref to it may outlive its deletion: its id, name and class then stay readable, and
/// nothing else may be used.
class SimObject : public RefCounted {
public:
    ObjectId id() const { return m_id; }
    const std::string& name() const { return m_name; }
    const std::string& className() const { return m_className; }
    /// For messages: "Player 'Hero'", or "Player 12".
    std::string describe() const;

    bool isDeleted() const { return m_life == Life::Deleted; }
    /// Throws InputError if it is deleted.
    void requireAlive() const;
    /// False until the tick after the one that created it.
    bool isActing() const { return m_life == Life::Acting; }

    World& world() const { return *m_world; }
    SimGroup* group() const { return m_group; }
    Datablock* datablock() const { return m_datablock.get(); }
    const Fields& fields() const { return m_fields; }
    /// A built-in field takes effect at once. Throws InputError for a bad value or a field that is fixed.
    void setField(const std::string& key, std::string value);

    Vec2 position() const { return m_position; }
    double angle() const { return m_angle; }
    virtual Vec2 velocity() const { return {}; }
    /// Jumps there. Throws InputError for a value that is not finite, or a body on a crowded spot.
    void place(Vec2 position, double angle);

    const Appearance& appearance() const { return m_appearance; }
    /// Whether a client has anything to draw.
    virtual bool isVisual() const { return m_fields.find("position") != nullptr; }

    Behavior* behavior() const { return m_behavior.get(); }
    bool handles(Callback callback) const { return m_behavior && m_behavior->handles(callback); }
    void notify(const Event& event);

    double damageLevel() const { return m_damageLevel; }
    /// Adds to the damage level, then calls onDamage. `source` may be null.
    void damage(SimObject* source, double amount);

    /// What has happened to it since the last snapshot.
    bool hasMoved() const { return m_hasMoved; }
    bool isRestyled() const { return m_isRestyled; }

protected:
    /// Reads the fields that are fixed at creation. Throws InputError.
    virtual void readPlacement();
    /// Reads the fields that can change. Throws InputError.
    virtual void readSettings();
    virtual Color defaultColor() const { return palette::gray; }

    /// Joining the world, starting to act, jumping and leaving. Only onJoin may throw.
    virtual void onJoin() {}
    virtual void onStart() {}
    virtual void onPlaced() {}
    virtual void onLeave() {}

    /// Whether think should be called again next tick.
    virtual bool wantsToThink() const { return handles(Callback::Tick); }
    virtual void think() { notify({Callback::Tick}); }

    /// Follows the physics.
    void moveTo(Vec2 position, double angle);
    Appearance& restyle();

    Vec2 m_position;
    double m_angle = 0;
    Appearance m_appearance;

private:
    friend class SimGroup;
    friend class SimSet;
    friend class World;
    friend class ObjectBuilder;

    enum class Life : std::uint8_t { Newborn, Acting, Dying, Deleted };

    ObjectId m_id = 0;
    Life m_life = Life::Newborn;
    bool m_isAdded = false; ///< It has had its onAdd, and so is owed an onRemove.
    bool m_hasMoved = false;
    bool m_isRestyled = false;
    bool m_isThinking = false;
    World* m_world = nullptr;
    std::unique_ptr<Behavior> m_behavior;
    SimGroup* m_group = nullptr;
    std::vector<SimSet*> m_sets; ///< Every set that holds it, its group included.
    std::string m_name;
    std::string m_className;
    Ref<Datablock> m_datablock;
    Fields m_fields;
    double m_damageLevel = 0;
};

/// A named place.
class Marker final : public SimObject {
public:
    bool isVisual() const override { return true; }
    /// Its place on a path.
    double sequence() const { return m_sequence; }

private:
    void readSettings() override;
    Color defaultColor() const override { return palette::purple; }
    void onPlaced() override;

    double m_sequence = 0;
};

inline constexpr auto byId = [](const auto& a, const auto& b) { return a->id() < b->id(); };

} // namespace fulcrum::sim
