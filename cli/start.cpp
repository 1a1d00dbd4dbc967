#include "command.hpp"
#include "core/text.hpp"
#include "workspace/workspace.hpp"

#include <fmt/core.h>

#include <iostream>

namespace fulcrum::cli {

void addStart(Command& program) {
    struct Options {
        std::string assignment;
        std::string folder;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("start", "Make a working folder for an assignment");
    command.required("ASSIGNMENT", options->assignment, "A bundled name, or a folder");
    command.required("DIR", options->folder, "The folder to make");
    command.onRun([options] {
        const assignment::Assignment assignment = assignment::loadAssignment(options->assignment);
        workspace::start(assignment, options->folder);
        std::cout << fmt::format("Started '{}' in {}. Read README.md there, and write your code in {}.\n"
                                 "  fulcrum check {}   runs the public tests\n",
                                 assignment.title, options->folder, assignment.handInList(), options->folder);
        if (!assignment.watchGame.empty() || !assignment.watchDemo.empty()) {
            std::cout << fmt::format("  fulcrum run {}     shows your code at work\n", options->folder);
        }
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
