#pragma once

#include "core/diagnostic.hpp"

#include <functional>

namespace fulcrum::support {

/// The InputError that `action` throws, as a user would read it.
inline std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return describe(error.diagnostic());
    }
    return "(accepted)";
}

} // namespace fulcrum::support
