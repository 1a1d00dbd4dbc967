#include "script/source/source.hpp"

#include "core/text.hpp"
#include "script/source/nesting.hpp"
#include "script/source/powers.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::script {
namespace {

std::string_view includedName(const Token& directive) {
    constexpr std::string_view keyword = "include";
    std::string_view rest = trimmed(directive.text.substr(1));
    if (!rest.starts_with(keyword)) {
        throw InputError("a line that starts with # must be an #include", "a comment starts with //");
    }
    rest = trimmed(rest.substr(keyword.size()));
    const Tokens tokens = tokenize(rest, "");
    if (tokens.size() != 1 || tokens.front().kind != Token::Kind::String) {
        throw InputError("#include takes one file name, in quotes",
                         R"(write #include "helpers.as"; maths and containers need no #include)");
    }
    return tokens.front().text.substr(1, tokens.front().text.size() - 2);
}

} // namespace

Source::Source(std::string name, std::string text, SourceLimits limits)
    : m_name(std::move(name)), m_text(std::move(text)) {
    const auto size = static_cast<std::int64_t>(m_text.size());
    if (size > limits.bytes) {
        throw InputError(Diagnostic{
            fmt::format("the file has {} bytes; the limit is {}", withCommas(size), withCommas(limits.bytes)),
            {m_name}});
    }
    m_tokens = tokenize(m_text, m_name);
    checkNesting(*this, limits.nesting);
    checkPowers(*this);
}

Diagnostic Source::diagnose(const Token& at, std::string message, std::string hint) const {
    return Diagnostic{std::move(message), {m_name, at.line, at.column}, std::move(hint)}.quoting(m_text);
}

void Source::insertAfter(const Token& token, std::string text) {
    const std::size_t offset = token.text.data() + token.text.size() - m_text.data();
    Insertion& insertion = m_insertionsByOffset[offset];
    insertion = {token.line, token.column + static_cast<int>(token.text.size()), insertion.text + std::move(text)};
}

std::string Source::textToCompile() const {
    std::string blanked = m_text;
    for (const Token& token : m_tokens) {
        if (token.kind != Token::Kind::Directive) continue;
        std::fill_n(blanked.begin() + (token.text.data() - m_text.data()), token.text.size(), ' ');
    }
    std::string result;
    std::size_t copied = 0;
    for (const auto& [offset, insertion] : m_insertionsByOffset) {
        result.append(blanked, copied, offset - copied).append(insertion.text);
        copied = offset;
    }
    return result.append(blanked, copied);
}

int Source::writtenColumn(int line, int column) const {
    for (const auto& [offset, insertion] : m_insertionsByOffset) {
        if (insertion.line != line || insertion.column >= column) continue;
        column = std::max(insertion.column, column - static_cast<int>(insertion.text.size()));
    }
    return column;
}

Sources readSources(const FileSource& files, const std::vector<std::string>& entries, SourceLimits limits) {
    std::vector<std::string> paths;
    Sources sources;
    const auto read = [&](const std::string& path) {
        if (std::ranges::find(paths, path) != paths.end()) return;
        sources.push_back(std::make_unique<Source>(files.displayName(path), files.require(path), limits));
        paths.push_back(path);
    };
    for (const std::string& entry : entries) read(entry);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Source& source = *sources[index];
        for (const Token& token : source.tokens()) {
            if (token.kind != Token::Kind::Directive) continue;
            try {
                read(resolvePath(paths[index], includedName(token)));
            } catch (const InputError& error) {
                if (!error.diagnostic().location.file.empty()) throw;
                throw InputError(source.diagnose(token, error.what(), error.diagnostic().hint));
            }
        }
    }
    return sources;
}

} // namespace fulcrum::script
