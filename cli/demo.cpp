#include "launch/demos.hpp"
#include "play.hpp"
#include "workspace/watch.hpp"

#include <fmt/core.h>

#include <iostream>

namespace fulcrum::cli {

void addDemo(Command& program) {
    struct Options : PlayOptions {
        std::string name;
        std::string with;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("demo", "Show a lecture demo, or list them");
    command.optional("NAME", options->name, "A bundled demo, or a folder");
    options->addTo(command);
    command.optional("--with", options->with, "Runs a student's code in place of the solution", "DIR");
    command.onRun([options] {
        if (!options->name.empty()) return play(workspace::demoGame(options->name, options->with), *options);
        for (const launch::Demo& demo : launch::listDemos())
            std::cout << fmt::format("{:<18}{}\n", demo.name, demo.summary);
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
