#include "runner/selection.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::runner {

std::function<bool(const assignment::Test&)> publicTests(const assignment::Assignment& assignment,
                                                         std::string_view text) {
    auto selects = [wanted = lowercase(text)](const assignment::Test& test) {
        return !test.isHidden &&
               lowercase(join({test.name, test.function, test.task}, "\n")).find(wanted) != std::string::npos;
    };
    if (std::ranges::any_of(assignment.tests, selects)) return selects;
    std::vector<std::string> names;
    for (const assignment::Test& test : assignment.tests) {
        if (!test.isHidden) names.push_back(test.name);
    }
    if (names.empty()) throw InputError(fmt::format("'{}' has no public tests", assignment.name));
    std::vector<std::string> candidates = names;
    for (const std::string& name : names) {
        for (const std::string_view word : words(name)) candidates.emplace_back(word);
    }
    Diagnostic refusal{.message = fmt::format("no public test has '{}' in its name", text),
                       .hint = didYouMean(text, candidates)};
    if (refusal.hint.empty()) {
        refusal.hint = "choose from:";
        refusal.notes = names;
    }
    throw InputError(refusal);
}

} // namespace fulcrum::runner
