#include "script/source/handle_parameters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>

namespace fulcrum::script {
namespace {

bool spells(const Tokens& tokens, std::size_t at, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        if (at >= tokens.size() || tokens[at++].text != word) return false;
    }
    return true;
}

bool isOneOf(const Token& token, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, token.text) != words.end();
}

/// The opening brace of the function that has a parameter's name at `name`, if it has a body.
std::optional<std::size_t> bodyAfter(const Tokens& tokens, std::size_t name) {
    if (name >= tokens.size() || tokens[name].kind != Token::Kind::Word) return std::nullopt;
    std::size_t at = name;
    for (int depth = 1; depth > 0 && ++at < tokens.size();) depth += int{tokens[at] == "("} - int{tokens[at] == ")"};
    while (++at < tokens.size() && tokens[at].kind == Token::Kind::Word) continue; // const, override
    if (!spells(tokens, at, {"{"})) return std::nullopt;
    return at;
}

void copyParameter(Source& source, std::size_t name) {
    const Tokens& tokens = source.tokens();
    const std::optional<std::size_t> body = bodyAfter(tokens, name);
    if (!body) return;
    source.insertAfter(tokens[name], "__given");
    source.insertAfter(tokens[*body], fmt::format("auto {0}={0}__given;", tokens[name].text));
}

/// Only if `function(a, b)` is written at `at`, with no types.
void copyBothParameters(Source& source, std::size_t at) {
    const Tokens& tokens = source.tokens();
    if (!spells(tokens, at, {"function", "("}) || !spells(tokens, at + 3, {","}) || !spells(tokens, at + 5, {")"}))
        return;
    copyParameter(source, at + 2);
    copyParameter(source, at + 4);
}

/// A function's name, and which of its parameters or arguments.
using ParameterPlace = std::pair<std::string_view, int>;

/// It has no name unless the innermost bracket round the token is a parenthesis.
ParameterPlace parameterPlaceOf(const Tokens& tokens, std::size_t at) {
    int commas = 0;
    for (int depth = 0; at > 1;) {
        const Token& token = tokens[--at];
        depth += int{isOneOf(token, {")", "]", "}"})} - int{isOneOf(token, {"(", "[", "{"})};
        if (depth < 0) return {token == "(" ? tokens[at - 1].text : std::string_view(), commas};
        if (depth == 0 && token == ",") ++commas;
    }
    return {};
}

/// The name at `at` is inside a function's body, so there are tokens on both sides of it.
bool isSafeUse(const Tokens& tokens, std::size_t at, const std::set<ParameterPlace>& outPlaces) {
    const bool isAsHandle = tokens[at - 1] == "@";
    const Token& before = tokens[at - (isAsHandle ? 2 : 1)];
    const Token& after = tokens[at + 1];
    if (isOneOf(before, {".", "::", "is"}) || isOneOf(after, {".", "[", "is"})) return true;
    if (spells(tokens, at + 1, {"!", "is"}) || (before == "return" && after == ";")) return true;
    if (isAsHandle && after == "=") return isOneOf(before, {";", "{", "}", ")", ":", "else"});
    return isOneOf(before, {"(", ","}) && isOneOf(after, {",", ")"}) &&
           outPlaces.contains(parameterPlaceOf(tokens, at));
}

void checkUses(const Source& source, std::size_t name, const std::set<ParameterPlace>& outPlaces) {
    const Tokens& tokens = source.tokens();
    const std::optional<std::size_t> body = bodyAfter(tokens, name);
    if (!body) return;
    const std::string_view word = tokens[name].text;
    int depth = 1;
    for (std::size_t at = *body + 1; depth > 0; ++at) {
        depth += int{tokens[at] == "{"} - int{tokens[at] == "}"};
        if (tokens[at] != word || isSafeUse(tokens, at, outPlaces)) continue;
        throw InputError(
            source.diagnose(tokens[at], fmt::format("'{}' is an '&out' handle, so it cannot be used as a value", word),
                            fmt::format("work with a local handle, and pass it back with '@{} = local;'", word)));
    }
}

} // namespace

void copyHandleParameters(const Sources& sources) {
    for (const auto& source : sources) {
        const Tokens& tokens = source->tokens();
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (spells(tokens, at, {"@", "&", "in"})) copyParameter(*source, at + 3);
            if (spells(tokens, at, {"@", "const", "&", "in"})) copyParameter(*source, at + 4);
            if (spells(tokens, at, {"sort", "("})) copyBothParameters(*source, at + 2);
            if (spells(tokens, at, {"@", ">", "::", "Less", "@"})) copyBothParameters(*source, at + 7); // name =
        }
    }
}

void checkOutHandles(const Sources& sources) {
    std::vector<std::pair<const Source*, std::size_t>> names;
    std::set<ParameterPlace> places;
    for (const auto& source : sources) {
        const Tokens& tokens = source->tokens();
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (!spells(tokens, at, {"@", "&", "out"})) continue;
            names.emplace_back(source.get(), at + 3);
            places.insert(parameterPlaceOf(tokens, at));
        }
    }
    for (const auto& [source, name] : names) checkUses(*source, name, places);
}

} // namespace fulcrum::script
