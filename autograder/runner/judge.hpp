#pragma once

#include "intake/submission.hpp"
#include "runner/grade.hpp"
#include "runner/seeds.hpp"

#include <functional>

namespace fulcrum::runner {

struct Options {
    Identity identity{};
    bool isConfined = true;
    unsigned jobs = 0;                                      ///< Workers at once; 0 for one on each core.
    std::function<bool(const assignment::Test&)> selects{}; ///< All, if empty.
};

/// One run of a test.
struct Case {
    int size = 0;
    int number = 0; ///< 0 for the test's own seed. The others are the same for everyone, and owe nothing to the secret.
    bool isRecorded = false;
};

protocol::Outcome runCase(const assignment::Assignment& assignment, const intake::Submission& submission,
                          const assignment::Test& test, Case which, const Options& options);

/// Runs each test in a worker of its own. The grade has everything; see forStudent. Throws InputError when workers
/// cannot be confined.
Grade grade(const assignment::Assignment& assignment, const intake::Submission& submission,
            const Options& options = {});

} // namespace fulcrum::runner
