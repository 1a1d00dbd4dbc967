#include "script/source/zeroing.hpp"

#include <fmt/core.h>

#include <optional>

namespace fulcrum::script {
namespace {

/// A class is no scalar, but it hides one of an outer namespace.
enum class Scalar { Number, Flag, Enum, None };

/// By full name: "nav::RouteStatus".
using ScalarTypes = std::map<std::string, Scalar>;

/// Follows which namespace is open as a file's tokens go by.
class OpenNamespace {
public:
    void pass(const Token& token) {
        if (token == "{") {
            m_prefixes.push_back(m_isNaming ? prefix() + m_name + "::" : prefix());
            m_isNaming = false;
        } else if (token == "}") {
            m_prefixes.pop_back();
        } else if (token == "namespace") {
            m_isNaming = true;
            m_name.clear();
        } else if (m_isNaming) {
            m_name += token.text;
        }
    }

    /// "outer::inner::", or "" outside any.
    const std::string& prefix() const { return m_prefixes.back(); }

private:
    std::vector<std::string> m_prefixes{std::string()}; ///< One for the file, and one for each open brace.
    std::string m_name;
    bool m_isNaming = false;
};

ScalarTypes scalarTypesOf(const Sources& sources, const std::vector<std::string>& builtInEnums) {
    ScalarTypes types{{"bool", Scalar::Flag}};
    for (const char* name :
         {"int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64", "float", "double"}) {
        types[name] = Scalar::Number;
    }
    for (const std::string& name : builtInEnums) types[name] = Scalar::Enum;
    for (const auto& source : sources) {
        const Tokens& tokens = source->tokens();
        OpenNamespace space;
        const auto declare = [&](const Token& name, Scalar kind) {
            types[space.prefix() + std::string(name.text)] = kind;
        };
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
            space.pass(tokens[at]);
            if (tokens[at] == "enum") declare(tokens[at + 1], Scalar::Enum);
            if (tokens[at] == "class") declare(tokens[at + 1], Scalar::None);
            if (tokens[at] == "typedef")
                declare(tokens[at + 2], tokens[at + 1] == "bool" ? Scalar::Flag : Scalar::Number);
        }
    }
    return types;
}

/// What `name` means inside the namespace of that prefix, where the innermost declaration counts.
Scalar scalarNamed(const ScalarTypes& types, const std::string& name, std::string prefix) {
    if (name.starts_with("::")) return scalarNamed(types, name.substr(2), "");
    while (true) {
        if (const auto found = types.find(prefix + name); found != types.end()) return found->second;
        if (prefix.empty()) return Scalar::None;
        prefix.resize(prefix.size() - 2);
        const std::size_t separator = prefix.rfind("::");
        prefix.resize(separator == std::string::npos ? 0 : separator + 2);
    }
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
            m_space.pass(token);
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

    /// Moves past the name at `at` and, if that is a scalar type's, returns how to write its zero.
    std::optional<std::string> readType(std::size_t& at) const {
        std::string name = is(at, "::") ? std::string(m_tokens[at++].text) : "";
        for (; isWord(at) && is(at + 1, "::"); at += 2) name += fmt::format("{}::", m_tokens[at].text);
        if (!isWord(at)) return std::nullopt;
        name += m_tokens[at++].text;
        const Scalar kind = scalarNamed(m_types, name, m_space.prefix());
        if (kind == Scalar::None) return std::nullopt;
        if (kind == Scalar::Enum) return name + "(0)";
        return kind == Scalar::Flag ? "false" : "0";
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
    OpenNamespace m_space;
};

} // namespace

void zeroLocals(const Sources& sources, const std::vector<std::string>& builtInEnums) {
    const ScalarTypes types = scalarTypesOf(sources, builtInEnums);
    for (const auto& source : sources) Zeroer(*source, types).run();
}

} // namespace fulcrum::script
