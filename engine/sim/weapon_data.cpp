#include "core/spelling.hpp"
#include "core/text.hpp"
#include "sim/weapon.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::sim {
namespace {

using State = WeaponData::State;

constexpr double longestState = 3600; // Seconds.

/// For a weapon that lists no states. Holding the trigger fires again and again.
std::vector<State> usualStates(const Fields& fields) {
    enum : std::uint8_t { Ready, Windup, Fire, Empty };
    const auto seconds = [&](const char* key, double otherwise) {
        return fields.number(key, otherwise, 0, longestState * 1000) / 1000;
    };
    const double windup = seconds("windupMS", 0);
    return {
        {.name = "Ready", .onNoAmmo = Empty, .onTriggerDown = windup > 0 ? Windup : Fire},
        {.name = "Windup", .seconds = windup, .animation = "windup", .onTimeout = Fire},
        {.name = "Fire",
         .seconds = std::max(seconds("cooldownMS", 500), tickSeconds),
         .fires = true,
         .effect = fields.text("fireEffect"),
         .animation = fields.text("fireAnimation", "attack"),
         .onTimeout = Ready},
        {.name = "Empty", .onAmmo = Ready},
    };
}

State readState(const Fields& fields, const std::vector<std::string>& names, std::size_t index) {
    const auto key = [&](std::string_view stem) { return fmt::format("state{}[{}]", stem, index); };
    const auto transition = [&](std::string_view event) -> WeaponData::Next {
        const mission::Field* field = fields.find(key(fmt::format("TransitionOn{}", event)));
        if (!field) return std::nullopt;
        const auto isNamed = [&](const std::string& name) { return equalsIgnoringCase(name, field->value); };
        const auto found = std::ranges::find_if(names, isNamed);
        if (found == names.end()) refuse(*field, "the name of a state", suggestOrList(field->value, names));
        return found - names.begin();
    };
    return {names[index],
            fields.number(key("TimeoutValue"), 0, 0, longestState),
            fields.flag(key("WaitForTimeout"), true),
            fields.flag(key("Fire"), false),
            fields.text(key("Effect")),
            fields.text(key("Sequence")),
            transition("Ammo"),
            transition("NoAmmo"),
            transition("TriggerDown"),
            transition("TriggerUp"),
            transition("Timeout")};
}

std::vector<State> readStates(const Fields& fields) {
    std::vector<std::string> names;
    while (const mission::Field* name = fields.find(fmt::format("stateName[{}]", names.size()))) {
        names.push_back(name->value);
    }
    for (const std::string& key : fields.keys()) {
        const mission::Field& field = *fields.find(key);
        if (!lowercase(key).starts_with("state") || !mission::isAmong(field, WeaponData::keys)) continue;
        const std::size_t open = key.find('[');
        const auto index = open == std::string::npos ? -1 : parseInteger(key.substr(open + 1, key.size() - open - 2));
        if (index >= 0 && index < std::ssize(names)) continue;
        throw InputError(field.origin.diagnose(fmt::format("'{}' belongs to no state", key),
                                               "name the states stateName[0], stateName[1] and so on, with no gap"));
    }
    if (names.empty()) return usualStates(fields);
    std::vector<State> states;
    for (std::size_t index = 0; index < names.size(); ++index) states.push_back(readState(fields, names, index));
    return states;
}

} // namespace

WeaponData::WeaponData(const Fields& fields)
    : projectile(fields.text("projectile")), spread(fields.number("spread", 0, 0, 6.3)),
      range(fields.number("range", 1, 0, 1e4)), arc(fields.number("arc", pi / 2, 0, 6.3)),
      hitChance(fields.number("hitChance", 1, 0, 1)), harm(Harm::read(fields)), hitEffect(fields.text("hitEffect")),
      energyCost(fields.number("energyCost", 0, 0, 1e9)), ammo(fields.integer("ammo", -1, -1, 1'000'000'000)),
      states(readStates(fields)) {}

} // namespace fulcrum::sim
