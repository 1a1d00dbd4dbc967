#include "script/source/tokens.hpp"

#include "core/spelling.hpp"

#include <algorithm>

namespace fulcrum::script {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::size_t wordLength(std::string_view text) {
    return std::ranges::find_if_not(text, isWordCharacter) - text.begin();
}

class Scanner {
public:
    Scanner(std::string_view text, const std::string& fileName) : m_text(text), m_rest(text), m_fileName(fileName) {}

    Tokens scan() {
        while (!m_rest.empty()) {
            const char first = m_rest.front();
            if (first == ' ' || first == '\t' || first == '\n' || first == '\r') {
                skip(1);
            } else if (m_rest.starts_with("//")) {
                skip(lineLength());
            } else if (m_rest.starts_with("/*")) {
                skip(lengthThrough("*/", "this comment is never closed"));
            } else if (m_rest.starts_with(R"(""")")) {
                take(Token::Kind::String, lengthThrough(R"(""")", "this string is never closed"));
            } else if (first == '"' || first == '\'') {
                take(Token::Kind::String, quotedLength());
            } else if (first == '#') {
                take(Token::Kind::Directive, lineLength());
            } else if (isWordCharacter(first)) {
                take(isDigit(first) ? Token::Kind::Number : Token::Kind::Word, wordLength(m_rest));
            } else if (std::string_view("+-*/%=<>!&|^~?:;,.@()[]{}").find(first) != std::string_view::npos) {
                take(Token::Kind::Symbol, m_rest.starts_with("::") ? 2 : 1);
            } else {
                refuse(describeStrayCharacter(m_rest));
            }
        }
        return std::move(m_tokens);
    }

private:
    [[noreturn]] void refuse(Diagnostic diagnostic) const {
        diagnostic.location = {m_fileName, m_line, m_column};
        throw InputError(diagnostic.quoting(m_text));
    }

    std::size_t lineLength() const { return std::min(m_rest.find('\n'), m_rest.size()); }

    /// The opening mark is as long as the closing one.
    std::size_t lengthThrough(std::string_view closer, const char* complaint) const {
        const std::size_t end = m_rest.find(closer, closer.size());
        if (end == std::string_view::npos) refuse({complaint});
        return end + closer.size();
    }

    std::size_t quotedLength() {
        std::size_t at = 1;
        for (; at < m_rest.size() && m_rest[at] != '\n'; at += m_rest[at] == '\\' ? 2 : 1) {
            if (m_rest[at] == m_rest.front()) return at + 1;
        }
        for (const std::string_view smartQuote : {"\u201D", "\u201C", "\u2019"}) {
            const std::size_t found = m_rest.substr(0, at).find(smartQuote);
            if (found == std::string_view::npos) continue;
            skip(found);
            refuse(describeStrayCharacter(m_rest));
        }
        refuse({"this string is not closed before the end of its line"});
    }

    void take(Token::Kind kind, std::size_t length) {
        m_tokens.push_back({kind, m_rest.substr(0, length), m_line, m_column});
        skip(length);
    }

    void skip(std::size_t length) {
        for (const char character : m_rest.substr(0, length)) {
            m_line += character == '\n' ? 1 : 0;
            m_column = character == '\n' ? 1 : m_column + 1;
        }
        m_rest.remove_prefix(length);
    }

    std::string_view m_text;
    std::string_view m_rest;
    const std::string& m_fileName;
    int m_line = 1;
    int m_column = 1;
    Tokens m_tokens;
};

} // namespace

bool isWordCharacter(char character) {
    return isDigit(character) || character == '_' || (character >= 'a' && character <= 'z') ||
           (character >= 'A' && character <= 'Z');
}

Tokens tokenize(std::string_view text, const std::string& fileName) {
    return Scanner(text, fileName).scan();
}

std::vector<std::string_view> identifiersIn(std::string_view text) {
    std::vector<std::string_view> identifiers;
    while (!text.empty()) {
        const std::size_t length = wordLength(text);
        if (length > 0 && !isDigit(text.front())) identifiers.push_back(text.substr(0, length));
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return identifiers;
}

} // namespace fulcrum::script
