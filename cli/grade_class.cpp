#include "classroom/classroom.hpp"
#include "command.hpp"
#include "progress.hpp"
#include "runner/secret.hpp"

#include <iostream>

namespace fulcrum::cli {
namespace {

struct ClassOptions {
    std::string assignment;
    std::string download;
    std::string out;
    std::string gradebook;
    std::string column;
    std::string policy;
    std::string shard;
    std::optional<std::int64_t> jobs;
    bool merges = false;
    bool skipsReplays = false;
    bool isUnconfined = false;
};

Exit gradeWholeClass(const ClassOptions& options) {
    const assignment::Assignment assignment = assignment::loadAssignment(options.assignment);
    const runner::Secret secret = runner::requireSecret(assignment);
    std::cerr << secret.remark;
    const classroom::Summary summary =
        classroom::gradeClass(assignment, {.download = options.download,
                                           .out = options.out,
                                           .secret = secret.text,
                                           .gradebook = options.gradebook,
                                           .column = options.column,
                                           .policy = options.policy,
                                           .shard = options.shard,
                                           .merges = options.merges,
                                           .hasReplays = !options.skipsReplays,
                                           .isConfined = !options.isUnconfined,
                                           .jobs = static_cast<unsigned>(options.jobs.value_or(0)),
                                           .onProgress = showProgress});
    std::cout << summary.text;
    return summary.hasFault ? Exit::OwnFault : Exit::Done;
}

} // namespace

void addGradeClass(Command& program) {
    const auto options = std::make_shared<ClassOptions>();
    Command command = program.subcommand("grade-class", "Grade a whole class, from its download to its gradebook");
    command.required("ASSIGNMENT", options->assignment, "A bundled name, or a folder");
    command.required("DOWNLOAD", options->download,
                     "From Canvas or Moodle, or a folder with a folder or archive for each student");
    command.required("--out", options->out, "The folder for the results; a rerun there does only what is new");
    command.optional("--gradebook", options->gradebook, "A Canvas export or Moodle worksheet, to fill in a copy of",
                     "F.csv");
    command.optional("--column", options->column, "The gradebook's column, if its heading does not tell", "HEADING");
    command.optional("--policy", options->policy,
                     "Late penalties and adjustments; by default, policy.toml among the results", "F.toml");
    command.optional("--shard", options->shard, "Grades only this part of the class, counted from 1", "I/N");
    command.flag("--merge", options->merges, "Makes the results from the shards' files");
    command.flag("--no-replays", options->skipsReplays, "Leaves replays out of the pages, which is quicker");
    command.number("--jobs", options->jobs, 1, 1024, "Students at once; by default, one for each core");
    command.noJitFlag();
    command.flag("--unconfined", options->isUnconfined, "For a system that cannot confine the code");
    command.onRun([options] { return gradeWholeClass(*options); });
}

} // namespace fulcrum::cli
