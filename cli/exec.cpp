#include "launch/execute.hpp"
#include "play.hpp"

namespace fulcrum::cli {

void addExec(Command& program) {
    struct Options : ScriptOptions {
        std::string script;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("exec", "Run a script's void main(), with no world");
    command.required("SCRIPT", options->script, "A .as file");
    options->addTo(command);
    command.onRun([options] {
        return options->profiling([&] {
            options->saveMetrics(launch::execute(options->script, options->settings(), terminal()));
            return Exit::Done;
        });
    });
}

} // namespace fulcrum::cli
