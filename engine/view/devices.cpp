#include "view/devices.hpp"

#include "view/keys.hpp"

#include <SFML/Window/Clipboard.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace fulcrum::view {
namespace {

using InputKind = ui::Input::Kind;

std::string nameWithModifiers(sf::Keyboard::Key key) {
    using sf::Keyboard;
    if (key == Keyboard::LShift || key == Keyboard::RShift) return "shift";
    if (key == Keyboard::LControl || key == Keyboard::RControl) return "ctrl";
    return key == Keyboard::LAlt || key == Keyboard::RAlt ? "alt" : keyName(key);
}

std::string utf8Of(const sf::String& text) {
    const auto bytes = text.toUtf8();
    return {bytes.begin(), bytes.end()};
}

} // namespace

std::vector<ui::Input> Devices::translate(const sf::Event& event, double guiScale) {
    using sf::Event;
    const auto pointAt = [&](int x, int y) {
        m_inputs.push_back({InputKind::Pointer, {}, 0, Vec2{1.0 * x, 1.0 * y} / guiScale});
    };
    switch (event.type) {
    case Event::KeyPressed:
        if (event.key.control && event.key.code == sf::Keyboard::V)
            m_inputs.push_back({InputKind::Text, utf8Of(sf::Clipboard::getString())});
        if (const std::string key = nameWithModifiers(event.key.code); m_held.contains(key))
            m_inputs.push_back({InputKind::Repeat, key});
        [[fallthrough]];
    case Event::KeyReleased: set(nameWithModifiers(event.key.code), event.type == Event::KeyPressed ? 1 : 0); break;
    case Event::TextEntered: m_inputs.push_back({InputKind::Text, utf8Of(event.text.unicode)}); break;
    case Event::MouseMoved: pointAt(event.mouseMove.x, event.mouseMove.y); break;
    case Event::MouseButtonPressed:
    case Event::MouseButtonReleased:
        pointAt(event.mouseButton.x, event.mouseButton.y);
        if (event.mouseButton.button > sf::Mouse::Middle) break;
        set("mouse" + std::to_string(event.mouseButton.button + 1), event.type == Event::MouseButtonPressed ? 1 : 0);
        break;
    case Event::MouseWheelScrolled:
        if (event.mouseWheelScroll.wheel != sf::Mouse::VerticalWheel) break;
        for (const double value : {1, 0}) set(event.mouseWheelScroll.delta > 0 ? "wheelup" : "wheeldown", value);
        break;
    case Event::JoystickButtonPressed:
    case Event::JoystickButtonReleased:
        set("pad" + std::to_string(event.joystickButton.button + 1),
            event.type == Event::JoystickButtonPressed ? 1 : 0);
        break;
    case Event::JoystickMoved: moveAxis(event.joystickMove); break;
    case Event::JoystickDisconnected:
    case Event::LostFocus:
        m_held.clear();
        m_inputs.push_back({InputKind::Blur});
        break;
    default: break;
    }
    return std::exchange(m_inputs, {});
}

void Devices::set(const std::string& key, double value) {
    const auto held = m_held.find(key);
    if (key.empty() || value == (held == m_held.end() ? 0 : held->second)) return;
    if (value == 0) {
        m_held.erase(held);
    } else {
        m_held[key] = value;
    }
    m_inputs.push_back({InputKind::Key, key, value});
}

// As Linux numbers the axes of an Xbox or PlayStation pad. A trigger rests at -100, so its first half does nothing.
void Devices::moveAxis(const sf::Event::JoystickMoveEvent& move) {
    using Halves = std::pair<const char*, const char*>;
    constexpr std::array<Halves, sf::Joystick::AxisCount> names{{{"stickleft", "stickright"},
                                                                 {"stickup", "stickdown"},
                                                                 {"", "triggerleft"},
                                                                 {"", "triggerright"},
                                                                 {"aimleft", "aimright"},
                                                                 {"aimup", "aimdown"},
                                                                 {"dpadleft", "dpadright"},
                                                                 {"dpadup", "dpaddown"}}};
    const auto past = [](double position) {
        return std::clamp((position / 100 - deadZone) / (1 - deadZone), 0.0, 1.0);
    };
    set(names.at(move.axis).first, past(-move.position));
    set(names.at(move.axis).second, past(move.position));
}

} // namespace fulcrum::view
