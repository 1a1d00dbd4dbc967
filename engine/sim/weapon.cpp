#include "sim/weapon.hpp"

#include "sim/player.hpp"
#include "sim/projectile.hpp"
#include "sim/world.hpp"

namespace fulcrum::sim {

void Weapon::setTrigger(bool isDown) {
    m_isHeld = isDown;
    m_isTapped |= isDown;
}

bool Weapon::isLoaded(const Player& holder) const {
    return m_ammo != 0 && holder.vitals().energy.level >= m_data.energyCost;
}

// In Torque's order: ammunition, then the trigger, then the timeout.
WeaponData::Next Weapon::nextState(const Player& holder, bool isTriggerDown) const {
    const WeaponData::State& state = m_data.states[m_state];
    if (m_ticksLeft > 0 && state.waits) return std::nullopt;
    if (const auto next = isLoaded(holder) ? state.onAmmo : state.onNoAmmo) return next;
    if (const auto next = isTriggerDown ? state.onTriggerDown : state.onTriggerUp) return next;
    return m_ticksLeft == 0 ? state.onTimeout : std::nullopt;
}

void Weapon::tick(Player& holder, int slot) {
    const bool isDown = std::exchange(m_isTapped, false) || m_isHeld || holder.move().isDown(slot);
    m_isAtRest = holder.vitals().isDead();
    if (m_isAtRest) { // So that a blow that was wound up before death does not land after revival.
        m_isStarted = false;
        return;
    }
    if (m_ticksLeft > 0) --m_ticksLeft;
    if (!std::exchange(m_isStarted, true)) enter(0, holder, slot);
    // States with no timeout chain within a tick. The bound ends a ring of them.
    for (std::size_t hops = 0; hops < m_data.states.size(); ++hops) {
        if (!holder.isActing() || holder.weapon(slot) != this) return;
        const WeaponData::Next next = nextState(holder, isDown);
        m_isAtRest = !next && m_ticksLeft == 0 && !isDown;
        if (!next) return;
        enter(*next, holder, slot);
        if (m_ticksLeft > 0 || m_data.states[m_state].fires) return;
    }
}

void Weapon::enter(std::size_t index, Player& holder, int slot) {
    const WeaponData::State& state = m_data.states[m_state = index];
    m_ticksLeft = state.seconds > 0 ? ticksFor(state.seconds / holder.attackSpeed()) : 0;
    if (!state.effect.empty()) holder.world().play({state.effect, holder.position(), holder.aim()});
    if (!state.animation.empty()) holder.world().play({state.animation, holder.position(), 0, holder.id()});
    try {
        if (state.fires && isLoaded(holder)) fire(holder);
    } catch (const InputError& error) {
        holder.world().listener().onError(error.diagnostic());
    }
    if (holder.isActing()) holder.notify({.callback = Callback::WeaponState, .number = slot, .state = state.name});
}

void Weapon::fire(Player& holder) {
    if (m_ammo > 0) --m_ammo;
    if (m_data.energyCost > 0) holder.setEnergy(holder.vitals().energy.level - m_data.energyCost);
    if (m_data.projectile.empty()) return swing(holder);
    const double stray = (holder.world().random().uniform() - 0.5) * m_data.spread;
    Projectile::launch(holder, m_data.projectile, holder.aim() + stray, holder.strength());
}

void Weapon::swing(Player& holder) const {
    World& world = holder.world();
    const Attacker attacker = Attacker::of(&holder);
    const Harm harm = m_data.harm.scaled(holder.strength());
    const Vec2 from = holder.position();
    const double aim = holder.aim();
    for (Body* victim : world.physics().overlapping({.radius = holder.reach() + m_data.range}, from, 0, mask::all)) {
        if (!isVulnerable(*victim) || attacker.spares(*victim)) continue;
        const Vec2 offset = victim->position() - from;
        // Any part of it counts, which matters for one that is large and near.
        const double halfWidth =
            offset.length() > victim->reach() ? std::asin(victim->reach() / offset.length()) : pi / 2;
        if (std::abs(wrapAngle(offset.angle() - aim)) > m_data.arc / 2 + halfWidth) continue;
        if (!world.physics().isClear(from, victim->position(), victim)) continue;
        const auto* defender = dynamic_cast<const Player*>(victim);
        const double chance = m_data.hitChance * (1 - (defender ? defender->blockChance() : 0));
        if (world.random().uniform() >= chance || victim->vitals().isInvulnerable) {
            if (holder.isActing()) holder.notify({.callback = Callback::Miss, .other = victim});
            continue;
        }
        const Vec2 point = victim->position() - offset.limited(victim->reach());
        if (!m_data.hitEffect.empty()) world.play({m_data.hitEffect, point, offset.angle()});
        strike(attacker, *victim, harm, point, offset.normalized());
    }
}

} // namespace fulcrum::sim
