#include "script/source/nesting.hpp"

#include "script/source/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace fulcrum::script {
namespace {

/// Summed over all the brackets that are open, because the compiler's stack holds them all.
constexpr int mostOperators = 1500;
constexpr int mostElses = 500;
/// The compiler takes twice as long for each level.
constexpr int deepestTypes = 12;

constexpr std::array<std::string_view, 6> nestingWords{"not", "and", "or", "xor", "is", "do"};
constexpr std::array<std::string_view, 7> typeSymbols{"<", ">", ",", "::", "@", "[", "]"};
constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

struct Level {
    const Token* opener;
    int outerOperators;
    int outerElses;
};

/// A '<' between two names, which a shift's never is. Every template but array has a capital, and few variables do.
bool mayOpenSubtypes(const Tokens& tokens, std::size_t at) {
    if (tokens[at] != "<" || at == 0 || at + 1 == tokens.size()) return false;
    const char initial = tokens[at - 1].text.front();
    return (tokens[at - 1] == "array" || (initial >= 'A' && initial <= 'Z')) &&
           (tokens[at + 1].kind == Token::Kind::Word || tokens[at + 1] == "::");
}

/// An editor's indentation shows which block lost its brace better than the count does.
const Token& likeliestUnclosed(const Tokens& tokens, const Token& fallback) {
    std::vector<std::pair<const Token*, int>> open;
    int indent = 0;
    int line = 0;
    for (const Token& token : tokens) {
        const bool startsLine = token.line != line;
        if (startsLine) indent = token.column;
        line = token.line;
        if (token == "{") open.emplace_back(&token, indent);
        if (token != "}" || open.empty()) continue;
        if (startsLine && token.column < open.back().second) return *open.back().first;
        open.pop_back();
    }
    return fallback;
}

} // namespace

void checkNesting(const Source& source, int deepestBrackets) {
    const Tokens& tokens = source.tokens();
    std::vector<Level> levels{{nullptr, 0, 0}};
    int operators = 0;
    int elses = 0;
    int angles = 0;
    const auto refuse = [&](const Token& at, std::string message, std::string hint = {}) {
        throw InputError(source.diagnose(at, std::move(message), std::move(hint)));
    };
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token == "else" && ++elses > mostElses) {
            refuse(token, fmt::format("this chain has more than {} 'else' branches", mostElses), "use a table");
        }
        if (token.kind != Token::Kind::Symbol && std::ranges::find(nestingWords, token.text) == nestingWords.end())
            continue;
        // A comma does not end these: Dictionary<K, Dictionary<K, ...
        angles = mayOpenSubtypes(tokens, index) ? angles + 1 : token == ">" ? std::max(angles - 1, 0) : angles;
        if (std::ranges::find(typeSymbols, token.text) == typeSymbols.end()) angles = 0;
        if (angles > deepestTypes) refuse(token, fmt::format("types are nested more than {} deep", deepestTypes));
        if (++operators > mostOperators) {
            refuse(token, fmt::format("this statement has more than {} operators", mostOperators), "split it up");
        }
        if (openers.find(token.text) != std::string_view::npos) {
            if (static_cast<int>(levels.size()) > deepestBrackets) {
                refuse(token, fmt::format("brackets are nested more than {} deep", deepestBrackets));
            }
            levels.push_back({&token, operators, elses});
        } else if (const std::size_t kind = closers.find(token.text); kind != std::string_view::npos) {
            const Level level = levels.back();
            if (!level.opener) refuse(token, fmt::format("this '{}' closes nothing", token.text));
            if (level.opener->text.front() != openers[kind]) {
                if (*level.opener == "{") refuse(token, fmt::format("this '{}' closes nothing", token.text));
                refuse(*level.opener, fmt::format("this '{}' is never closed", level.opener->text));
            }
            operators = level.outerOperators;
            elses = level.outerElses;
            levels.pop_back();
        }
        const bool endsStatement = token == ";" || token == "}";
        if (endsStatement || token == ",") operators = levels.back().outerOperators;
        if (endsStatement && (index + 1 == tokens.size() || tokens[index + 1] != "else")) {
            elses = levels.back().outerElses;
        }
    }
    if (const Token* opener = levels.back().opener) {
        refuse(*opener == "{" ? likeliestUnclosed(tokens, *opener) : *opener,
               fmt::format("this '{}' is never closed", opener->text));
    }
}

} // namespace fulcrum::script
