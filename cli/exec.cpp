#include "assignment/assignment.hpp"
#include "core/disk.hpp"
#include "launch/execute.hpp"
#include "play.hpp"

#include <algorithm>

namespace fulcrum::cli {
namespace {

/// Compiling one with no world would only list all that it lacks. One with a main() of its own may be run.
void refuseHandIn(const std::filesystem::path& file) {
    const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : std::filesystem::path(".");
    std::error_code error;
    if (!std::filesystem::exists(folder / assignment::manifestName, error)) return;
    if (readText(file).find("void main") != std::string::npos) return;
    const assignment::Assignment here = assignment::loadAssignmentIn(folder);
    if (std::ranges::count(here.handInNames(), file.filename().string()) == 0) return;
    std::string hint = "test it with 'fulcrum check " + folder.string() + "'";
    if (!here.watchGame.empty() || !here.watchDemo.empty())
        hint += ", or watch it with 'fulcrum run " + folder.string() + "'";
    throw InputError(Diagnostic{"this is part of an assignment, and has no 'void main()'", {file.string()}, hint});
}

} // namespace

void addExec(Command& program) {
    struct Options : ScriptOptions {
        std::string script;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("exec", "Run a script's void main(), with no world");
    command.required("SCRIPT", options->script, "A .as file");
    options->addTo(command);
    command.onRun([options] {
        refuseHandIn(options->script);
        return options->profiling([&] {
            options->saveMetrics(launch::execute(options->script, options->settings(), terminal()));
            return Exit::Done;
        });
    });
}

} // namespace fulcrum::cli
