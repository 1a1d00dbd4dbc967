#include "sim/classes.hpp"

#include "core/text.hpp"
#include "sim/ai_player.hpp"
#include "sim/trigger.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::sim {
namespace {

template <class Object>
Ref<SimObject> make() {
    return {new Object};
}

constexpr std::string_view everyPlacement = "dataBlock class position angle rotation";
constexpr std::string_view everySetting = "color label hidden";
constexpr std::string_view bodyPlacement = "shape scale radius points solid mass bounce drag velocity";
constexpr std::string_view bodySettings = "sendsCollisions receivesCollisions";

constexpr std::array<ObjectClass, 12> classes{{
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
    {"Player", "PlayerData", make<Player>, "", "maxSpeed acceleration", true},
    {"AIPlayer", "AIPlayerData", make<AIPlayer>, "", "maxSpeed acceleration moveTolerance", true},
}};

std::vector<std::string> fieldsOf(const ObjectClass& objectClass, FieldRole role) {
    const bool isPlacement = role == FieldRole::Placement;
    std::vector<std::string_view> lists{isPlacement ? everyPlacement : everySetting,
                                        isPlacement ? objectClass.placementFields : objectClass.settingFields};
    if (objectClass.isBody) lists.push_back(isPlacement ? bodyPlacement : bodySettings);
    std::vector<std::string> keys;
    for (const std::string_view list : lists) {
        for (const std::string_view key : words(list)) keys.emplace_back(key);
    }
    return keys;
}

const ObjectClass* findBy(std::string_view ObjectClass::*member, std::string_view name) {
    const auto* found =
        std::ranges::find_if(classes, [&](const ObjectClass& each) { return equalsIgnoringCase(each.*member, name); });
    return found == classes.end() ? nullptr : found;
}

} // namespace

std::vector<std::string> ObjectClass::builtInFields() const {
    std::vector<std::string> keys = fieldsOf(*this, FieldRole::Placement);
    for (std::string& key : fieldsOf(*this, FieldRole::Setting)) keys.push_back(std::move(key));
    return keys;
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
    for (const FieldRole role : {FieldRole::Placement, FieldRole::Setting}) {
        for (const std::string& builtIn : fieldsOf(*objectClass, role)) {
            if (equalsIgnoringCase(builtIn, key)) return role;
        }
    }
    return FieldRole::Custom;
}

} // namespace fulcrum::sim
