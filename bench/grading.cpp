#include "bench.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "runner/worker.hpp"

#include <fmt/core.h>

namespace fulcrum::bench {
void emptyTest() {
    const assignment::Assignment empty = assignment::loadAssignmentIn(courseFolder() / "bench/empty");
    const assignment::Test& test = empty.tests.front();
    const protocol::Load load{
        {{{test.file, test.source}}, {test.file}}, {assignment::solutionOf(empty), empty.handInNames()}, empty.topics};
    const auto runTest = [&] {
        runner::Worker worker(load.budget);
        for (const protocol::Request& request : {protocol::Request(load), {protocol::RunTest{test.function}}}) {
            if (worker.ask(request).verdict != protocol::Verdict::Passed) throw std::runtime_error("the test failed");
        }
    };
    compare(
        "A confined worker that compiles and runs an empty test, against starting /bin/true",
        [&] { return millisecondsOf(runTest); }, [] { return millisecondsOf([] { runProgram({"/bin/true"}); }); }, 300,
        10);
}

void gradingMemory() {
    constexpr double targetMegabytes = 100;
    const std::filesystem::path result = programFolder() / "bench-grade.txt";
    fmt::print("Grading each reference solution: twice its largest process, for the judge and one worker\n");
    for (const std::string& name : assignment::bundledAssignments()) {
        const double most = 2 *
                            runProgram({programFolder() / "fulcrum", "grade", name,
                                        courseFolder() / "assignments" / name / "solution", "--out", result})
                                .peakBytes /
                            megabyte;
        fmt::print("  {}: at most {:.0f} MB (target {:g} MB{})\n", name, most, targetMegabytes,
                   most <= targetMegabytes ? "" : ", MISSED");
    }
    std::filesystem::remove(result);
}

} // namespace fulcrum::bench
