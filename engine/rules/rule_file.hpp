#pragma once

#include "core/diagnostic.hpp"

#include <string>
#include <vector>

namespace fulcrum::rules {

/// One outermost pair of brackets.
struct Form {
    std::string keyword;
    std::string name;
    std::size_t begin;
    std::size_t end;
};

/// A file of rules, cut into its forms before CLIPS sees it: CLIPS's own parser knows no lines, and no limit to
/// nesting.
class RuleFile {
public:
    /// Throws InputError for brackets or quotes that do not match, and past a limit.
    RuleFile(std::string text, std::string fileName);

    const std::vector<Form>& forms() const { return m_forms; }
    std::string_view textOf(const Form& form) const {
        return std::string_view(m_text).substr(form.begin, form.end - form.begin);
    }
    Diagnostic diagnose(std::size_t offset, std::string message, std::string hint = {}) const;

private:
    std::size_t endOfString(std::size_t quote) const;
    void checkToken(std::size_t at) const;

    std::string m_text;
    std::string m_fileName;
    std::vector<Form> m_forms;
};

/// CLIPS's functions that rules may call: none reaches a file, the system, a clock or the engine's own workings.
bool isAllowedFunction(std::string_view name);

} // namespace fulcrum::rules
