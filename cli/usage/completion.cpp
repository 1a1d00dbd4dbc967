#include "core/text.hpp"
#include "usage.hpp"

#include <fmt/core.h>

namespace fulcrum::cli {
namespace {

/// For both shells. It follows the words that name a command, and then counts that command's positional arguments.
constexpr const char* offering = R"sh(
# _fulcrum_offer WORD...: given the words before the cursor, sets `offered`, and `files` if a file would do too.
_fulcrum_offer() {
    local command=fulcrum option='' position=1 word
    for word in "$@"; do
        if [[ -n $option ]]; then
            [[ $word == = ]] || option=''
        elif [[ $word == -* ]]; then
            ! _fulcrum_words "$command $word" || option=$word
        elif _fulcrum_words "$command $word --"; then
            command+=" $word"
        elif [[ $word != [:=] ]]; then
            position=$((position + 1))
        fi
    done
    offered='' files=''
    if [[ -n $option ]]; then
        _fulcrum_words "$command $option"
    elif [[ $current == -* ]]; then
        _fulcrum_words "$command --"
    else
        _fulcrum_words "$command #$position" || _fulcrum_words "$command #more"
    fi
}
)sh";

constexpr const char* forBash = R"sh(
_fulcrum() {
    local current=${COMP_WORDS[COMP_CWORD]} offered files
    _fulcrum_offer "${COMP_WORDS[@]:1:COMP_CWORD-1}"
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$current")
    [[ -n $files ]] || return 0
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$current")
    compopt -o filenames 2>/dev/null || true
}
complete -F _fulcrum fulcrum
)sh";

constexpr const char* forZsh = R"sh(
local current=${words[CURRENT]} offered files
_fulcrum_offer "${(@)words[2,CURRENT-1]}"
compadd -- ${=offered}
[[ -z $files ]] || _files
)sh";

std::string caseFor(const std::string& key, const std::vector<std::string>& offered, bool takesFiles) {
    return fmt::format("    '{}') offered='{}' files='{}' ;;\n", key, join(offered, " "), takesFiles ? "yes" : "");
}

bool namesAFile(const std::string& placeholder) {
    return placeholder == "F" || placeholder.starts_with("F.") || placeholder == "DIR" || placeholder == "PATH" ||
           placeholder == "DOWNLOAD";
}

std::string casesFor(const Usage& usage, const BundledNames& bundled) {
    std::string cases = usage.subcommands.empty() ? "" : caseFor(usage.name + " #1", usage.subcommands, false);
    std::vector<std::string> options{"--help"};
    int position = 0;
    for (const Usage::Option& option : usage.options) {
        if (option.isPositional()) {
            const auto names = bundled.find(option.name);
            const std::string place = option.isRepeated ? "more" : std::to_string(++position);
            cases += caseFor(usage.name + " #" + place, names == bundled.end() ? option.choices() : names->second,
                             option.choices().empty());
            continue;
        }
        options.push_back(option.name);
        if (option.takesValue)
            cases += caseFor(usage.name + ' ' + option.name, option.choices(), namesAFile(option.placeholder));
    }
    return cases + caseFor(usage.name + " --", options, false);
}

std::string commonPart(const std::vector<Usage>& usages, const BundledNames& bundled) {
    std::string text = "# Completion for fulcrum, written by 'fulcrum describe'.\n\n"
                       "_fulcrum_words() {\n    case $1 in\n";
    for (const Usage& usage : usages) text += casesFor(usage, bundled);
    return text + "    *) return 1 ;;\n    esac\n}\n" + offering;
}

} // namespace

std::string bashCompletionOf(const std::vector<Usage>& usages, const BundledNames& bundled) {
    return commonPart(usages, bundled) + forBash;
}

std::string zshCompletionOf(const std::vector<Usage>& usages, const BundledNames& bundled) {
    return "#compdef fulcrum\n" + commonPart(usages, bundled) + forZsh;
}

} // namespace fulcrum::cli
