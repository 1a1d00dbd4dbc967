#include "command.hpp"
#include "window.hpp"

#include "core/disk.hpp"
#include "core/file_watch.hpp"
#include "online/metronome.hpp"
#include "protocol/diagnoses.hpp"
#include "report/report.hpp"
#include "runner/examples.hpp"
#include "runner/selection.hpp"
#include "workspace/workspace.hpp"

#include <algorithm>
#include <iostream>
#include <set>

namespace fulcrum::cli {
namespace {

struct CheckOptions {
    std::string folder = ".";
    std::string test;
    std::string watch;
    std::string report;
    bool skipsReport = false;
    bool isUnconfined = false;
    bool isProfiled = false;
    bool repeatsOnSave = false;
};

/// The first of the chosen tests that fails, on its smallest case; if none does, the first.
void watchTest(runner::Grade grade, const assignment::Assignment& assignment, const intake::Submission& submission,
               const runner::Options& running) {
    const auto failed = std::ranges::find_if_not(grade.tests, &runner::TestResult::isPassed);
    grade.tests = {failed == grade.tests.end() ? grade.tests.front() : *failed};
    runner::addExamples(grade, assignment, submission, running);
    const runner::TestResult& result = grade.tests.front();
    const assignment::Test& test = *std::ranges::find(assignment.tests, result.id, &assignment::Test::function);
    protocol::Outcome outcome = result.example
                                    ? result.example->outcome
                                    : runner::runCase(assignment, submission, test, {test.size, 0, true}, running);
    if (!outcome.recording) {
        std::cout << "\n'" << test.name
                  << (result.isPassed() ? "' passed, and it has a replay only when it fails.\n"
                                        : "' drew nothing before it failed, so it has no replay.\n");
        return;
    }
    if (result.example && result.example->size < result.example->fullSize) {
        std::cout << "\nThe replay of '" << test.name << "' is a smaller case, shrunk from size "
                  << result.example->fullSize << " to size " << result.example->size
                  << ".\nYour code fails it with the same diagnosis, but its numbers may differ from those above."
                  << std::endl;
    }

    draw::Recording& recording = *outcome.recording;
    draw::Overlay ending = recording.overlays[recording.frames.back().overlay];
    if (!result.isPassed()) ending.caption = outcome.errors.empty() ? outcome.message : outcome.errors.front().message;
    recording.frames.back().overlay = recording.overlays.size();
    recording.overlays.push_back(std::move(ending));
    for (draw::Overlay& overlay : recording.overlays) overlay.title = test.name;
    showRecording(std::move(recording), {test.name});
}

/// A mission or a file of rules is read by each test that needs it, so each meets the same error. For printing only.
runner::Grade withoutRepeatedErrors(runner::Grade grade) {
    std::set<std::string> seen;
    std::size_t repeats = 0;
    for (runner::TestResult& test : grade.tests) {
        protocol::Outcome& outcome = test.outcome;
        if (outcome.diagnosis != protocol::diagnosis::compileError || outcome.errors.empty()) continue;
        if (seen.insert(describe(outcome.errors)).second) continue;
        outcome.errors.clear();
        outcome.message = "the same error as above";
        ++repeats;
    }
    if (repeats > 0 && repeats + 1 == grade.tests.size()) grade.loading = grade.tests.front().outcome;
    return grade;
}

void showCostliest(const runner::Grade& grade) {
    const auto costliest =
        std::ranges::max_element(grade.tests, {}, [](const auto& test) { return test.outcome.steps; });
    if (costliest == grade.tests.end() || costliest->outcome.profile.empty()) return;
    std::cout << "\nYour code took the most steps in '" << costliest->name << "'.\n" << costliest->outcome.profile;
}

Exit check(const CheckOptions& options) {
    const auto assignment = assignment::loadAssignmentIn(workspace::findWorkingFolder(options.folder));
    const intake::Submission submission = intake::readSubmission(workspace::codeIn(assignment), assignment);
    const std::string chosen = options.watch.empty() ? options.test : options.watch;
    const runner::Options running{.isConfined = !options.isUnconfined,
                                  .selects = runner::publicTests(assignment, chosen),
                                  .isProfiled = options.isProfiled};
    runner::Grade grade = runner::grade(assignment, submission, running);
    std::cout << report::toText(withoutRepeatedErrors(grade), {wantsColor(), !chosen.empty()}) << std::flush;
    if (options.isProfiled) showCostliest(grade);

    if (!options.watch.empty()) {
        if (grade.loading.verdict == protocol::Verdict::Passed) watchTest(grade, assignment, submission, running);
    } else if (!options.skipsReport) {
        const std::filesystem::path page =
            options.report.empty() ? assignment.folder / "report.html" : std::filesystem::path(options.report);
        runner::addExamples(grade, assignment, submission, running);
        writeFile(page, report::toHtml(grade));
        if (!grade.isPerfect())
            std::cout << "To watch each failure, open " << page.lexically_normal().string() << " in a browser.\n";
    }
    if (grade.hasFault()) return Exit::OwnFault;
    return grade.isPerfect() ? Exit::Done : Exit::Failed;
}

/// Until Ctrl+C. The status is that of the last run.
Exit checkOnEverySave(const CheckOptions& options) {
    if (!options.watch.empty()) throw InputError("--on-save cannot take --watch", "use --test in its place");
    workspace::findWorkingFolder(options.folder);
    for (FileWatch watch;;) {
        const Exit status = explainingErrors([&] { return check(options); });
        std::cout << "\nSave a file to check again, or press Ctrl+C to stop.\n" << std::endl;
        for (online::Metronome metronome; !watch.hasChanged();) {
            if (!metronome.wait()) return status;
        }
    }
}

} // namespace

void addCheck(Command& program) {
    const auto options = std::make_shared<CheckOptions>();
    Command command = program.subcommand("check", "Run the public tests on a working folder");
    command.optional("DIR", options->folder, "By default, this one");
    command.optional("--test", options->test,
                     "Runs only those whose name or task has this text, and shows all they print", "TEXT");
    command.optional("--watch", options->watch, "The same, and then replays the first failure in a window", "TEST");
    command.optional("--report", options->report, "Where the page of replays goes; by default, report.html in DIR",
                     "F.html");
    command.flag("--no-report", options->skipsReport, "Writes no page, which is quicker");
    command.noJitFlag();
    command.flag("--unconfined", options->isUnconfined, "For a system that cannot confine the code");
    command.flag("--on-save", options->repeatsOnSave, "Runs them again whenever you save a file");
    command.flag("--profile", options->isProfiled,
                 "Shows where your code's steps went, in the test that took the most");
    command.onRun([options] { return options->repeatsOnSave ? checkOnEverySave(*options) : check(*options); });
}

} // namespace fulcrum::cli
