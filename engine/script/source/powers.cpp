#include "script/source/powers.hpp"

#include "script/source/source.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::script {
namespace {

bool endsAValue(const Token& token) {
    constexpr std::array<std::string_view, 8> leadIns{"return", "case", "else", "do", "and", "or", "xor", "not"};
    if (token.kind == Token::Kind::Symbol) return token == ")" || token == "]";
    return std::ranges::find(leadIns, token.text) == leadIns.end();
}

bool startsPower(const Tokens& tokens, std::size_t at) {
    return at + 1 < tokens.size() && tokens[at] == "*" && tokens[at + 1] == "*";
}

/// The place after the name, number or bracket at `at`, with its members, calls and indices.
std::size_t afterOperand(const Tokens& tokens, std::size_t at) {
    for (int depth = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token == "(" || token == "[")
            ++depth;
        else if (depth > 0)
            depth -= token == ")" || token == "]" ? 1 : 0;
        else if (token.kind == Token::Kind::Symbol ? token != "." && token != "::" : !endsAValue(token))
            break;
    }
    return at;
}

} // namespace

void checkPowers(const Source& source) {
    const Tokens& tokens = source.tokens();
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        // After `i--`, a third minus subtracts.
        const bool negates = tokens[at] == "-" && !endsAValue(tokens[at - 1]) &&
                             !(at > 2 && tokens[at - 1] == tokens[at - 2].text && endsAValue(tokens[at - 3]) &&
                               (tokens[at - 1] == "-" || tokens[at - 1] == "+"));
        if (negates && startsPower(tokens, afterOperand(tokens, at + 1))) {
            throw InputError(source.diagnose(tokens[at], "this minus could apply before the ** or after it",
                                             "write -(x ** 2), or (-x) ** 2"));
        }
        if (startsPower(tokens, at) && startsPower(tokens, afterOperand(tokens, at + 2))) {
            throw InputError(source.diagnose(tokens[at], "these powers could be taken in either order",
                                             "write a ** (b ** c), or (a ** b) ** c"));
        }
    }
}

} // namespace fulcrum::script
