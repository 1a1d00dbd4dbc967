#pragma once

#include "core/ref.hpp"
#include "mission/fields.hpp"
#include "ui/preferences.hpp"

namespace fulcrum::ui {

/// Something that a player can do, and the keys that do it.
struct Action : RefCounted {
    std::string name;
    std::string help;
    std::vector<std::string> keys;
    std::vector<std::string> usualKeys;
    Vec2 steer;      ///< What it adds to the Move's direction.
    Vec2 aim;        ///< The same, for the way to face.
    int button = -1; ///< Of the Move.
    /// Hears each new value.
    std::function<void(double)> handler;

    double value = 0; ///< The greatest of its keys'.
    double peak = 0;  ///< Since the last Move, so that no tap is lost.
};

/// Looks up the script function that a `command` field names. Throws InputError.
using ActionFinder = std::function<std::function<void(double)>(const mission::Field&)>;

/// Actions that are switched on and off together. Functions throw InputError.
class ActionMap : public RefCounted {
public:
    /// The preferences must outlive any use of it.
    ActionMap(std::string name, Preferences& preferences) : m_name(std::move(name)), m_preferences(preferences) {}

    /// From `new ActionMap(Name) { new Action(name) { ... }; };`
    void read(const mission::Declaration& declaration, const ActionFinder& findCommand, Diagnostics& warnings);
    /// With the keys that the person chose for it, if any, in place of `usualKeys`.
    Action& add(const std::string& name, std::vector<std::string> usualKeys);
    /// Takes the keys from any other action of this map, and saves that.
    void rebind(const std::string& action, const std::vector<std::string>& keys);
    void resetKeys();

    const std::string& name() const { return m_name; }
    const std::vector<Ref<Action>>& actions() const { return m_actions; }
    Action& require(std::string_view action) const;
    /// Null when the key does nothing here.
    Action* actionFor(const std::string& key) const;

    bool isGlobal = false;      ///< It hears of keys before the GUI.
    bool isExclusive = false;   ///< The maps under it hear nothing.
    bool aimsAtPointer = false; ///< The player faces the mouse.

private:
    std::string preferenceFor(const Action& action) const { return "keys." + m_name + '.' + action.name; }

    std::string m_name;
    Preferences& m_preferences;
    std::vector<Ref<Action>> m_actions;
};

} // namespace fulcrum::ui
