#include "bench.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"

#include <fmt/core.h>

namespace fs = std::filesystem;

namespace fulcrum::bench {
namespace {

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

/// Half are right and half have a mistake. No two are alike, so no stored result serves twice.
void writeClass(const assignment::Assignment& assignment, const fs::path& folder, std::size_t size) {
    const std::vector<assignment::Mistake> mistakes = assignment::mistakesOf(assignment);
    const TextFiles solution = assignment::solutionOf(assignment);
    for (std::size_t number = 0; number < size; ++number) {
        for (const auto& [name, text] : number % 2 == 0 ? solution : mistakes[number / 2 % mistakes.size()].files) {
            writeFile(folder / "files" / fmt::format("student_{0}_{0}_{1}", 1000 + number, name),
                      fmt::format("{}\nconst int student = {};\n", text, number));
        }
    }
    runProgram({"/usr/bin/tar", "-czf", folder / "download.tar.gz", "-C", folder / "files", "."});
}

Cost gradeClass(const assignment::Assignment& assignment, const fs::path& folder, const char* out, const char* jobs) {
    Cost cost;
    cost.seconds = millisecondsOf([&] {
                       cost.megabytes = runProgram({programFolder() / "fulcrum", "grade-class", assignment.folder,
                                                    folder / "download.tar.gz", "--out", folder / out, "--jobs", jobs},
                                                   Output::Dropped)
                                            .peakBytes /
                                        megabyte;
                   }) /
                   1000;
    return cost;
}

void printRatio(const char* what, double ours, double peer, const char* unit, double target, bool isFloor = false) {
    const double ratio = ours / peer;
    fmt::print("{}\n  {:.2f} {} against {:.2f} {}: {:.3f}x (target {} {:g}x{})\n", what, ours, unit, peer, unit, ratio,
               isFloor ? "at least" : "at most", target,
               (isFloor ? ratio >= target : ratio <= target) ? "" : ", MISSED");
}

} // namespace

void wholeClass() {
    const assignment::Assignment assignment = assignment::loadAssignmentIn(courseFolder() / "templates/assignment");
    const fs::path folder = programFolder() / "bench-class";
    fs::remove_all(folder);
    setenv("FULCRUM_SECRET", "bench", 1);
    writeClass(assignment, folder / "300", 300);
    writeClass(assignment, folder / "3000", 3000);

    const Cost oneCore = gradeClass(assignment, folder / "300", "one", "1");
    const Cost twoCores = gradeClass(assignment, folder / "300", "two", "2");
    const Cost rerun = gradeClass(assignment, folder / "300", "two", "2");
    const Cost large = gradeClass(assignment, folder / "3000", "two", "2");
    printRatio("A class of 300 on one core, against two", oneCore.seconds, twoCores.seconds, "s", 1.8, true);
    printRatio("An unchanged rerun, against the first", rerun.seconds, twoCores.seconds, "s", 0.05);
    printRatio("A class of 3,000, against 300", large.seconds, twoCores.seconds, "s", 11);
    printRatio("The same, for the memory of the largest process", large.megabytes, twoCores.megabytes, "MB", 1.5);
    fs::remove_all(folder);
}

} // namespace fulcrum::bench
