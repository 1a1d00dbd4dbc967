#include "sim/player.hpp"

#include "sim/world.hpp"
#include <algorithm>
#include <fmt/core.h>

namespace fulcrum::sim {

void Player::readPlacement() {
    Body::readPlacement();
    const bool facesTorquesWay = fields().find("rotation") && !fields().find("angle");
    if (facesTorquesWay) m_angle = wrapAngle(m_angle + pi / 2); // Its forward is +y, and ours is +x.
}

void Player::readSettings() {
    Body::readSettings();
    m_gait.maxSpeed = fields().number("maxSpeed", 5, 0, fastestSpeed);
    m_gait.acceleration = fields().number("acceleration", 0, 0, 1e6);
    m_strength = fields().number("strength", 1, 0, 1e6);
    m_attackSpeed = fields().number("attackSpeed", 1, 0.01, 100);
    m_blockChance = fields().number("blockChance", 0, 0, 1);
    m_scopeRadius = fields().number("scopeRadius", HUGE_VAL, 1, 1e6);
}

void Player::onJoin() {
    mountWeapon(fields().text("weapon"), 0);
    Body::onJoin();
}

void Player::onVitalsChanged() {
    if (m_move.direction != Vec2{}) world().physics().wake(*this);
}

Gait Player::gait() const {
    return vitals().isDead() ? Gait{0, 0, m_gait.dash, m_gait.dashTicks} : m_gait;
}

void Player::dash(Vec2 velocity, double seconds) {
    constexpr double longest = 60;
    if (checked(seconds, "the time") <= 0 || seconds > longest) {
        throw InputError(fmt::format("a dash lasts more than 0 and at most {:g} seconds, not {:g}", longest, seconds));
    }
    m_gait.dash = checked(velocity, "the velocity").limited(fastestSpeed);
    m_gait.dashTicks = static_cast<std::int32_t>(ticksFor(seconds));
    world().physics().wake(*this);
}

void Player::applyImpulse(Vec2 impulse, Vec2 /*point*/) {
    constexpr double reelSeconds = 4 * tickSeconds;
    constexpr double leastSpeed = 0.5; // Or a tap would stop a giant in its tracks.
    if (checked(impulse, "the impulse").length() < leastSpeed * mass() || mass() == 0) return;
    dash((impulse / mass()).limited(fastestSpeed), reelSeconds);
}

void Player::mountWeapon(const std::string& datablock, int slot) {
    weapon(slot);
    m_weapons[slot] = datablock.empty() ? nullptr : new Weapon(world().datablocks().requireOf("WeaponData", datablock));
    if (isActing()) world().wake(*this);
}

Weapon* Player::weapon(int slot) const {
    if (slot >= 0 && slot < slotCount) return m_weapons[slot].get();
    throw InputError(fmt::format("there is no weapon slot {}; they run from 0 to {}", slot, slotCount - 1));
}

bool Player::wantsToThink() const {
    const auto isBusy = [](const Ref<Weapon>& weapon) { return weapon && !weapon->isAtRest(); };
    return Body::wantsToThink() || std::ranges::any_of(m_weapons, isBusy);
}

void Player::think() {
    Body::think(); // Any callback may delete it.
    const std::uint8_t changed = std::exchange(m_buttonsHeard, m_move.buttons) ^ m_move.buttons;
    for (int button = 0; changed != 0 && button < Move::buttonCount && isActing(); ++button) {
        if ((changed >> button & 1) == 0) continue;
        notify({.callback = Callback::Button, .amount = m_move.isDown(button) ? 1.0 : 0.0, .number = button});
    }
    for (int slot = 0; slot < slotCount && isActing(); ++slot) {
        if (const Ref<Weapon> held = m_weapons[slot]) held->tick(*this, slot);
    }
}

void Player::setMove(const Move& move) {
    if (move == m_move) return;
    checked(move.direction, "the direction");
    if (move.facing) checked(*move.facing, "the facing");
    if (move.buttons != m_move.buttons) world().wake(*this);
    m_move = move;
    world().physics().wake(*this);
}

bool Player::steer() {
    const bool isDriving = isDashing() || (m_move.direction != Vec2{} && !vitals().isDead());
    Gait able = gait();
    m_velocity = able.advance(m_move, m_velocity);
    m_gait.dashTicks = able.dashTicks;
    const double facing = vitals().isDead() ? m_angle : aim();
    if (facing != m_angle) moveTo(m_position, facing);
    return isDriving;
}

} // namespace fulcrum::sim
