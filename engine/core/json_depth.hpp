#pragma once

#include <algorithm>
#include <string_view>

namespace fulcrum {

/// How deeply its brackets nest. Ask before parsing: nlohmann-json has no limit, and takes far more memory for a
/// bracket than for anything else.
inline int depthOfJson(std::string_view text) {
    int depth = 0;
    int deepest = 0;
    bool isQuoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"')
            isQuoted = !isQuoted;
        else if (isQuoted)
            at += letter == '\\' ? 1 : 0;
        else if (letter == '[' || letter == '{')
            deepest = std::max(deepest, ++depth);
        else if (letter == ']' || letter == '}')
            --depth;
    }
    return deepest;
}

} // namespace fulcrum
