#include "tournament/tournament.hpp"

#include "command.hpp"
#include "progress.hpp"

#include <iostream>

namespace fulcrum::cli {

void addTournament(Command& program) {
    struct Options {
        std::string assignment;
        std::string download;
        std::string out;
        std::optional<std::int64_t> steps;
        std::optional<std::int64_t> rounds;
        std::optional<std::int64_t> seed;
        std::optional<std::int64_t> jobs;
        bool isUnconfined = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("tournament", "Play every submission against every other");
    command.required("ASSIGNMENT", options->assignment, "One with a tournament/ folder, such as alpha-beta");
    command.required("DOWNLOAD", options->download, "As for grade-class");
    command.required("--out", options->out, "The folder for the leaderboard and the replays");
    command.number("--steps", options->steps, 1, 1'000'000'000, "For each move; 200,000 by default");
    command.number("--rounds", options->rounds, 1, 1000, "Openings that each pair plays from both sides; 1 by default");
    command.number("--seed", options->seed, 0, INT32_MAX, "Of the openings; 1 by default");
    command.number("--jobs", options->jobs, 1, 1024, "Games at once; by default, one for each core");
    command.noJitFlag();
    command.flag("--unconfined", options->isUnconfined, "For a system that cannot confine the code");
    command.onRun([options] {
        const tournament::Request request{
            .download = options->download,
            .out = options->out,
            .rules = {options->steps.value_or(tournament::Rules().steps), !options->isUnconfined},
            .rounds = static_cast<int>(options->rounds.value_or(1)),
            .seed = static_cast<std::uint64_t>(options->seed.value_or(1)),
            .jobs = static_cast<unsigned>(options->jobs.value_or(0)),
            .onProgress = showProgress};
        std::cout << tournament::hold(assignment::loadAssignment(options->assignment), request);
        std::cout << "To watch the games, open " << (request.out / "leaderboard.html").string() << ".\n";
        return Exit::Done;
    });
}

} // namespace fulcrum::cli
