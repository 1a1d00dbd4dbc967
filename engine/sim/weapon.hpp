#pragma once

#include "sim/combat.hpp"

#include <optional>

namespace fulcrum::sim {

class Player;

/// What a WeaponData datablock says.
struct WeaponData {
    static constexpr std::string_view keys =
        "projectile spread range arc hitChance damage damageType impulse hitEffect energyCost ammo windupMS cooldownMS "
        "fireEffect fireAnimation stateName stateTimeoutValue stateWaitForTimeout stateFire stateEffect stateSequence "
        "stateTransitionOnTimeout stateTransitionOnTriggerDown stateTransitionOnTriggerUp stateTransitionOnAmmo "
        "stateTransitionOnNoAmmo";

    using Next = std::optional<std::size_t>;
    struct State {
        std::string name;
        double seconds = 0;
        bool waits = true; ///< No transition is taken until its time is up.
        bool fires = false;
        std::string effect{};
        std::string animation{};
        Next onAmmo{};
        Next onNoAmmo{};
        Next onTriggerDown{};
        Next onTriggerUp{};
        Next onTimeout{};
    };

    /// Throws InputError.
    explicit WeaponData(const Fields& fields);

    std::string projectile; ///< Empty for a melee weapon.
    double spread;          ///< The whole width of the cone, in radians; so is `arc`.
    double range;           ///< From the holder's edge to the victim's.
    double arc;
    double hitChance;
    Harm harm;
    std::string hitEffect;
    double energyCost;
    int ammo; ///< -1 for no limit.
    std::vector<State> states;
};

/// A weapon in a player's hand: a state machine that fires on entering certain states.
class Weapon final : public RefCounted {
public:
    explicit Weapon(const Datablock& datablock)
        : m_name(datablock.name), m_data(datablock.fields), m_ammo(m_data.ammo) {}

    const std::string& name() const { return m_name; }
    const std::string& state() const { return m_data.states[m_state].name; }
    int ammo() const { return m_ammo; }

    // The holder must be woken after these.
    void setAmmo(int count) { m_ammo = count < 0 ? -1 : count; }
    /// One that is let go within the tick still counts as down for that tick.
    void setTrigger(bool isDown);

    void tick(Player& holder, int slot);
    /// Whether nothing would happen until its trigger, its ammunition or its holder's energy changes.
    bool isAtRest() const { return m_isAtRest; }

private:
    bool isLoaded(const Player& holder) const;
    WeaponData::Next nextState(const Player& holder, bool isTriggerDown) const;
    void enter(std::size_t index, Player& holder, int slot);
    void fire(Player& holder);
    void swing(Player& holder) const;

    std::string m_name;
    WeaponData m_data;
    int m_ammo;
    std::size_t m_state = 0;
    Tick m_ticksLeft = 0;
    bool m_isStarted = false;
    bool m_isHeld = false;
    bool m_isTapped = false;
    bool m_isAtRest = false;
};

} // namespace fulcrum::sim
