#pragma once

#include "assignment/assignment.hpp"

namespace fulcrum::runner {

inline constexpr const char* anonymous = "anonymous";

/// Whose cases to make.
struct Identity {
    std::string student = anonymous;
    std::string secret{}; ///< Empty for a practice grade.
};

struct Seeds {
    std::uint64_t test;
    std::uint64_t submission; ///< Tells nothing about the test's.
};

/// A public test has the same seeds for everyone. A hidden one's cannot be worked out without the secret, and do not
/// give it away. Changing how they are made would change grades that have been given.
Seeds seedsFor(const assignment::Assignment& assignment, const assignment::Test& test, const Identity& identity);

/// For the examples of a report, counted from 1. Anyone can work these out.
Seeds exampleSeeds(const assignment::Assignment& assignment, const assignment::Test& test, int number);

/// What stands for the student on PrairieLearn, which names nobody to a grader. Empty anywhere else.
std::string prairieLearnVariant(const std::filesystem::path& data = "/grade/data/data.json");

/// The secret is FULCRUM_SECRET, without blanks round it. The student is `student` if that is not empty, else the one
/// in the platform's `metadata` file if there is one. Throws InputError.
Identity findIdentity(const std::string& student,
                      const std::filesystem::path& metadata = "/autograder/submission_metadata.json");

} // namespace fulcrum::runner
