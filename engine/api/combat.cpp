// Health, energy, damage, weapons, and the effects that go with them.

#include "api/handles.hpp"
#include "api/runtime.hpp"
#include "api/topics.hpp"
#include "core/spelling.hpp"
#include "mission/art.hpp"
#include "sim/assets.hpp"
#include "sim/player.hpp"
#include "sim/projectile.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::TypeBinder;
using sim::Player;
using sim::SimObject;
using Text = const std::string&;

constexpr int stepsPerShot = 50;

double nonNegative(double amount, std::string_view what) {
    if (mission::checked(amount, what) >= 0) return amount;
    throw InputError(fmt::format("{} is {:g}, which is negative", what, amount));
}

void bindGauges(TypeBinder type) {
    type.method("double get_health() const property", "From 0 to maxHealth.",
                [](const SimObject& self) { return alive(self).vitals().health.level; });
    type.method("double get_maxHealth() const property", "0 for one that has no health, and so cannot die.",
                [](const SimObject& self) { return alive(self).vitals().health.most; });
    type.method("double get_energy() const property", "From 0 to maxEnergy.",
                [](const SimObject& self) { return alive(self).vitals().energy.level; });
    type.method("double get_maxEnergy() const property", "0 for one that has no energy.",
                [](const SimObject& self) { return alive(self).vitals().energy.most; });
    type.method("bool get_isDead() const property", "It then takes no damage, and a Player neither moves nor fires.",
                [](const SimObject& self) { return alive(self).vitals().isDead(); });
    type.method("string get_damageType() const property", "Of the latest damage that it took.",
                [](const SimObject& self) { return alive(self).damageType(); });
    type.method("string get_team() const property", "Weapons spare their own, unless it is empty.",
                [](const SimObject& self) { return alive(self).team(); });
}

void bindDamage(TypeBinder type) {
    type.method("void damage(SimObject@+ source, double amount, const string&in type = \"\")",
                "Adds to its damageLevel, takes from its health, and calls its onDamage and perhaps onDeath, which may "
                "delete it. `source` may be null.",
                [](SimObject& self, SimObject* source, double amount, Text kind) {
                    alive(self).damage(source, amount, kind);
                    script::Host::current().unwindIfFailed();
                });
}

void playAnimation(SimObject& self, Text name) {
    const std::string& sprite = alive(self).appearance().costume.sprite;
    if (sprite.empty()) throw InputError(self.describe() + " has no sprite to animate");
    const mission::SpriteData data(self.world().datablocks().require(sprite).fields);
    if (data.find(name)) return self.world().play({name, self.position(), 0, self.id()});
    std::vector<std::string> names;
    for (const auto& [known, animation] : data.animations) names.push_back(known);
    throw InputError(fmt::format("'{}' has no animation '{}'", sprite, name), suggestOrList(name, names));
}

void bindChanges(TypeBinder type) {
    type.method("void setHealth(double health)", "It is clamped. This revives the dead, and 0 calls onDeath.",
                [](SimObject& self, double level) {
                    alive(self).setHealth(level);
                    script::Host::current().unwindIfFailed();
                });
    type.method("void heal(double amount)", "Up to maxHealth. It does nothing for the dead.",
                [](SimObject& self, double amount) {
                    const double level = alive(self).vitals().health.level + nonNegative(amount, "the healing");
                    if (!self.vitals().isDead()) self.setHealth(level);
                });
    type.method("void setEnergy(double energy)", "It is clamped.",
                [](SimObject& self, double level) { alive(self).setEnergy(level); });
    type.method("bool spendEnergy(double amount)", "Takes it and returns true, or has too little and takes none.",
                [](SimObject& self, double amount) {
                    const double left = alive(self).vitals().energy.level - nonNegative(amount, "the energy");
                    if (left >= 0) self.setEnergy(left);
                    return left >= 0;
                });
    type.method("void applyImpulse(const Vec2&in impulse, const Vec2&in point)",
                "A blow in newton-seconds at a point of the world. A prop that spins is turned too; a Player reels.",
                [](SimObject& self, const Vec2& impulse, const Vec2& point) {
                    auto* body = dynamic_cast<sim::Body*>(&alive(self));
                    if (!body) throw InputError(self.describe() + " has no body to push");
                    body->applyImpulse(impulse, point);
                });
    type.method("Projectile@+ launch(const string&in dataBlock, double angle, double strength = 1)",
                "Shoots from its centre, with no weapon. The shot's damage is multiplied by `strength`.",
                [](SimObject& self, Text datablock, double angle, double strength) {
                    script::chargeItems(stepsPerShot);
                    const auto shot =
                        sim::Projectile::launch(alive(self), datablock, angle, nonNegative(strength, "the strength"));
                    script::Host::current().unwindIfFailed();
                    return shot.get(); // The world holds it until the end of the tick.
                });
    type.method("void playAnimation(const string&in name)", "One of its sprite's, once.", playAnimation);
}

