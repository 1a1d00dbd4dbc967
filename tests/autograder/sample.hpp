#pragma once

#include "core/refusal.hpp"
#include "runner/judge.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace fulcrum {

/// A small assignment on disk, which a test may change before grading: double a number, and add up a list.
struct Sample : testing::Test {
    Sample();

    static const std::string manifest;
    static const std::string goodTwice;
    static const std::string goodTotal;

    /// Replaces the public tests with one that has this body, after any `declarations`.
    void testOnly(const std::string& body, const std::string& declarations = "");

    assignment::Assignment load() const;
    runner::Grade gradePath(const std::filesystem::path& path, const runner::Options& options = {}) const;
    /// `code` is the bytes of sums.as.
    runner::Grade grade(const std::string& code, const runner::Options& options = {}) const;

    support::ScratchFolder course;
    support::ScratchFolder student;
};

} // namespace fulcrum
