#include "sim/combat.hpp"

#include "sim/world.hpp"

#include <algorithm>

namespace fulcrum::sim {

Harm Harm::read(const Fields& fields) {
    return {fields.number("damage", 0, 0, 1e9), fields.text("damageType"),
            fields.number("impulse", 0, 0, farthestCoordinate / 2)};
}

bool Attacker::spares(const SimObject& other) const {
    return &other == object.get() || (!team.empty() && team == other.team());
}

bool isVulnerable(const Body& body) {
    if (body.isDeleted() || body.vitals().isDead()) return false;
    return body.vitals().health.most > 0 || body.handles(Callback::Damage) || body.mass() > 0;
}

void strike(const Attacker& attacker, Body& victim, const Harm& harm, Vec2 point, Vec2 direction) {
    if (!isVulnerable(victim) || victim.vitals().isInvulnerable) return;
    if (harm.impulse > 0) victim.applyImpulse(direction * harm.impulse, point);
    const double dealt = victim.damage(attacker.source(), harm.damage, harm.type);
    if (SimObject* source = attacker.source())
        source->notify({.callback = Callback::Hit, .other = &victim, .amount = dealt});
}

void blast(World& world, const Attacker& attacker, Vec2 center, double radius, const Harm& harm) {
    // The world keeps a deleted body until the end of the tick, so these pointers outlast any callback.
    for (Body* body : world.physics().overlapping({.radius = radius}, center, 0, mask::all)) {
        if (!isVulnerable(*body) || attacker.spares(*body)) continue;
        if (!world.physics().isClear(center, body->position(), body)) continue;
        const double gap = std::max(0.0, distance(center, body->position()) - body->reach());
        const double share = 1 - gap / radius;
        if (share <= 0) continue;
        const Harm felt{harm.damage * share, harm.type, harm.impulse * share};
        strike(attacker, *body, felt, body->position(), (body->position() - center).normalized());
    }
}

} // namespace fulcrum::sim
