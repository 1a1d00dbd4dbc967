#include "play.hpp"

#include "core/plain_maths.hpp"
#include "debug/adapter.hpp"
#include "harness/harness.hpp"
#include "launch/demos.hpp"
#include "launch/execute.hpp"
#include "runner/selection.hpp"
#include "workspace/watch.hpp"
#include "workspace/workspace.hpp"

#include <algorithm>
#include <iostream>

namespace fs = std::filesystem;

namespace fulcrum::cli {
namespace {

debug::Target targetOf(std::vector<fs::path> folders, const std::function<Exit(script::Observer&)>& run) {
    return {std::move(folders), [run](script::Observer& debugger) {
                return static_cast<int>(explainingErrors([&] { return run(debugger); }));
            }};
}

/// In this process, and unconfined: the code is the student's own.
Exit debugTest(const protocol::Load& load, const assignment::Test& test, script::Observer& debugger) {
    harness::Harness harness(load, &debugger);
    harness.onPrint = [](std::string_view line) { std::cout << line << '\n'; };
    const protocol::Outcome loaded = harness.load();
    const protocol::Outcome outcome =
        loaded.verdict == protocol::Verdict::Passed ? harness.run({test.function, test.size}) : loaded;
    const bool isPassed = outcome.verdict == protocol::Verdict::Passed;
    std::cout << (isPassed ? "Passed: " : "Failed: ") << test.name << '\n';
    if (!outcome.message.empty()) std::cout << outcome.message << '\n';
    std::cerr << describe(outcome.errors);
    return isPassed ? Exit::Done : Exit::Failed;
}

debug::Target prepareTest(const debug::Launch& asked) {
    const auto assignment =
        assignment::loadAssignmentIn(workspace::findWorkingFolder(asked.program.empty() ? "." : asked.program));
    const fs::path code = workspace::codeIn(assignment);
    const intake::Submission submission = intake::readSubmission(code, assignment);
    if (!submission.problems.empty()) throw InputError(submission.problems.front());
    const auto matches = runner::publicTests(assignment, asked.test);
    const assignment::Test& test = *std::ranges::max_element(assignment.tests, {}, [&](const assignment::Test& each) {
        return std::pair{matches(each), each.name == asked.test};
    });
    protocol::Load load = runner::loadFor(assignment, submission, test, {test.size}, {});
    // Under the debugger every statement is a step.
    constexpr std::int64_t statementsPerStep = 20;
    load.budget.steps *= statementsPerStep;

    return targetOf({code, assignment.folder},
                    [load, test](script::Observer& debugger) { return debugTest(load, test, debugger); });
}

debug::Target prepareLaunch(const debug::Launch& asked) {
    if (!asked.test.empty()) return prepareTest(asked);
    PlayOptions options;
    options.seed = asked.seed;
    options.ticks = asked.ticks;
    options.parameters = asked.parameters;
    options.isHeadless = asked.isHeadless;
    if (!asked.script.empty()) {
        requireFile(asked.script);
        return targetOf({}, [script = asked.script, options](script::Observer& debugger) mutable {
            options.debugger = &debugger;
            launch::execute(script, options.settings(), terminal());
            return Exit::Done;
        });
    }
    if (asked.program.empty() && asked.demo.empty()) {
        throw InputError("the launch configuration names nothing to run", "give it a program, demo, test or script");
    }
    const GameFinder find = [asked] {
        return asked.demo.empty() ? workspace::findGame(asked.program) : workspace::demoGame(asked.demo, asked.with);
    };
    // A guest's files are named from its own folder.
    const fs::path assignmentFolder = find().files.locate("provided/file").parent_path().parent_path();
    return targetOf({asked.with.empty() ? asked.program : asked.with, assignmentFolder, assignmentFolder / "solution"},
                    [find, options](script::Observer& debugger) mutable {
                        options.debugger = &debugger;
                        return play(find, options);
                    });
}

} // namespace

void addDebug(Command& program) {
    program.subcommand("debug", "Be an editor's debugger, by the Debug Adapter Protocol").onRun([]() -> Exit {
        restartWithPlainMaths(programFolder() / "fulcrum", "debug"); // A test then goes just as it does in a worker.
        debug::serve(prepareLaunch);
    });
}

} // namespace fulcrum::cli
