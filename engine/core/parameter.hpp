#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fulcrum {

/// One that a script has read, and that --set or a slider can change.
struct Parameter {
    enum class Kind : std::uint8_t { Text, Number, Integer, Choice };

    std::string name;
    Kind kind = Kind::Text;
    std::string value{}; ///< As --set would write it.
    double least = 0;
    double most = 0;
    std::vector<std::string> choices{}; ///< A flag's are false and true.
    bool isLive = false;                ///< It was read in the latest tick, so a change needs no restart.
};

} // namespace fulcrum
