#include "similar/fingerprints.hpp"

#include "api/topics.hpp"
#include "core/text.hpp"
#include "script/source/tokens.hpp"

#include <set>
#include <utility>

namespace fulcrum::similar {
namespace {

using script::Token;
using Words = std::set<std::string_view>;

/// About two statements: long enough that few honest solutions share one by chance.
constexpr std::size_t runLength = 16;

struct Symbol {
    std::string_view text;
    bool isName = false;
    int line = 0;
};

Words wordsOf(std::string_view list) {
    const std::vector<std::string_view> all = words(list);
    return {all.begin(), all.end()};
}

const Words& apiNames() {
    static const Words names = [] {
        Words all;
        for (const script::Binding& binding : api::catalog().bindings()) {
            if (binding.kind == script::Binding::Kind::Function || binding.kind == script::Binding::Kind::Method)
                all.insert(binding.name);
        }
        return all;
    }();
    return names;
}

/// Blanks out each line that the tokenizer refuses, so that one stray quote hides nothing else.
script::Tokens tokensOf(std::string& text) {
    constexpr int mostBadLines = 200;
    for (int attempt = 0; attempt < mostBadLines; ++attempt) {
        try {
            return script::tokenize(text, "");
        } catch (const InputError& error) {
            const std::string_view line = split(text, "\n").at(std::max(1, error.diagnostic().location.line) - 1);
            text.erase(line.data() - text.data(), line.size());
        }
    }
    return {};
}

/// Rules, in tokens that scripts have, on the same lines: with no comments, whole names, and a ';' after each rule.
std::string likeScript(std::string_view rules) {
    std::string script;
    int depth = 0;
    for (const std::string_view line : split(rules, "\n")) {
        for (const char letter : line.substr(0, line.find(';'))) {
            script += letter == '-' || letter == '?' || letter == '$' ? '_' : letter;
            depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
            if (letter == ')' && depth == 0) script += ';';
        }
        script += '\n';
    }
    return script;
}

Symbol symbolAt(const script::Tokens& tokens, std::size_t index) {
    static const Words keywords =
        wordsOf("if else for while do return break continue switch case default class interface enum funcdef "
                "namespace try catch is null true false and or not cast void array");
    static const Words numberTypes = wordsOf("int uint int64 uint64 float double auto bool");
    const Token& token = tokens[index];
    if (token.kind == Token::Kind::Number) return {"0", false, token.line};
    if (token.kind == Token::Kind::String) return {"\"", false, token.line};
    if (numberTypes.contains(token.text)) return {"int", false, token.line};
    const bool isApiCall = index + 1 < tokens.size() && tokens[index + 1] == "(" && apiNames().contains(token.text);
    return {token.text, token.kind == Token::Kind::Word && !keywords.contains(token.text) && !isApiCall, token.line};
}

void addRuns(const std::vector<Symbol>& symbols, std::vector<Fingerprint>& prints) {
    for (std::size_t first = 0; first + runLength <= symbols.size(); ++first) {
        std::string shape;
        for (std::size_t at = first; at < first + runLength; ++at) {
            // A name is written as the place where it first appears in this run.
            std::size_t earliest = first;
            while (symbols[earliest].text != symbols[at].text) ++earliest;
            shape += symbols[at].isName ? '#' + std::to_string(earliest - first) : std::string(symbols[at].text);
            shape += ' ';
        }
        prints.push_back({std::hash<std::string>()(shape), symbols[first].line, symbols[first + runLength - 1].line});
    }
}

} // namespace

std::vector<Fingerprint> fingerprintsOf(std::string text, bool mayBeRules) {
    static const Words ignored = wordsOf("{ } const private protected override final @");
    if (mayBeRules && text.find("(defrule ") != std::string::npos) text = likeScript(text);
    const script::Tokens tokens = tokensOf(text);
    std::vector<Fingerprint> prints;
    std::vector<Symbol> symbols;
    int depthInFunction = 0;
    bool isInType = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token.kind == Token::Kind::Directive) continue;
        if (!ignored.contains(token.text)) symbols.push_back(symbolAt(tokens, index));
        if (token == "class" || token == "namespace" || token == "interface") isInType = true;
        if (token == "{" && !std::exchange(isInType, false)) ++depthInFunction;
        if (token == "}") depthInFunction = std::max(0, depthInFunction - 1);
        // No run crosses from one declaration to the next, so their order changes nothing.
        if (depthInFunction == 0 && (token == "{" || token == "}" || token == ";"))
            addRuns(std::exchange(symbols, {}), prints);
    }
    addRuns(symbols, prints);
    return prints;
}

} // namespace fulcrum::similar
