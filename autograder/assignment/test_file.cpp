#include "assignment/test_file.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "core/toml_table.hpp"
#include "script/source/source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::assignment {
namespace {

using script::Source;
using script::Token;
using Position = script::Tokens::const_iterator;

/// Offsets into the file.
struct Span {
    std::size_t attribute;
    std::size_t function;
    std::size_t end;
};

int depthChange(const Token& token) {
    if (token == "(" || token == "[" || token == "{") return 1;
    return token == ")" || token == "]" || token == "}" ? -1 : 0;
}

/// Source has checked that brackets match.
Position closerOf(Position opener) {
    for (int depth = 0;; ++opener) {
        depth += depthChange(*opener);
        if (depth == 0) return opener;
    }
}

std::size_t offsetOf(const Source& source, const Token& token) {
    return token.text.data() - source.text().data();
}

void blank(std::string& text, std::size_t from, std::size_t to) {
    for (std::size_t at = from; at < to; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
}

/// The settings are those of an inline table in TOML.
Test readAttribute(const Source& source, Position opener, Position closer) {
    const std::size_t start = offsetOf(source, opener[1]) + opener[1].text.size();
    const std::string settings = replaced(source.text().substr(start, offsetOf(source, *closer) - start), "\n", " ");
    try {
        const TomlTable table = TomlTable("test = {" + settings + "}", "").table("test");
        table.allowOnly({"name", "task", "points", "size", "smallest", "steps"});
        Test test{.function = {},
                  .name = table.text("name"),
                  .task = table.text("task", ""),
                  .points = table.number("points", 0, mostPoints),
                  .size = static_cast<int>(table.integer("size", 0, 1'000'000'000, 0)),
                  .line = opener->line};
        if (std::abs(test.points * 100 - std::round(test.points * 100)) > 1e-6) {
            table.refuse("points", "'points' can have at most two decimal places");
        }
        if (table.has("smallest")) test.smallest = static_cast<int>(table.integer("smallest", 0, test.size));
        if (table.has("steps")) test.steps = table.integer("steps", 1, mostSteps);
        return test;
    } catch (const InputError& error) {
        throw InputError(source.diagnose(*opener, error.diagnostic().message, error.diagnostic().hint));
    }
}

/// Returns the function's last brace.
Position endOfFunction(const Source& source, Position closer) {
    const auto end = source.tokens().end();
    if (end - closer > 3 && closer[1] == "void" && closer[3] == "(") {
        const auto body = closerOf(closer + 3) + 1;
        if (body != end && *body == "{") return closerOf(body);
    }
    throw InputError(source.diagnose(*closer, "a function must follow a [test ...]",
                                     "declare it as 'void name()' or 'void name(int size)'"));
}

/// The diagnosis is the argument before the last, which is the message.
void checkDiagnosis(const Source& source, Position opener, const std::map<std::string, std::string>& diagnoses) {
    std::vector<Position> separators{opener};
    const auto closer = closerOf(opener);
    for (auto at = opener + 1; at != closer; ++at) {
        if (depthChange(*at) > 0) at = closerOf(at);
        if (*at == ",") separators.push_back(at);
    }
    if (separators.size() < 2) return;
    const auto literal = separators[separators.size() - 2] + 1;
    if (literal->kind != Token::Kind::String || literal + 1 != separators.back()) return;
    const std::string name(literal->text.substr(1, literal->text.size() - 2));
    if (diagnoses.contains(name)) return;
    std::vector<std::string> names;
    names.reserve(diagnoses.size());
    for (const auto& each : diagnoses) names.push_back(each.first);
    throw InputError(source.diagnose(*literal, fmt::format("'{}' is not under [diagnoses] in {}", name, manifestName),
                                     didYouMean(name, names)));
}

} // namespace

TestFile parseTestFile(const std::string& text, const std::string& fileName,
                       const std::map<std::string, std::string>& diagnoses) {
    const Source source(fileName, text);
    const script::Tokens& tokens = source.tokens();
    TestFile file{{}, text};
    std::vector<Span> spans;
    int depth = 0;
    for (auto at = tokens.begin(); at != tokens.end(); depth += depthChange(*at++)) {
        if (*at == "test" && tokens.end() - at > 3 && at[1] == "::" && at[3] == "(") {
            checkDiagnosis(source, at + 3, diagnoses);
        }
        if (depth > 0 || *at != "[" || at[1] != "test") continue;
        const auto closer = closerOf(at);
        const auto last = endOfFunction(source, closer);
        file.tests.push_back(readAttribute(source, at, closer));
        file.tests.back().function = closer[2].text;
        spans.push_back({offsetOf(source, *at), offsetOf(source, closer[1]), offsetOf(source, *last) + 1});
        blank(file.withoutTests, spans.back().attribute, spans.back().end);
    }
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const std::size_t length = spans[index].end - spans[index].function;
        file.tests[index].source = file.withoutTests;
        file.tests[index].source.replace(spans[index].function, length, text, spans[index].function, length);
    }
    return file;
}

} // namespace fulcrum::assignment
