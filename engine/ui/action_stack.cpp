#include "ui/action_stack.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ui {
namespace {

bool steers(const Ref<ActionMap>& map) {
    return std::ranges::any_of(map->actions(), [](const Ref<Action>& action) { return action->steer != Vec2{}; });
}

} // namespace

ActionStack::ActionStack(Preferences& preferences) : m_preferences(preferences) {
    ActionMap& usual = create("Steering");
    const auto add = [&](const std::string& way, const char* letter, Vec2 direction) {
        usual.add(way, {letter, way, "stick" + way, "dpad" + way}).steer = direction;
    };
    add("up", "w", {0, 1});
    add("left", "a", {-1, 0});
    add("down", "s", {0, -1});
    add("right", "d", {1, 0});
}

ActionStack::~ActionStack() {
    for (const Ref<ActionMap>& map : m_maps) {
        for (const Ref<Action>& action : map->actions()) action->handler = {};
    }
}

ActionMap& ActionStack::create(const std::string& name) {
    const auto isNamesake = [&](const Ref<ActionMap>& map) { return equalsIgnoringCase(map->name(), name); };
    if (name.empty() || std::ranges::any_of(m_maps, isNamesake)) {
        throw InputError(name.empty() ? "an action map needs a name"
                                      : fmt::format("there is an action map '{}' already", name));
    }
    return *m_maps.emplace_back(new ActionMap(name, m_preferences));
}

ActionMap& ActionStack::require(std::string_view name) const {
    std::vector<std::string> names;
    for (const Ref<ActionMap>& map : m_maps) {
        if (equalsIgnoringCase(map->name(), name)) return *map;
        names.push_back(map->name());
    }
    throw InputError(fmt::format("there is no action map '{}'", name), suggestOrList(name, names));
}

void ActionStack::push(ActionMap& map) {
    pop(map);
    m_pushed.emplace_back(&map);
}

void ActionStack::pop(ActionMap& map) {
    std::erase(m_pushed, Ref(&map));
}

bool ActionStack::isPushed(ActionMap& map) const {
    return std::ranges::count(m_pushed, Ref(&map)) > 0;
}

const Action* ActionStack::press(const std::string& key, double value, bool toGlobals) {
    Action* action = nullptr;
    bool isShutOut = toGlobals;
    for (auto map = m_pushed.rbegin(); map != m_pushed.rend() && !action; ++map) {
        if ((*map)->isGlobal != toGlobals) continue;
        action = (*map)->actionFor(key);
        isShutOut |= (*map)->isExclusive;
        if ((*map)->isExclusive) break;
    }
    if (!action && !isShutOut && std::none_of(m_maps.begin() + 1, m_maps.end(), steers))
        action = m_maps.front()->actionFor(key);
    if (!action) return nullptr;
    m_held[key] = {action, value};
    update(*action);
    return action;
}

const Action* ActionStack::change(const std::string& key, double value) {
    const auto held = m_held.find(key);
    if (held == m_held.end()) return nullptr;
    Action& action = *held->second.action;
    held->second.value = value;
    if (value == 0) m_held.erase(held);
    update(action);
    return &action;
}

void ActionStack::releaseAll() {
    for (const auto& [key, held] : std::exchange(m_held, {})) update(*held.action);
}

void ActionStack::update(Action& action) {
    double value = 0;
    for (const auto& [key, held] : m_held) {
        if (held.action.get() == &action) value = std::max(value, held.value);
    }
    action.peak = std::max(action.peak, value);
    if (std::exchange(action.value, value) != value && action.handler) action.handler(value);
}

Move ActionStack::takeMove(std::optional<Vec2> toPointer) {
    Move move = scripted;
    move.buttons |= std::exchange(tapped, 0);
    Vec2 aim;
    for (const Ref<ActionMap>& map : m_maps) {
        for (const Ref<Action>& action : map->actions()) {
            const double value = action->value > 0 ? action->value : action->peak;
            action->peak = 0;
            move.direction = move.direction + action->steer * value;
            aim = aim + action->aim * value;
            if (action->button >= 0 && value > 0) move.buttons |= 1U << static_cast<unsigned>(action->button);
        }
    }
    move.direction = move.direction.limited(1);
    if (aim != Vec2{}) m_stickAim = aim.angle();
    if (!move.facing) move.facing = m_stickAim;
    const bool followsPointer =
        std::ranges::any_of(m_pushed, [](const Ref<ActionMap>& map) { return map->aimsAtPointer; });
    if (!move.facing && followsPointer && toPointer) move.facing = toPointer->angle();
    return move;
}

} // namespace fulcrum::ui
