#include "script/zeroing.hpp"

#include <fmt/core.h>

#include <optional>

namespace fulcrum::script {
namespace {

enum class Scalar { Number, Flag, Enum };

using ScalarTypes = std::map<std::string_view, Scalar>;

ScalarTypes scalarTypesOf(const Sources& sources, const std::vector<std::string_view>& builtInEnums) {
    ScalarTypes types{{"bool", Scalar::Flag}};
    for (const std::string_view name :
         {"int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64", "float", "double"}) {
        types[name] = Scalar::Number;
    }
    for (const std::string_view name : builtInEnums) types[name] = Scalar::Enum;
    for (const auto& source : sources) {
        const Tokens& tokens = source->tokens();
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
            if (tokens[at] == "enum") types[tokens[at + 1].text] = Scalar::Enum;
            if (tokens[at] == "typedef") {
                types[tokens[at + 2].text] = tokens[at + 1] == "bool" ? Scalar::Flag : Scalar::Number;
            }
        }
    }
    return types;
}

class Zeroer {
public:
    Zeroer(Source& source, const ScalarTypes& types) : m_source(source), m_tokens(source.tokens()), m_types(types) {}

    void run() {
        std::vector<bool> isCode{false}; // For each open brace: statements, as opposed to declarations.
        bool isTypeOrNamespace = false;
        std::string outAssignments;
        for (std::size_t at = 0; at < m_tokens.size(); ++at) {
            const Token& token = m_tokens[at];
            if (token == "class" || token == "interface" || token == "namespace" || token == "enum") {
                isTypeOrNamespace = true;
            } else if (token == "{") {
                isCode.push_back(!isTypeOrNamespace);
                if (!outAssignments.empty()) m_source.insertAfter(token, outAssignments);
            } else if (token == "}") {
                isCode.pop_back();
            } else if (token == "(" || token == ",") {
                outAssignments += zeroOutParameter(at + 1);
            }
            const bool isBoundary = token == "{" || token == "}" || token == ";";
            if (isBoundary) {
                isTypeOrNamespace = false;
                outAssignments.clear();
            }
            if (isCode.back() && (isBoundary || (token == "(" && is(at - 1, "for")))) zeroDeclaration(at + 1);
        }
    }

private:
    bool is(std::size_t at, std::string_view text) const { return at < m_tokens.size() && m_tokens[at] == text; }
    bool isWord(std::size_t at) const { return at < m_tokens.size() && m_tokens[at].kind == Token::Kind::Word; }

    /// If a scalar type is named at `at`, moves past it and returns how to write its zero.
    std::optional<std::string> readType(std::size_t& at) const {
        std::string scope = is(at, "::") ? std::string(m_tokens[at++].text) : "";
        for (; isWord(at) && is(at + 1, "::"); at += 2) scope += fmt::format("{}::", m_tokens[at].text);
        const auto type = isWord(at) ? m_types.find(m_tokens[at].text) : m_types.end();
        if (type == m_types.end()) return std::nullopt;
        ++at;
        if (type->second == Scalar::Enum) return fmt::format("{}{}(0)", scope, type->first);
        return type->second == Scalar::Flag ? "false" : "0";
    }

    std::string zeroOutParameter(std::size_t at) const {
        const std::optional<std::string> zero = readType(at);
        if (!zero || !is(at, "&") || !is(at + 1, "out") || !isWord(at + 2)) return {};
        return fmt::format("{}={};", m_tokens[at + 2].text, *zero);
    }

    void zeroDeclaration(std::size_t at) {
        if (is(at, "const")) ++at;
        const std::optional<std::string> zero = readType(at);
        while (zero && isWord(at)) {
            if (is(at + 1, ",") || is(at + 1, ";")) m_source.insertAfter(m_tokens[at], "=" + *zero);
            at = endOfDeclarator(at);
            if (!is(at++, ",")) return;
        }
    }

    std::size_t endOfDeclarator(std::size_t at) const {
        for (int depth = 0; at < m_tokens.size() && depth >= 0; ++at) {
            if (depth == 0 && (is(at, ",") || is(at, ";"))) return at;
            if (is(at, "(") || is(at, "[") || is(at, "{")) ++depth;
            if (is(at, ")") || is(at, "]") || is(at, "}")) --depth;
        }
        return m_tokens.size();
    }

    Source& m_source;
    const Tokens& m_tokens;
    const ScalarTypes& m_types;
};

} // namespace

void zeroLocals(const Sources& sources, const std::vector<std::string_view>& builtInEnums) {
    const ScalarTypes types = scalarTypesOf(sources, builtInEnums);
    for (const auto& source : sources) Zeroer(*source, types).run();
}

} // namespace fulcrum::script
