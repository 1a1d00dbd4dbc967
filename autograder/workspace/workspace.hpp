#pragma once

#include "assignment/assignment.hpp"

// A student's working folder. These throw InputError.
namespace fulcrum::workspace {

/// Writes the starter, the handout, the provided files and the public tests. It never overwrites: a folder that
/// already has a different file of one of those names is refused, with nothing written.
void start(const assignment::Assignment& assignment, const std::filesystem::path& folder);

/// The same for a new assignment, demo or game, from templates/. It takes the folder's name.
void startExample(const std::string& kind, const std::filesystem::path& folder);

/// For a path in an assignment's folder. This is a list of what students get, so that nothing else can leak.
bool isForStudents(const std::string& path);

/// The folder of the assignment.toml that is in `path` or above it.
std::filesystem::path findWorkingFolder(const std::filesystem::path& path);

/// Where the code to check or watch is: the folder itself or, in an instructor's, its solution.
std::filesystem::path codeIn(const assignment::Assignment& assignment);

} // namespace fulcrum::workspace
