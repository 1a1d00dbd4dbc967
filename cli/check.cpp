#include "command.hpp"
#include "core/disk.hpp"
#include "report/report.hpp"
#include "runner/selection.hpp"
#include "workspace/workspace.hpp"

#include <iostream>

namespace fulcrum::cli {

void addCheck(Command& program) {
    struct Options {
        std::string folder = ".";
        std::string test;
        bool isUnconfined = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("check", "Run the public tests on a working folder");
    command.optional("DIR", options->folder, "By default, this one");
    command.optional("--test", options->test,
                     "Runs only those whose name or task has this text, and shows all they print", "TEXT");
    command.flag("--unconfined", options->isUnconfined, "For a system that cannot confine the code");
    command.onRun([options] {
        const auto assignment = assignment::loadAssignmentIn(workspace::findWorkingFolder(options->folder));
        const runner::Grade grade = runner::grade(
            assignment, intake::readSubmission(workspace::codeIn(assignment), assignment),
            {.isConfined = !options->isUnconfined, .selects = runner::publicTests(assignment, options->test)});
        std::cout << report::toText(grade, {wantsColor(), !options->test.empty()});
        if (grade.hasFault()) return Exit::OwnFault;
        return grade.isPerfect() ? Exit::Done : Exit::Failed;
    });
}

} // namespace fulcrum::cli
