#include "core/csv.hpp"

#include "core/text.hpp"

#include <csv.h>

namespace fulcrum {

std::string csvText(std::string_view text) {
    const bool looksLikeFormula = trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
    std::string plain = (looksLikeFormula ? "'" : "") + std::string(text);
    if (plain.find_first_of(",;\"\t\r\n") == std::string::npos) return plain;
    std::string quoted(csv_write(nullptr, 0, plain.data(), plain.size()), '\0');
    csv_write(quoted.data(), quoted.size(), plain.data(), plain.size());
    return quoted;
}

} // namespace fulcrum
