#include "rules/rule_file.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <algorithm>

namespace fulcrum::rules {
namespace {

constexpr std::size_t longestFile = 1'000'000;
constexpr std::size_t longestForm = 20'000;
constexpr std::size_t deepestBrackets = 50;

} // namespace

RuleFile::RuleFile(std::string text, std::string fileName) : m_text(std::move(text)), m_fileName(std::move(fileName)) {
    if (m_text.size() > longestFile) throw InputError(Diagnostic{"the rules are longer than 1 MB", {m_fileName}});
    std::vector<std::size_t> open;
    std::string head; // The form's text so far, with comments and brackets as spaces.
    for (std::size_t at = 0; at < m_text.size(); ++at) {
        const char letter = m_text[at];
        const bool isBlank = letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
        head += isBlank || letter == ';' || letter == '(' || letter == ')' || letter == '"' ? ' ' : letter;
        if (letter == ';') at = std::min(m_text.find('\n', at), m_text.size());
        if (isBlank || letter == ';') continue;
        checkToken(at);
        if (letter != '(' && open.empty()) {
            throw InputError(
                letter == ')' ? diagnose(at, "this ')' closes nothing", "there is one too many in the rule before it")
                              : diagnose(at, "this is outside any rule", "a comment starts with ';'"));
        }
        if (letter == '"') at = endOfString(at);
        if (letter == '(') {
            if (!open.empty() && m_text[at - 1] == '\n' && m_text.compare(at, 4, "(def") == 0) break;
            if (open.empty()) head.clear();
            open.push_back(at);
            if (open.size() > deepestBrackets) throw InputError(diagnose(at, "brackets are nested more than 50 deep"));
        }
        if (letter != ')') continue;
        const std::size_t begin = open.back();
        open.pop_back();
        if (!open.empty()) continue;
        if (at - begin >= longestForm)
            throw InputError(diagnose(begin, "this is longer than 20,000 bytes", "split it up"));
        std::vector<std::string_view> names = words(head);
        names.resize(2);
        m_forms.push_back({std::string(names[0]), std::string(names[1]), begin, at + 1});
    }
    if (!open.empty()) throw InputError(diagnose(open.front(), "a ')' is missing from this rule"));
}

void RuleFile::checkToken(std::size_t at) const {
    const auto byte = static_cast<unsigned char>(m_text[at]);
    if (byte > ' ' && byte < 0x7F) return;
    const Diagnostic stray = describeStrayCharacter(std::string_view(m_text).substr(at));
    throw InputError(diagnose(at, stray.message, stray.hint));
}

std::size_t RuleFile::endOfString(std::size_t quote) const {
    for (std::size_t at = quote + 1; at < m_text.size(); at += m_text[at] == '\\' ? 2 : 1) {
        if (m_text[at] == '"') return at;
    }
    throw InputError(diagnose(quote, "this string has no closing quote"));
}

Diagnostic RuleFile::diagnose(std::size_t offset, std::string message, std::string hint) const {
    const std::string_view before = std::string_view(m_text).substr(0, offset);
    const SourceLocation place{m_fileName, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                               static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
    return Diagnostic{std::move(message), place, std::move(hint)}.quoting(m_text);
}

bool isAllowedFunction(std::string_view name) {
    static const std::vector<std::string_view> allowed = words(R"(
        assert retract modify duplicate fact-slot-value fact-existp fact-index fact-relation printout halt
        any-factp find-fact find-all-facts do-for-fact do-for-all-facts delayed-do-for-all-facts (query-fact) (query-fact-slot)
        if while loop-for-count foreach progn progn$ bind return break switch expand$ (expansion-call) (set-evaluation-error)
        (get-loop-count) (get-progn$-index) (get-progn$-field)
        and or not eq neq = <> != < <= > >= numberp integerp floatp stringp symbolp lexemep multifieldp evenp oddp
        + - * / div mod ** abs min max round integer float sqrt exp log log10 pi sin cos tan asin acos atan deg-rad rad-deg
        str-cat sym-cat str-length str-compare str-index sub-string upcase lowcase gensym*
        create$ length$ length nth$ member$ subsetp first$ rest$ subseq$ insert$ delete$ replace$ delete-member$ implode$)");
    return std::ranges::count(allowed, name) > 0;
}

} // namespace fulcrum::rules
