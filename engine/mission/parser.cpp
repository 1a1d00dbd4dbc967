#include "core/spelling.hpp"
#include "core/text.hpp"
#include "mission/lexer.hpp"
#include "mission/mission.hpp"

#include <fmt/core.h>

#include "mission/tiled.hpp"
#include <set>
#include <unordered_map>
#include <utility>

namespace fulcrum::mission {
namespace {

/// What the parsers of a file and of its includes share.
struct Reading {
    const FileSource& files;
    Limits limits;
    Mission mission{};
    std::set<std::string> seenPaths{};
    int objects = 0;
    int datablocks = 0;
    std::unordered_map<std::string, std::size_t> fieldBytesByName{}; ///< In lower case; a parent's are counted in.
    std::size_t copiedBytes = 0;

    /// A world would refuse these too, but only after a file of a few megabytes had taken gigabytes.
    void count(const Declaration& declaration, bool isObject) {
        if (++(isObject ? objects : datablocks) > 200'000)
            throw InputError(
                declaration.origin.diagnose("a mission has at most 200,000 objects, and as many datablocks"));
        const auto parent = fieldBytesByName.find(lowercase(declaration.parent));
        std::size_t bytes = parent == fieldBytesByName.end() ? 0 : parent->second;
        copiedBytes += bytes;
        if (copiedBytes > 200'000'000)
            throw InputError(declaration.origin.diagnose("the fields copied from parents come to more than 200 MB"));
        for (const Field& field : declaration.fields) bytes += 2 * sizeof field + field.key.size() + field.value.size();
        if (!declaration.name.empty()) fieldBytesByName[lowercase(declaration.name)] = bytes;
    }
};

class Parser {
public:
    Parser(Reading& reading, std::string path, std::string text)
        : m_reading(reading), m_path(std::move(path)),
          m_lexer(std::make_shared<SourceFile>(SourceFile{reading.files.displayName(m_path), std::move(text)})) {
        m_reading.seenPaths.insert(m_path);
        advance();
    }

    void parseFile(int depth) {
        Mission& mission = m_reading.mission;
        if (isWord("formatVersion")) parseVersion();
        while (m_token.kind != Token::Kind::End) {
            if (isWord("new")) {
                mission.objects.push_back(parseDeclaration(depth + 1));
            } else if (isWord("datablock") || isWord("singleton")) {
                mission.datablocks.push_back(parseDatablock());
            } else if (isWord("include")) {
                parseInclude(depth + 1);
            } else if (isWord("formatVersion")) {
                // Or a reader would meet newer syntax before it knew that the file was newer.
                throw InputError(parseField().origin.diagnose("formatVersion must come first in the file"));
            } else {
                const std::string hint = didYouMean(m_token.text, {"new", "datablock", "include", "formatVersion"});
                fail("'new' or 'datablock'", hint.empty() ? "a mission is data: script goes in an .as file" : hint);
            }
        }
    }

private:
    Token advance() {
        m_endOfPrevious = m_lexer.here();
        return std::exchange(m_token, m_lexer.next());
    }

    Origin origin() const { return m_lexer.originOf(m_token); }
    bool isWord(std::string_view word) const { return m_token.kind == Token::Kind::Word && m_token.text == word; }
    bool isSymbol(char symbol) const { return m_token.kind == Token::Kind::Symbol && m_token.text[0] == symbol; }

    bool accept(char symbol) {
        if (!isSymbol(symbol)) return false;
        advance();
        return true;
    }

    std::string complaint(std::string_view expected) const {
        if (m_token.kind == Token::Kind::End) return fmt::format("expected {}, but the file ends", expected);
        return fmt::format("expected {}, but found '{}'", expected, truncated(m_token.text, 40));
    }

    [[noreturn]] void fail(std::string_view expected, std::string hint = {}) const {
        throw InputError(origin().diagnose(complaint(expected), std::move(hint)));
    }

    // A missing symbol is shown where it belongs, not at the next token, which may be lines later.
    void expect(char symbol, std::string hint = {}) {
        if (accept(symbol)) return;
        throw InputError(m_endOfPrevious.diagnose(complaint(fmt::format("'{}'", symbol)), std::move(hint)));
    }

    std::string expectWord(std::string_view what) {
        if (m_token.kind != Token::Kind::Word) fail(what);
        return advance().text;
    }

    std::string expectValue() {
        if (m_token.kind == Token::Kind::Symbol || m_token.kind == Token::Kind::End) {
            fail("a value", "write a number, a name, or text in double quotes");
        }
        return advance().text;
    }

