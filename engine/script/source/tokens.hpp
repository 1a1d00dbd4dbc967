#pragma once

#include "core/diagnostic.hpp"

#include <string_view>
#include <vector>

namespace fulcrum::script {

struct Token {
    enum class Kind : std::uint8_t { Word, Number, String, Symbol, Directive };

    Kind kind;
    std::string_view text; ///< A Symbol is one character, or "::". A Directive is a whole line from its '#'.
    int line;
    int column;

    bool operator==(std::string_view other) const { return text == other; }
};

using Tokens = std::vector<Token>;

bool isWordCharacter(char character);

/// AngelScript source without its blanks and comments; the tokens point into `text`. Throws InputError for a
/// character that is not part of the language, and for a string or comment that never ends.
Tokens tokenize(std::string_view text, const std::string& fileName);

/// The identifiers in a declaration or a line, whatever else it holds.
std::vector<std::string_view> identifiersIn(std::string_view text);

} // namespace fulcrum::script
