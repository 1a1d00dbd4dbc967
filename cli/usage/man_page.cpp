#include "core/text.hpp"
#include "usage.hpp"

#include <fmt/core.h>

namespace fulcrum::cli {
namespace {

constexpr const char* opening = R"(.TH FULCRUM 1 "" "Fulcrum )" FULCRUM_VERSION R"(" "User Commands"
.SH NAME
fulcrum \- a game-AI course in one program
.SH SYNOPSIS
.B fulcrum
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Students write game logic and AIs in AngelScript on a small 2D engine, instructors project lecture demos, and an
autograder scores submissions.
Every command takes
.BR \-\-help .
.SH EXAMPLES
.EX
fulcrum start first\-game my\-game
fulcrum check my\-game
fulcrum demo search
fulcrum grade\-class first\-game submissions.zip \-\-out results
.EE
.SH COMMANDS
)";

constexpr const char* closing = R"(.SH EXIT STATUS
0 when done, and for
.B grade
whatever the score; 1 after a failed check or an error in a script; 2 after a wrong call or input that cannot be read;
3 after a fault of Fulcrum's own, or of a test.
.SH ENVIRONMENT
.TP
.B FULCRUM_SECRET
The course secret, from which hidden cases are made.
.TP
.BR FULCRUM_PASSWORD ", " FULCRUM_ROOM_PASSWORD
An account's password and a room's, for
.BR join .
.TP
.BR XDG_DATA_HOME ", " XDG_CONFIG_HOME
Where saves and preferences are kept.
.TP
.B NO_COLOR
Turns colour off.
.SH SEE ALSO
The manual, which starts at
.I share/fulcrum/docs/README.md
under the install prefix, usually /usr.
)";

std::string roff(std::string_view text) {
    return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "|", "|\\:");
}

std::string synopsisOf(const Usage& usage) {
    std::string text = usage.name;
    for (const Usage::Option& option : usage.options) {
        const std::string name = option.name + (option.isRepeated ? "..." : "");
        if (option.isPositional())
            text += option.isRequired ? ' ' + name : " [" + name + ']';
        else if (option.isRequired)
            text += ' ' + name + ' ' + option.placeholder;
    }
    return text;
}

} // namespace

std::string manPageOf(const std::vector<Usage>& usages) {
    std::string page = opening;
    for (const Usage& usage : usages) {
        if (!usage.subcommands.empty()) continue;
        page += fmt::format(".SS \"{}\"\n{}.\n", roff(synopsisOf(usage)), roff(usage.help));
        for (const Usage::Option& option : usage.options) {
            page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(option.name), roff(option.placeholder),
                                roff(option.help));
        }
    }
    return page + closing;
}

} // namespace fulcrum::cli
