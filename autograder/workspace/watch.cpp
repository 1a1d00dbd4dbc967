#include "workspace/watch.hpp"

#include "assignment/solution.hpp"
#include "intake/submission.hpp"
#include "launch/demos.hpp"
#include "workspace/workspace.hpp"

#include <fmt/core.h>

namespace fs = std::filesystem;

namespace fulcrum::workspace {
namespace {

using assignment::Assignment;

launch::Game withCode(launch::Game game, const Assignment& assignment, const fs::path& code) {
    game.files.mount("provided", assignment.folder / "provided");
    if (code.empty()) return game;
    const intake::Submission submission = intake::readSubmission(code, assignment);
    if (!submission.problems.empty()) throw InputError(submission.problems.front());
    game.guest = {MemoryFiles(intake::withLibrary(submission, assignment)),
                  assignment.scriptNames(),
                  {assignment.topics.begin(), assignment.topics.end()},
                  code == assignment.folder / "solution"};
    return game;
}

launch::Game gameOf(const launch::Demo& demo) {
    launch::Game game = launch::findGame(demo.folder);
    game.heading = demo.title;
    return game;
}

} // namespace

launch::Game findGame(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(path / assignment::manifestName, error)) return launch::findGame(path);
    const Assignment assignment = assignment::loadAssignmentIn(path);
    if (!assignment.watchDemo.empty()) {
        return withCode(gameOf(launch::findDemo(assignment.watchDemo)), assignment, codeIn(assignment));
    }
    if (assignment.watchGame.empty()) {
        throw InputError(fmt::format("'{}' has nothing to watch", assignment.name), "test it with 'fulcrum check'");
    }
    launch::Game game = launch::findGame(path / assignment.watchGame);
    game.name = assignment.name;
    game.heading = assignment.title;
    return withCode(std::move(game), assignment, codeIn(assignment));
}

launch::Game demoGame(const std::string& nameOrFolder, const fs::path& with) {
    const launch::Demo demo = launch::findDemo(nameOrFolder);
    if (demo.assignment.empty()) {
        if (with.empty()) return gameOf(demo);
        throw InputError(fmt::format("the demo '{}' runs no student's code, so it does not take --with", demo.name));
    }
    const Assignment assignment = assignment::loadAssignment(demo.assignment);
    const bool usesSolution = with.empty() && assignment::hasSolution(assignment);
    return withCode(gameOf(demo), assignment, usesSolution ? assignment.folder / "solution" : with);
}

} // namespace fulcrum::workspace
