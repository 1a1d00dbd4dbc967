#include "mission/lexer.hpp"

#include "core/spelling.hpp"

#include <algorithm>

namespace fulcrum::mission {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}
bool continuesWord(char letter) {
    return isLetter(letter) || isDigit(letter);
}
bool startsNumber(char letter) {
    return isDigit(letter) || letter == '-' || letter == '+' || letter == '.';
}
bool continuesNumber(char letter) {
    return startsNumber(letter) || isLetter(letter);
}

std::size_t runLength(std::string_view text, bool (*belongs)(char)) {
    return std::ranges::find_if_not(text, belongs) - text.begin();
}

} // namespace

Lexer::Lexer(std::shared_ptr<const SourceFile> file) : m_file(std::move(file)), m_rest(m_file->text) {
    // Looked for first, because in a file that is not text any other complaint would mislead.
    if (const std::size_t zero = m_rest.find('\0'); zero != std::string_view::npos) {
        consume(zero);
        refuseCharacter();
    }
}

void Lexer::refuseCharacter() const {
    Diagnostic stray = describeStrayCharacter(m_rest);
    throw InputError(here().diagnose(std::move(stray.message), std::move(stray.hint)));
}

std::string_view Lexer::consume(std::size_t count) {
    const std::string_view taken = m_rest.substr(0, count);
    for (const char letter : taken) {
        m_line += letter == '\n' ? 1 : 0;
        m_column = letter == '\n' ? 1 : m_column + 1;
    }
    m_rest.remove_prefix(taken.size());
    return taken;
}

void Lexer::skipBlanksAndComments() {
    while (true) {
        consume(m_rest.find_first_not_of(" \t\r\n"));
        if (m_rest.starts_with("//")) {
            consume(m_rest.find('\n'));
        } else if (m_rest.starts_with("/*")) {
            const std::size_t end = m_rest.find("*/", 2);
            if (end == std::string_view::npos) throw InputError(here().diagnose("this comment has no closing */"));
            consume(end + 2);
        } else {
            return;
        }
    }
}

std::string Lexer::readString() {
    const Origin start = here();
    consume(1);
    std::string text;
    while (true) {
        text += consume(m_rest.find_first_of("\"\\\n"));
        if (m_rest.starts_with('"')) break;
        if (m_rest.size() < 2 || m_rest.starts_with('\n')) {
            const bool endsSmartly = text.find("\u201D") != std::string::npos;
            throw InputError(start.diagnose("this string has no closing quote on its line",
                                            endsSmartly ? "a smart quote (\u201D) does not end a string" : ""));
        }
        const char escaped = consume(2)[1];
        text += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped == 'r' ? '\r' : escaped;
    }
    consume(1);
    return text;
}

Token Lexer::next() {
    skipBlanksAndComments();
    Token token{.text = {}, .line = m_line, .column = m_column};
    if (m_rest.empty()) return token;

    const char first = m_rest.front();
    if (first == '"') {
        token.kind = Token::Kind::String;
        token.text = readString();
    } else if (isLetter(first)) {
        token.kind = Token::Kind::Word;
        token.text = consume(runLength(m_rest, continuesWord));
    } else if (startsNumber(first)) {
        token.kind = Token::Kind::Number;
        token.text = consume(runLength(m_rest, continuesNumber));
    } else if (first > ' ' && first <= '~') {
        token.kind = Token::Kind::Symbol;
        token.text = consume(1);
    } else {
        refuseCharacter();
    }
    return token;
}

} // namespace fulcrum::mission
