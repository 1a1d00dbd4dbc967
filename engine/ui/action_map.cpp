#include "ui/action_map.hpp"

#include "core/move.hpp"
#include "core/spelling.hpp"
#include "core/text.hpp"
#include "ui/data_file.hpp"
#include "ui/input.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::ui {

void ActionMap::read(const mission::Declaration& declaration, const ActionFinder& findCommand, Diagnostics& warnings) {
    const mission::Fields own = fieldsOf(declaration, "global exclusive aimsAtPointer", warnings);
    isGlobal = own.flag("global", false);
    isExclusive = own.flag("exclusive", false);
    aimsAtPointer = own.flag("aimsAtPointer", false);
    for (const mission::Declaration& child : declaration.children) {
        indexOfClass(child, {"Action"});
        const mission::Fields fields = fieldsOf(child, "keys help steer aim button command", warnings);
        try {
            Action& action = add(child.name, parseKeys(fields.text("keys")));
            action.help = fields.text("help", child.name);
            action.steer = fields.vector("steer", {});
            action.aim = fields.vector("aim", {});
            action.button = fields.integer("button", -1, 0, Move::buttonCount - 1);
            if (const mission::Field* command = fields.find("command")) action.handler = findCommand(*command);
        } catch (const InputError& error) {
            if (error.diagnostic().location.line > 0) throw;
            throw InputError(child.origin.diagnose(error.diagnostic().message, error.diagnostic().hint));
        }
    }
}

Action& ActionMap::add(const std::string& name, std::vector<std::string> usualKeys) {
    const auto isNamesake = [&](const Ref<Action>& each) { return equalsIgnoringCase(each->name, name); };
    if (name.empty() || std::ranges::any_of(m_actions, isNamesake)) {
        throw InputError(fmt::format("each action of '{}' needs a name of its own", m_name));
    }
    Action& action = *m_actions.emplace_back(new Action);
    action.help = action.name = name;
    action.keys = action.usualKeys = std::move(usualKeys);
    if (const std::optional<std::string> chosen = m_preferences.find(preferenceFor(action))) {
        try {
            action.keys = parseKeys(*chosen);
        } catch (const InputError& error) {
            m_preferences.doubt(preferenceFor(action), error);
        }
    }
    return action;
}

void ActionMap::rebind(const std::string& action, const std::vector<std::string>& keys) {
    const Action& chosen = require(action);
    for (const Ref<Action>& each : m_actions) {
        std::erase_if(each->keys, [&](const std::string& key) { return std::ranges::count(keys, key) > 0; });
        if (each.get() == &chosen) each->keys = keys;
        if (each->keys == each->usualKeys) {
            m_preferences.erase(preferenceFor(*each));
        } else {
            m_preferences.set(preferenceFor(*each), join(each->keys, " "));
        }
    }
}

void ActionMap::resetKeys() {
    for (const Ref<Action>& action : m_actions) {
        action->keys = action->usualKeys;
        m_preferences.erase(preferenceFor(*action));
    }
}

Action& ActionMap::require(std::string_view action) const {
    std::vector<std::string> names;
    for (const Ref<Action>& each : m_actions) {
        if (equalsIgnoringCase(each->name, action)) return *each;
        names.push_back(each->name);
    }
    throw InputError(fmt::format("the action map '{}' has no action '{}'", m_name, action),
                     suggestOrList(action, names));
}

Action* ActionMap::actionFor(const std::string& key) const {
    const auto found = std::ranges::find_if(
        m_actions, [&](const Ref<Action>& each) { return std::ranges::count(each->keys, key) > 0; });
    return found == m_actions.end() ? nullptr : found->get();
}

} // namespace fulcrum::ui
