#pragma once

#include <cstdlib>
#include <filesystem>

namespace fulcrum {

/// fulcrum/NAME in the folder that an XDG variable names, or else in that one under the user's home. Empty with no
/// home.
inline std::filesystem::path usualPlace(const char* variable, const char* underHome, const std::string& name) {
    for (const auto& [each, below] : {std::pair(variable, ""), std::pair("HOME", underHome)}) {
        const char* folder = std::getenv(each);
        if (folder && *folder) return std::filesystem::path(folder) / below / "fulcrum" / name;
    }
    return {};
}

} // namespace fulcrum