sim::Weapon& weaponOf(const Player& holder, int slot) {
    if (sim::Weapon* weapon = alive(holder).weapon(slot)) return *weapon;
    throw InputError(fmt::format("{} has no weapon in slot {}", holder.describe(), slot));
}

sim::Weapon& weaponToChange(Player& holder, int slot) {
    sim::Weapon& weapon = weaponOf(holder, slot);
    holder.world().wake(holder);
    return weapon;
}

void bindWeapons(TypeBinder type) {
    type.method("void mountWeapon(const string&in dataBlock, int slot = 0)",
                "Slots are 0 to 3, and the Move's button of that number is the trigger. An empty name empties it.",
                [](Player& self, Text datablock, int slot) {
                    script::chargeItems(stepsPerShot);
                    alive(self).mountWeapon(datablock, slot);
                });
    type.method("string weaponName(int slot = 0) const", "Its datablock; empty when there is none.",
                [](const Player& self, int slot) { return alive(self).weapon(slot) ? self.weapon(slot)->name() : ""; });
    type.method("string weaponState(int slot = 0) const", "The name of the state that it is in.",
                [](const Player& self, int slot) { return weaponOf(self, slot).state(); });
    type.method("int ammo(int slot = 0) const", "-1 when there is no limit.",
                [](const Player& self, int slot) { return weaponOf(self, slot).ammo(); });
    type.method("void setAmmo(int count, int slot = 0)", "-1 for no limit.",
                [](Player& self, int count, int slot) { weaponToChange(self, slot).setAmmo(count); });
    type.method("void setTrigger(bool isDown, int slot = 0)", "Holds it or lets it go.",
                [](Player& self, bool isDown, int slot) { weaponToChange(self, slot).setTrigger(isDown); });
    type.method("void pullTrigger(int slot = 0)", "For one tick.", [](Player& self, int slot) {
        weaponToChange(self, slot).setTrigger(true);
        self.weapon(slot)->setTrigger(false);
    });
    type.method("void dash(const Vec2&in velocity, double seconds)",
                "Goes at that velocity for that long, whatever its Moves say.",
                [](Player& self, const Vec2& velocity, double seconds) { alive(self).dash(velocity, seconds); });
    type.method("bool get_isDashing() const property", "Whether it is in a dash, or reeling from a blow.",
                [](const Player& self) { return alive(self).isDashing(); });
    type.method("Vec2 get_moveDirection() const property", "Of its latest Move; zero when that asks it to stand.",
                [](const Player& self) { return alive(self).move().direction; });
}

void radiusDamage(SimObject* source, const Vec2& center, double radius, double damage, Text type, double impulse) {
    script::chargeItems(stepsPerShot);
    if (nonNegative(radius, "the radius") == 0) return;
    sim::blast(Runtime::current().world(), sim::Attacker::of(source), center, radius,
               {nonNegative(damage, "the damage"), type, nonNegative(impulse, "the impulse")});
    script::Host::current().unwindIfFailed();
}

void playEffect(Text name, const Vec2& position, double angle) {
    sim::World& world = Runtime::current().world();
    world.play({world.datablocks().requireOf(sim::effectClasses, name).name, mission::checked(position, "the position"),
                mission::checked(angle, "the angle")});
}

} // namespace

void bindCombat(script::Catalog& catalog) {
    catalog.begin("world");
    bindWithSubclasses(catalog, "SimObject", bindGauges);
    catalog.extend("Projectile")
        .method("SimObject@+ get_shooter() const property", "Null when there was none, or it has been deleted.",
                [](const sim::Projectile& self) { return alive(self).shooter(); });
    catalog.begin("damage");
    bindWithSubclasses(catalog, "SimObject", bindDamage);
    catalog.begin("combat");
    bindWithSubclasses(catalog, "SimObject", bindChanges);
    bindWithSubclasses(catalog, "Player", bindWeapons);
    catalog.begin("combat", "sim");
    catalog.function("void radiusDamage(SimObject@+ source, const Vec2&in center, double radius, double amount, "
                     "const string&in type = \"\", double impulse = 0)",
                     "In full at the centre and none at the rim. It spares the source, its team and all behind a wall.",
                     radiusDamage);
    catalog.function("void playEffect(const string&in dataBlock, const Vec2&in position, double angle = 0)",
                     "An ExplosionData, ParticleData or SoundData, for every client that has the place in scope.",
                     playEffect);
}

} // namespace fulcrum::api
