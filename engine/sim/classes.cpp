#include "sim/classes.hpp"

#include "core/text.hpp"
#include "sim/ai_player.hpp"
#include "sim/trigger.hpp"

#include "sim/projectile.hpp"
#include "sim/tile_layer.hpp"
#include <algorithm>
#include <array>
#include <fmt/core.h>

namespace fulcrum::sim {
namespace {

template <class Object>
Ref<SimObject> make() {
    return {new Object};
}

constexpr std::string_view everyPlacement = "dataBlock class position angle rotation scopeAlways sharedFields";
constexpr std::string_view everySetting =
    "color label hidden sprite animation emitter sound tint team maxHealth healthRegen "
    "maxEnergy energyRegen invulnerable damageScale";
constexpr std::string_view bodyPlacement = "shape scale radius points solid mass bounce drag friction spins velocity";
constexpr std::string_view bodySettings = "sendsCollisions receivesCollisions";

constexpr std::array<ObjectClass, 15> classes{{
    {"SimObject", "SimDataBlock", make<SimObject>, "", ""},
    {"ScriptObject", "", make<SimObject>, "", ""},
    {"SimSet", "", make<SimSet>, "", ""},
    {"SimGroup", "", make<SimGroup>, "", ""},
    {"Scene", "", make<SimGroup>, "", ""}, // What newer Torque calls the MissionGroup.
    {"Path", "PathData", make<Path>, "", "isLooping"},
    {"Marker", "MarkerData", make<Marker>, "", "seqNum"},
    {"Trigger", "TriggerData", make<Trigger>, "shape scale radius points polyhedron mask",
     "tickPeriodMS forwardsToGroup"},
    {"StaticShape", "StaticShapeData", make<StaticShape>, "", "", true},
    {"Item", "ItemData", make<Item>, "", "", true},
    {"Player", "PlayerData", make<Player>, "weapon",
     "maxSpeed acceleration strength attackSpeed blockChance scopeRadius", true},
    {"AIPlayer", "AIPlayerData", make<AIPlayer>, "weapon",
     "maxSpeed acceleration strength attackSpeed blockChance scopeRadius moveTolerance", true},
    {"Projectile", "ProjectileData", make<Projectile>,
     "radius muzzleVelocity lifetimeMS damage damageType damageRadius impulse explosion", ""},
    {"TileLayer", "TileLayerData", make<TileLayer>,
     "row symbols solidSymbols tileColors tileCosts tileSize sprites stamps", ""},
    {"Decal", "DecalData", make<Decal>, "shape scale radius points", ""},
}};

std::string fieldsOf(const ObjectClass& objectClass, FieldRole role) {
    const bool isPlacement = role == FieldRole::Placement;
    return fmt::format("{} {} {}", isPlacement ? everyPlacement : everySetting,
                       isPlacement ? objectClass.placementFields : objectClass.settingFields,
                       !objectClass.isBody ? ""
                       : isPlacement       ? bodyPlacement
                                           : bodySettings);
}

using Roles = std::map<std::string, FieldRole>;

/// By class, then by key in lower case.
std::array<Roles, classes.size()> tabulateRoles() {
    std::array<Roles, classes.size()> roles;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        for (const FieldRole role : {FieldRole::Placement, FieldRole::Setting}) {
            const std::string keys = lowercase(fieldsOf(classes[index], role));
            for (const std::string_view key : words(keys)) roles[index].emplace(key, role);
        }
    }
    return roles;
}

const ObjectClass* findBy(std::string_view ObjectClass::*member, std::string_view name) {
    const auto* found =
        std::ranges::find_if(classes, [&](const ObjectClass& each) { return equalsIgnoringCase(each.*member, name); });
    return found == classes.end() ? nullptr : found;
}

} // namespace

std::string ObjectClass::builtInFields() const {
    return fieldsOf(*this, FieldRole::Placement) + ' ' + fieldsOf(*this, FieldRole::Setting);
}

std::span<const ObjectClass> objectClasses() {
    return classes;
}

const ObjectClass* findClass(std::string_view name) {
    return findBy(&ObjectClass::name, name);
}

const ObjectClass* findClassForDatablock(std::string_view datablockClass) {
    return findBy(&ObjectClass::datablockClass, datablockClass);
}

FieldRole roleOf(std::string_view key, std::string_view className) {
    const ObjectClass* objectClass = findClass(className);
    if (!objectClass) return FieldRole::Custom;
    static const auto rolesByClass = tabulateRoles();
    const Roles& roles = rolesByClass[objectClass - classes.data()];
    const auto found = roles.find(lowercase(mission::withoutIndex(key)));
    return found == roles.end() ? FieldRole::Custom : found->second;
}

} // namespace fulcrum::sim
