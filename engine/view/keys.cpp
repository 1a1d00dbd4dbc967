#include "view/keys.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::view {
namespace {

using Keyboard = sf::Keyboard;

struct Heading {
    const char* letter;
    const char* arrow;
    Vec2 direction;
};

constexpr std::array<Heading, 4> headings{{
    {"w", "up", {0, 1}},
    {"a", "left", {-1, 0}},
    {"s", "down", {0, -1}},
    {"d", "right", {1, 0}},
}};

} // namespace

std::string keyName(Keyboard::Key key) {
    if (key >= Keyboard::A && key <= Keyboard::Z) return {static_cast<char>('a' + (key - Keyboard::A))};
    if (key >= Keyboard::Num0 && key <= Keyboard::Num9) return std::to_string(key - Keyboard::Num0);
    if (key >= Keyboard::Numpad0 && key <= Keyboard::Numpad9) return std::to_string(key - Keyboard::Numpad0);
    if (key >= Keyboard::F1 && key <= Keyboard::F15) return "f" + std::to_string(key - Keyboard::F1 + 1);
    switch (key) {
    case Keyboard::Escape: return "escape";
    case Keyboard::Space: return "space";
    case Keyboard::Enter: return "enter";
    case Keyboard::Backspace: return "backspace";
    case Keyboard::Tab: return "tab";
    case Keyboard::PageUp: return "pageup";
    case Keyboard::PageDown: return "pagedown";
    case Keyboard::Home: return "home";
    case Keyboard::End: return "end";
    case Keyboard::Insert: return "insert";
    case Keyboard::Delete: return "delete";
    case Keyboard::Left: return "left";
    case Keyboard::Right: return "right";
    case Keyboard::Up: return "up";
    case Keyboard::Down: return "down";
    case Keyboard::LBracket: return "[";
    case Keyboard::RBracket: return "]";
    case Keyboard::Semicolon: return ";";
    case Keyboard::Comma: return ",";
    case Keyboard::Period: return ".";
    case Keyboard::Quote: return "'";
    case Keyboard::Backslash: return "\\";
    case Keyboard::Tilde: return "`";
    case Keyboard::Multiply: return "*";
    case Keyboard::Slash:
    case Keyboard::Divide: return "/";
    case Keyboard::Equal: // It shares a key with the plus sign.
    case Keyboard::Add: return "+";
    case Keyboard::Hyphen:
    case Keyboard::Subtract: return "-";
    default: return {};
    }
}

bool Steering::press(const std::string& key) {
    if (std::ranges::none_of(headings, [&](const Heading& each) { return key == each.letter || key == each.arrow; })) {
        return false;
    }
    m_held.insert(key);
    m_tapped.insert(key);
    return true;
}

Move Steering::takeMove() {
    const auto isDown = [this](const char* key) { return m_held.contains(key) || m_tapped.contains(key); };
    Vec2 sum;
    for (const Heading& heading : headings) {
        if (isDown(heading.letter) || isDown(heading.arrow)) sum = sum + heading.direction;
    }
    m_tapped.clear();
    return {sum.normalized()};
}

} // namespace fulcrum::view
