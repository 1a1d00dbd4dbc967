#include "command.hpp"
#include "workspace/workspace.hpp"

#include <fmt/core.h>

#include <iostream>

namespace fulcrum::cli {

void addNew(Command& program) {
    Command kinds = program.subcommand("new", "Make a working example to turn into your own");
    for (const std::string kind : {"assignment", "demo", "game"}) {
        const auto folder = std::make_shared<std::string>();
        Command command = kinds.subcommand(kind, "Make a small " + kind);
        command.required("DIR", *folder, "The folder to make; it gives the name too");
        command.onRun([kind, folder] {
            workspace::startExample(kind, *folder);
            std::cout << fmt::format("Made the {0} {1}. Start from its README.md.\n"
                                     "  fulcrum run {1}      shows it\n"
                                     "  fulcrum verify {1}   checks it after each change\n",
                                     kind, *folder);
            return Exit::Done;
        });
    }
}

} // namespace fulcrum::cli
