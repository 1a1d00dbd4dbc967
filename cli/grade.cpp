#include "command.hpp"
#include "core/disk.hpp"
#include "report/report.hpp"
#include "runner/examples.hpp"
#include "runner/judge.hpp"
#include "runner/secret.hpp"

#include <iostream>

namespace fulcrum::cli {
namespace {

struct Options {
    std::string assignment;
    std::string submission;
    std::string format = "text";
    std::string out;
    std::string student;
    std::optional<std::int64_t> jobs;
    bool isForInstructor = false;
    bool isUnconfined = false;
};

Exit grade(const Options& options) {
    if (!options.out.empty()) requireWritable(options.out);
    const assignment::Assignment assignment = assignment::loadAssignment(options.assignment);
    const intake::Submission submission = intake::readSubmission(options.submission, assignment);
    runner::Identity identity =
        runner::findIdentity(options.student.empty() ? runner::prairieLearnVariant() : options.student);
    identity.secret = runner::findSecret(assignment);
    const runner::Options running{.identity = identity,
                                  .isConfined = !options.isUnconfined,
                                  .jobs = static_cast<unsigned>(options.jobs.value_or(0))};
    runner::Grade whole = runner::grade(assignment, submission, running);
    if (options.format == "html") runner::addExamples(whole, assignment, submission, running);
    const std::string text = report::toFormat(options.isForInstructor ? whole : runner::forStudent(whole),
                                              options.format, {.hasColor = options.out.empty() && wantsColor()});
    if (options.out.empty()) {
        std::cout << text;
    } else {
        writeFile(options.out, text);
    }
    if (!whole.hasFault()) return Exit::Done;
    std::cerr << "The grader failed, so there is no score. --instructor --format text shows why.\n";
    return Exit::OwnFault;
}

} // namespace

void addGrade(Command& program) {
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("grade", "Run all of an assignment's tests on a submission");
    command.required("ASSIGNMENT", options->assignment, "A bundled name, or a folder");
    command.required("SUBMISSION", options->submission, "A file, a folder or an archive");
    command.choice("--format", options->format, report::formatNames(), "Of the result; text by default");
    command.optional("--out", options->out, "Writes the result there", "F");
    command.optional("--student", options->student, "With the course secret, this decides the hidden cases", "ID");
    command.flag("--instructor", options->isForInstructor, "Shows the details of hidden tests too");
    command.number("--jobs", options->jobs, 1, 1024, "Tests at once; by default, one for each core");
    command.noJitFlag();
    command.flag("--unconfined", options->isUnconfined, "For a system that cannot confine the code");
    command.onRun([options] { return grade(*options); });
}

} // namespace fulcrum::cli
