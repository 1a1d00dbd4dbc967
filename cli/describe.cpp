#include "assignment/assignment.hpp"
#include "command.hpp"
#include "core/course.hpp"
#include "launch/demos.hpp"
#include "launch/game.hpp"
#include "usage/usage.hpp"

#include <iostream>

namespace fulcrum::cli {
namespace {

BundledNames bundledNames() {
    BundledNames names{{"ASSIGNMENT", assignment::bundledAssignments()},
                       {"GAME", launch::bundledGames()},
                       {"GAME_OR_MISSION", launch::bundledGames()}};
    for (const launch::Demo& demo : launch::listDemos()) names["DEMO"].push_back(demo.name);
    // They go into a script between quotes.
    for (auto& entry : names) {
        std::erase_if(entry.second, [](const std::string& name) { return !isPlainName(name); });
    }
    return names;
}

} // namespace

void addDescribe(Command& program) {
    const auto form = std::make_shared<std::string>();
    Command command =
        program.subcommand("describe", "Print the command line as a man page, or for a shell to complete");
    command.choice("FORM", *form, {"man", "bash", "zsh", "listing"}, "A listing has a line for each argument");
    command.onRun([form, program] {
        const std::vector<Usage> usages = program.usages();
        if (*form == "man") std::cout << manPageOf(usages);
        if (*form == "bash") std::cout << bashCompletionOf(usages, bundledNames());
        if (*form == "zsh") std::cout << zshCompletionOf(usages, bundledNames());
        if (*form == "listing") std::cout << listingOf(usages);
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
