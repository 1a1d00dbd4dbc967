#pragma once

#include "core/vec2.hpp"

#include <cstdint>
#include <string>

namespace fulcrum {

/// What a person does with a key or the left mouse button, for a client's script. A press is either a click, or a grab
/// that is followed by drags and a drop.
struct Gesture {
    enum class Kind : std::uint8_t { Key, Click, Grab, Drag, Drop };

    Kind kind = Kind::Key;
    Vec2 where{};      ///< In metres.
    std::string key{}; ///< In lower case: "r", "1", "tab", "enter", "f1", "[".
};

} // namespace fulcrum
