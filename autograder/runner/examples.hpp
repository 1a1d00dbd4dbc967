// Cases that a student may see in full: smaller ones for a public test, and fresh ones for a hidden test.
#pragma once

#include "runner/judge.hpp"

namespace fulcrum::runner {

/// Those to try in place of the test's own, smallest first; none unless it has a `smallest` size.
std::vector<Case> smallerCases(const assignment::Test& test);

/// Gives each failed test an example with the same diagnosis, and its recording. It changes no score.
void addExamples(Grade& grade, const assignment::Assignment& assignment, const intake::Submission& submission,
                 const Options& options, Examples which = Examples::All);

} // namespace fulcrum::runner
