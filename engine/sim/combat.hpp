#pragma once

#include "sim/body.hpp"

// How blows land. Callbacks run inside these, and may delete anything.
namespace fulcrum::sim {

struct Harm {
    double damage = 0;
    std::string type{};
    double impulse = 0; ///< Newton-seconds.

    /// From `damage`, `damageType` and `impulse`. Throws InputError.
    static Harm read(const Fields& fields);
    Harm scaled(double factor) const { return {damage * factor, type, impulse}; }
};

/// Who deals a blow. It outlasts the object, as an arrow outlasts its archer.
struct Attacker {
    Ref<SimObject> object{};
    std::string team{};

    static Attacker of(SimObject* object) { return {object, object ? object->team() : ""}; }
    /// Itself and its team are spared.
    bool spares(const SimObject& other) const;
    /// Null once it is deleted.
    SimObject* source() const { return object && !object->isDeleted() ? object.get() : nullptr; }
};

/// Whether a blow can do anything to it: it has health left, or else an onDamage or a mass.
bool isVulnerable(const Body& body);
/// Pushes and damages the victim, then calls the attacker's onHit.
void strike(const Attacker& attacker, Body& victim, const Harm& harm, Vec2 point, Vec2 direction);
/// Strikes all that overlap the circle and that no wall shelters: in full at the centre, and not at all at the rim.
void blast(World& world, const Attacker& attacker, Vec2 center, double radius, const Harm& harm);

} // namespace fulcrum::sim
