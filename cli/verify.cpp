#include "verify/verify.hpp"

#include "command.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <iostream>

namespace fulcrum::cli {
namespace {

struct VerifyOptions {
    std::vector<std::string> assignments;
    std::optional<std::int64_t> seeds;
    bool isUnconfined = false;
    bool isQuick = false;
};

void print(const verify::Finding& finding) {
    std::cout << (finding.isSound ? "  ok    " : "  FAIL  ") << finding.summary << '\n';
    if (!finding.details.empty()) std::cout << indented(finding.details, "          ");
    std::cout.flush();
}

Exit verifyAll(const VerifyOptions& options) {
    verify::Options settings{.isConfined = !options.isUnconfined, .isQuick = options.isQuick};
    settings.seeds = static_cast<int>(options.seeds.value_or(settings.seeds));
    std::vector<std::string> unsound;
    for (const std::string& name :
         options.assignments.empty() ? assignment::bundledAssignments() : options.assignments) {
        if (verify::isGame(name) && std::ranges::count(assignment::bundledAssignments(), name) == 0) {
            std::cout << name << std::endl;
            const verify::Finding finding = verify::verifyGame(name);
            print(finding);
            if (!finding.isSound) unsound.push_back(name);
            continue;
        }
        const assignment::Assignment assignment = assignment::loadAssignment(name);
        std::cout << assignment.name << std::endl;
        if (!verify::verify(assignment, settings, print)) unsound.push_back(assignment.name);
    }
    std::cout << (unsound.empty() ? "Sound.\n" : "Not sound: " + join(unsound, ", ") + ".\n");
    return unsound.empty() ? Exit::Done : Exit::Failed;
}

} // namespace

void addVerify(Command& program) {
    const auto options = std::make_shared<VerifyOptions>();
    Command command = program.subcommand("verify", "Prove that assignments are sound");
    command.repeated("ASSIGNMENT", options->assignments,
                     "Bundled names, or folders, of demos and games too; by default, all assignments");
    command.number("--seeds", options->seeds, 1, 1'000'000, "How many students' hidden cases to try; 20 by default");
    command.flag("--quick", options->isQuick, "Grades each mistake only until it is diagnosed");
    command.noJitFlag();
    command.flag("--unconfined", options->isUnconfined, "For a system that cannot confine the code");
    command.onRun([options] { return verifyAll(*options); });
}

} // namespace fulcrum::cli
