#include "core/text.hpp"
#include "usage.hpp"

#include <fmt/core.h>

#include <set>

namespace fulcrum::cli {

std::string listingOf(const std::vector<Usage>& usages) {
    std::set<std::string> lines;
    for (const Usage& usage : usages) {
        lines.insert(usage.name + '\n');
        int position = 0;
        for (const Usage::Option& option : usage.options) {
            const std::string head = fmt::format(
                "{}\t{}{}{}", usage.name, option.isPositional() ? fmt::format("argument {}", ++position) : option.name,
                option.isRepeated ? ", repeated" : "", option.isRequired ? ", required" : "");
            const std::vector<std::string> choices = option.choices();
            for (const std::string& choice : choices) lines.insert(fmt::format("{}\t{}\n", head, choice));
            if (choices.empty())
                lines.insert(head + (option.takesValue && !option.isPositional() ? "\tVALUE\n" : "\n"));
        }
    }
    return join({lines.begin(), lines.end()}, "");
}

} // namespace fulcrum::cli
