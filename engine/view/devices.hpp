#pragma once

#include "ui/input.hpp"

#include <SFML/Window/Event.hpp>

#include <map>

namespace fulcrum::view {

/// Turns the events of keyboards, mice and gamepads into a game's input.
class Devices {
public:
    /// A stick that is pushed less than this far is at rest.
    static constexpr double deadZone = 0.2;

    /// `guiScale` is real pixels for each of the GUI's.
    std::vector<ui::Input> translate(const sf::Event& event, double guiScale);

private:
    /// Adds it only if the value is new.
    void set(const std::string& key, double value);
    void moveAxis(const sf::Event::JoystickMoveEvent& move);

    std::map<std::string, double> m_held;
    std::vector<ui::Input> m_inputs;
};

} // namespace fulcrum::view
