#pragma once

#include "core/move.hpp"

#include <SFML/Window/Keyboard.hpp>

#include <set>
#include <string>

namespace fulcrum::view {

/// In lower case; empty for a modifier or an unknown key. The number pad's keys share the names of the main ones.
std::string keyName(sf::Keyboard::Key key);

/// Makes Moves out of WASD and the arrows.
class Steering {
public:
    /// Returns whether the key is one of those.
    bool press(const std::string& key);
    void release(const std::string& key) { m_held.erase(key); }
    void releaseAll() { m_held.clear(); }

    /// A key that went down and up again since the last call still counts, so that no tap is lost.
    Move takeMove();

private:
    std::set<std::string> m_held;
    std::set<std::string> m_tapped;
};

} // namespace fulcrum::view
