// What an instructor uploads or hands out; see docs/platforms.md. These throw InputError.
#pragma once

#include "assignment/assignment.hpp"
#include "package/bundle.hpp"

namespace fulcrum::package {

/// Its bundle is readable by students, and so must be given no secret.
bool isPublic(const std::string& platform);

/// The files of platforms/PLATFORM, with a grader that needs nothing of its host but a shell.
Bundle forPlatform(const assignment::Assignment& assignment, const std::string& platform, const std::string& secret,
                   bool isConfined);

/// What students get of these assignments, with Fulcrum's sources and demos unless it is installed, and so has none.
Bundle forStudents(const std::vector<assignment::Assignment>& assignments);

} // namespace fulcrum::package
