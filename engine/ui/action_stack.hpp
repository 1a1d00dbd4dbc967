#pragma once

#include "core/move.hpp"
#include "ui/action_map.hpp"

namespace fulcrum::ui {

/// The action maps of one client, and the Move that they make. Handlers may push and pop maps.
class ActionStack {
public:
    /// Until some map has an action that steers, WASD, the arrows and the left stick do.
    explicit ActionStack(Preferences& preferences);
    /// Lets go of every handler, although a script may still hold its map.
    ~ActionStack();

    /// Throws InputError for a name that is taken.
    ActionMap& create(const std::string& name);
    ActionMap& require(std::string_view name) const;
    /// Pushing one again brings it to the top.
    void push(ActionMap& map);
    void pop(ActionMap& map);
    bool isPushed(ActionMap& map) const;

    /// Offers a key to the pushed maps that are global, or to the others, newest first. Returns the action that took
    /// it.
    const Action* press(const std::string& key, double value, bool toGlobals);
    /// For a key that is held: its new value goes to the action that took the press, wherever that is now.
    const Action* change(const std::string& key, double value);
    void releaseAll();

    /// The mouse takes the aim back from a stick.
    void notePointer() { m_stickAim.reset(); }
    /// `toPointer` is from the player to the mouse, if there are both.
    Move takeMove(std::optional<Vec2> toPointer);

    /// What a script asks for, which is added to the keys until it asks for something else.
    Move scripted;
    /// Buttons that are down for the next Move alone.
    std::uint8_t tapped = 0;

private:
    struct Held {
        Ref<Action> action;
        double value;
    };

    void update(Action& action);

    Preferences& m_preferences;
    std::vector<Ref<ActionMap>> m_maps; ///< The first is the usual steering.
    std::vector<Ref<ActionMap>> m_pushed;
    std::map<std::string, Held> m_held;
    std::optional<double> m_stickAim;
};

} // namespace fulcrum::ui
