#pragma once

#include "core/file_source.hpp"
#include "script/source/tokens.hpp"

#include <memory>

namespace fulcrum::script {

struct SourceLimits {
    std::int64_t bytes = 1'000'000;
    int nesting = 200;

    void serialize(auto& archive) { archive(bytes, nesting); }
};

/// One script file, and the changes that it gets on the way to the compiler. They never move a line.
class Source {
public:
    /// Throws InputError for stray characters, unmatched brackets, and code past the limits.
    Source(std::string name, std::string text, SourceLimits limits = {});
    Source(const Source&) = delete; // Its tokens point into its text.

    const std::string& name() const { return m_name; }
    const std::string& text() const { return m_text; }
    const Tokens& tokens() const { return m_tokens; }
    Diagnostic diagnose(const Token& at, std::string message, std::string hint = {}) const;

    void insertAfter(const Token& token, std::string text);
    /// With the insertions, and without the directives.
    std::string textToCompile() const;
    /// Where a column of textToCompile is in the text as it was written.
    int writtenColumn(int line, int column) const;

private:
    struct Insertion {
        int line;
        int column;
        std::string text;
    };

    std::string m_name;
    std::string m_text;
    Tokens m_tokens;
    std::map<std::size_t, Insertion> m_insertionsByOffset;
};

using Sources = std::vector<std::unique_ptr<Source>>;

/// The entries and all that they `#include`, each file once. Throws InputError.
Sources readSources(const FileSource& files, const std::vector<std::string>& entries, SourceLimits limits = {});

} // namespace fulcrum::script