    void checkDepth(int depth) const {
        if (depth <= m_reading.limits.nesting) return;
        throw InputError(origin().diagnose(fmt::format("nested more than {} deep", m_reading.limits.nesting)));
    }

    /// What was meant by a word that begins like a field but has no '='.
    std::string hintForNonField(const std::string& word) const {
        if (word == "datablock" || word == "singleton" || word == "include") {
            return fmt::format("'{}' goes outside every object: is a '}};' missing above?", word);
        }
        if (isSymbol('(')) return fmt::format("to create an object, write 'new {}'", word);
        return didYouMean(word, {"new"});
    }

    Field parseField() {
        Field field{.key = {}, .value = {}, .origin = origin()};
        field.key = expectWord("a field, 'new' or '}'");
        if (accept('[')) {
            field.key += '[' + expectValue() + ']';
            expect(']');
        }
        if (!accept('=')) expect('=', hintForNonField(field.key));
        field.value = expectValue();
        const bool goesOn =
            m_token.line == m_endOfPrevious.line && (m_token.kind == Token::Kind::Number || isSymbol(','));
        expect(';', goesOn
                        ? "several numbers go in quotes, with spaces between them and a point for decimals: \"4 2.5\""
                        : "");
        return field;
    }

    Declaration parseDeclaration(int depth) {
        checkDepth(depth);
        Declaration declaration{.className = {}, .origin = origin()};
        const bool isObject = isWord("new");
        advance();
        declaration.className = expectWord("a class name");
        expect('(');
        if (m_token.kind != Token::Kind::Symbol) declaration.name = expectValue();
        if (accept(':')) declaration.parent = expectWord("the name of a parent");
        expect(')');
        if (accept('{')) {
            while (!accept('}')) {
                if (m_token.kind == Token::Kind::End) {
                    throw InputError(declaration.origin.diagnose(
                        fmt::format("this {} has no closing '}};'", declaration.className)));
                }
                if (isWord("new")) {
                    declaration.children.push_back(parseDeclaration(depth + 1));
                } else {
                    declaration.fields.push_back(parseField());
                }
            }
        }
        expect(';');
        m_reading.count(declaration, isObject);
        return declaration;
    }

    Declaration parseDatablock() {
        Declaration datablock = parseDeclaration(1);
        if (datablock.name.empty()) throw InputError(datablock.origin.diagnose("a datablock needs a name"));
        if (!datablock.children.empty()) {
            throw InputError(datablock.children[0].origin.diagnose("a datablock holds fields, not objects"));
        }
        return datablock;
    }

    void parseInclude(int depth) {
        checkDepth(depth);
        advance();
        const Origin at = origin();
        const std::string name = expectValue();
        expect(';');
        std::string path;
        std::string text;
        try {
            path = resolvePath(m_path, name);
            if (m_reading.seenPaths.contains(path)) return;
            text = m_reading.files.require(path);
        } catch (const InputError& error) {
            throw InputError(at.diagnose(error.diagnostic().message, error.diagnostic().hint));
        }
        if (!tiled::isMap(path)) return Parser(m_reading, path, std::move(text)).parseFile(depth);
        m_reading.seenPaths.insert(path);
        tiled::addMap(m_reading.mission, std::move(text), path, m_reading.files);
    }

    void parseVersion() {
        const Field field = parseField();
        const std::int64_t version = parseInteger(field.value).value_or(0);
        if (version < 1) throw InputError(field.origin.diagnose("formatVersion must be a whole number from 1"));
        if (version > formatVersion) {
            throw InputError(field.origin.diagnose(
                fmt::format("this file has format {}, and this Fulcrum reads up to {}", version, formatVersion),
                "update Fulcrum"));
        }
        m_reading.mission.version = static_cast<int>(version);
    }

    Reading& m_reading;
    std::string m_path;
    Lexer m_lexer;
    Token m_token;
    Origin m_endOfPrevious;
};

} // namespace

Mission parseMission(std::string text, const std::string& path, const FileSource& files, Limits limits) {
    Reading reading{files, limits};
    if (tiled::isMap(path)) {
        tiled::addMap(reading.mission, std::move(text), path, files);
    } else {
        Parser(reading, path, std::move(text)).parseFile(0);
    }
    return std::move(reading.mission);
}

Mission readMission(const std::string& path, const FileSource& files, Limits limits) {
    return parseMission(files.require(path), path, files, limits);
}

} // namespace fulcrum::mission
