#pragma once

#include "core/appearance.hpp"
#include "core/tick.hpp"
#include "sim/behavior.hpp"
#include "sim/datablock.hpp"
#include "sim/vitals.hpp"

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
    virtual void place(Vec2 position, double angle);

    const Appearance& appearance() const { return m_appearance; }
    /// Whether a client has anything to draw.
    virtual bool isVisual() const { return m_fields.find("position") != nullptr; }

    Behavior* behavior() const { return m_behavior.get(); }
    bool handles(Callback callback) const { return m_behavior && m_behavior->handles(callback); }
    void notify(const Event& event);

    double damageLevel() const { return m_damageLevel; }
    /// Of the latest damage.
    const std::string& damageType() const { return m_damageType; }
    /// Takes it from its health, then calls onDamage and perhaps onDeath. `source` may be null. Returns what it came to
    /// after `damageScale`: 0 for one that is dead or invulnerable, which hears nothing.
    double damage(SimObject* source, double amount, const std::string& type = {});
    const Vitals& vitals() const { return m_vitals; }
    /// Both clamp it. Raising the health of the dead revives them; lowering it to 0 calls onDeath.
    void setHealth(double level);
    void setEnergy(double level);
    /// Empty for none.
    const std::string& team() const { return m_team; }

    /// The fields that its `sharedFields` names, which are all of its own that clients see.
    std::map<std::string, std::string> sharedFields() const;
    /// Whether every client has it, however far away.
    bool isScopeAlways() const { return m_isScopeAlways; }

    /// What has happened to it since the last snapshot.
    enum Change : std::uint8_t { Moved = 1, Restyled = 2, NewVitals = 4, NewFields = 8 };
    bool has(Change change) const { return (m_changes & change) != 0; }
    /// Rises whenever it moves or turns.
    std::uint32_t moveCount() const { return m_moveCount; }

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
    virtual bool wantsToThink() const { return handles(Callback::Tick) || m_vitals.isRecovering(); }
    virtual void think();
    /// Whether clients need it only when it is near, unless its `scopeAlways` says otherwise.
    virtual bool roams() const { return false; }
    /// Objects that are built with it, as its members.
    virtual std::vector<mission::Declaration> parts() const { return {}; }
    virtual void onVitalsChanged() {}

    /// Follows the physics.
    void moveTo(Vec2 position, double angle);
    Appearance& restyle();
    void note(Change change);

    Vec2 m_position;
    double m_angle = 0;
    Appearance m_appearance;

private:
    friend class SimGroup;
    friend class SimSet;
    friend class World;
    friend class ObjectBuilder;

    enum class Life : std::uint8_t { Newborn, Acting, Dying, Deleted };

    void noteVitals();

    ObjectId m_id = 0;
    Life m_life = Life::Newborn;
    bool m_isAdded = false; ///< It has had its onAdd, and so is owed an onRemove.
    std::uint8_t m_changes = 0;
    bool m_isScopeAlways = true;
    std::uint32_t m_moveCount = 0;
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
    std::string m_damageType;
    Vitals m_vitals;
    std::string m_team;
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
