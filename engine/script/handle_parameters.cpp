#include "script/handle_parameters.hpp"

#include <fmt/core.h>

namespace fulcrum::script {
namespace {

bool spells(const Tokens& tokens, std::size_t at, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        if (at >= tokens.size() || tokens[at++].text != word) return false;
    }
    return true;
}

/// `name` is a parameter's. Nothing changes unless the function has a body.
void copyParameter(Source& source, std::size_t name) {
    const Tokens& tokens = source.tokens();
    if (name >= tokens.size() || tokens[name].kind != Token::Kind::Word) return;
    std::size_t at = name;
    for (int depth = 1; depth > 0 && ++at < tokens.size();) depth += int{tokens[at] == "("} - int{tokens[at] == ")"};
    while (++at < tokens.size() && tokens[at].kind == Token::Kind::Word) continue; // const, override
    if (!spells(tokens, at, {"{"})) return;
    source.insertAfter(tokens[name], "__given");
    source.insertAfter(tokens[at], fmt::format("auto {0}={0}__given;", tokens[name].text));
}

} // namespace

void copyHandleParameters(const Sources& sources) {
    for (const auto& source : sources) {
        const Tokens& tokens = source->tokens();
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (tokens[at] != "@" && tokens[at] != "sort") continue;
            if (spells(tokens, at, {"@", "&", "in"})) copyParameter(*source, at + 3);
            if (spells(tokens, at, {"@", "const", "&", "in"})) copyParameter(*source, at + 4);
            if (spells(tokens, at, {"sort", "(", "function", "("}) && spells(tokens, at + 5, {","}) &&
                spells(tokens, at + 7, {")"})) {
                copyParameter(*source, at + 4);
                copyParameter(*source, at + 6);
            }
        }
    }
}

} // namespace fulcrum::script
