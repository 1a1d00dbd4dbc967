#include "launch/demos.hpp"
#include "play.hpp"
#include "window.hpp"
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
    Command command = program.subcommand("demo", "Show a lecture demo, or the gallery of them");
    command.optional("DEMO", options->name, "A bundled demo, or a folder");
    options->addTo(command);
    command.optional("--with", options->with, "Runs a student's code in place of the solution", "DIR");
    command.onRun([options] {
        if (!options->name.empty())
            return play([&] { return workspace::demoGame(options->name, options->with); }, *options);
        const std::vector<launch::Demo> demos = launch::listDemos();
        for (const launch::Demo& demo : demos) std::cout << fmt::format("{:<18}{}\n", demo.name, demo.summary);
        std::cout.flush();
        for (std::optional<std::size_t> chosen = 0; !options->isHeadless && (chosen = chooseDemo(demos, *chosen));) {
            play([&] { return workspace::demoGame(demos[*chosen].name, {}); }, *options);
        }
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
