#include "launch/demos.hpp"
#include "play.hpp"
#include "window.hpp"
#include "workspace/watch.hpp"

#include <fmt/core.h>

#include <algorithm>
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
        std::size_t width = 0;
        for (const launch::Demo& demo : demos) width = std::max(width, demo.name.size());
        for (const launch::Demo& demo : demos) std::cout << fmt::format("{:<{}}  {}\n", demo.name, width, demo.summary);
        std::cout.flush();
        for (std::optional<std::size_t> chosen = 0; !options->isHeadless && (chosen = chooseDemo(demos, *chosen));) {
            play([&] { return workspace::demoGame(demos[*chosen].name, {}); }, *options);
        }
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
