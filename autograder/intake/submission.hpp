#pragma once

#include "assignment/assignment.hpp"

namespace fulcrum::intake {

struct Parcel;

struct Submission {
    TextFiles files{};      ///< The hand-ins under their proper names, and the student's scripts that they mention.
    Diagnostics problems{}; ///< If there are any, it cannot be graded.
    std::vector<std::string> notes{}; ///< Choices that were made, for the student to check.
};

/// From a file, a folder or an archive. Throws InputError only when the path cannot be read.
Submission readSubmission(const std::filesystem::path& path, const assignment::Assignment& assignment);

/// `chosen` settles which files to grade: a path in the parcel for each hand-in, or for the first few.
Submission readSubmission(const Parcel& parcel, const assignment::Assignment& assignment,
                          const std::vector<std::string>& chosen = {});

/// With the provided files and the script library, which take the place of any copy of the student's.
TextFiles withLibrary(const Submission& submission, const assignment::Assignment& assignment);

} // namespace fulcrum::intake
