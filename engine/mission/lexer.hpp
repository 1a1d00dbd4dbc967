#pragma once

#include "mission/mission.hpp"

namespace fulcrum::mission {

struct Token {
    enum class Kind { Word, Number, String, Symbol, End };

    Kind kind = Kind::End;
    std::string text; ///< A string's contents, with escapes undone.
    int line = 1;
    int column = 1;
};

/// Splits a mission file into tokens, skipping blanks and comments. Throws InputError.
class Lexer {
public:
    explicit Lexer(std::shared_ptr<const SourceFile> file);

    Token next();
    Origin originOf(const Token& token) const { return {m_file, token.line, token.column}; }
    /// Just past the last token that next returned.
    Origin here() const { return {m_file, m_line, m_column}; }

private:
    [[noreturn]] void refuseCharacter() const;
    std::string_view consume(std::size_t count);
    void skipBlanksAndComments();
    std::string readString();

    std::shared_ptr<const SourceFile> m_file;
    std::string_view m_rest;
    int m_line = 1;
    int m_column = 1;
};

} // namespace fulcrum::mission
