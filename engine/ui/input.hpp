#pragma once

#include "core/vec2.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace fulcrum::ui {

/// What a person does, whatever the device.
struct Input {
    enum class Kind : std::uint8_t {
        Key,     ///< A key, a button, a notch of the wheel or half of an axis has changed.
        Repeat,  ///< A key is being held.
        Text,    ///< `name` is what was typed or pasted.
        Pointer, ///< The mouse has moved.
        Blur,    ///< The window has lost the keyboard, so no release will come.
    };

    Kind kind = Kind::Key;
    std::string name{};
    double value = 1; ///< 0 when released; an axis gives what lies between.
    Vec2 pointer{};   ///< In the GUI's pixels.
};

inline bool isFunctionKey(const std::string& key) {
    return key.size() > 1 && key[0] == 'f';
}

/// Every name that a Key can have.
const std::vector<std::string>& keyNames();
/// From names that are separated by spaces, in any case. Throws InputError for one that is unknown.
std::vector<std::string> parseKeys(std::string_view names);

} // namespace fulcrum::ui
