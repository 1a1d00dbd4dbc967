#pragma once

#include "intake/submission.hpp"
#include "runner/grade.hpp"
#include "runner/seeds.hpp"

#include <functional>

namespace fulcrum::runner {

/// One run of a test.
struct Case {
    int size = 0;
    int number = 0; ///< 0 for the test's own seed. The others are the same for everyone, and owe nothing to the secret.
    bool isRecorded = false;
};

/// Stands between the judge and a run, and may answer in its place. The test is null for loading the submission alone.
using Recall =
    std::function<protocol::Outcome(const assignment::Test*, Case, const std::function<protocol::Outcome()>& run)>;

struct Options {
    Identity identity{};
    bool isConfined = true;
    unsigned jobs = 0;                                      ///< Workers at once; 0 for one on each core.
    std::function<bool(const assignment::Test&)> selects{}; ///< All, if empty.
    Recall recall = [](const assignment::Test*, Case, const std::function<protocol::Outcome()>& run) { return run(); };
    bool isProfiled = false;
};

Seeds seedsOfCase(const assignment::Assignment& assignment, const assignment::Test& test, Case which,
                  const Identity& identity);
/// The first request to a worker, with no test in it yet.
protocol::Load loadFor(const assignment::Assignment& assignment, const intake::Submission& submission,
                       const Options& options);

/// The same, with one.
protocol::Load loadFor(const assignment::Assignment& assignment, const intake::Submission& submission,
                       const assignment::Test& test, Case which, const Options& options);

protocol::Outcome runCase(const assignment::Assignment& assignment, const intake::Submission& submission,
                          const assignment::Test& test, Case which, const Options& options);

/// Runs each test in a worker of its own. The grade has everything; see forStudent. Throws InputError when workers
/// cannot be confined.
Grade grade(const assignment::Assignment& assignment, const intake::Submission& submission,
            const Options& options = {});

} // namespace fulcrum::runner
