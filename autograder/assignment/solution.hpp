#pragma once

#include "assignment/assignment.hpp"

// The reference solution, and what is made from it. All of these throw InputError.
namespace fulcrum::assignment {

bool hasSolution(const Assignment& assignment);
void requireSolution(const Assignment& assignment);
/// The files of solution/.
TextFiles solutionOf(const Assignment& assignment);

/// The hint for whatever students are not given.
inline constexpr const char* forInstructorsOnly =
    "the hidden tests and solutions of bundled assignments are in the fulcrum-instructor package";
/// That hint for a bundled assignment of an installed Fulcrum, and the like for any other.
std::string whoHasTheRest(const std::string& name);
/// Whether it is a student's copy: it has no solution, and public tests alone, which fall short of its points.
bool lacksHiddenTests(const Assignment& assignment);
void requireHiddenTests(const Assignment& assignment);
/// The tests must add up to the manifest's points, except in a student's copy.
void requireAgreeingPoints(const Assignment& assignment);

/// From the solution or, where that has been left out, in starter/.
bool hasStarter(const Assignment& assignment);
/// The solution without the lines from each `// BEGIN SOLUTION` to its `// END SOLUTION`. Between them, a line
/// `// STARTER: code` becomes that code. A solution with no such region is refused.
TextFiles starterOf(const Assignment& assignment);
/// For work that can do without: empty if there is no starter, or if it would be the whole solution.
TextFiles starterIfAny(const Assignment& assignment);
std::string starterFrom(std::string_view solution, const std::string& fileName);

/// What an editor or a merge left beside a file, which may hold an answer that has since been taken out.
bool isBackup(const std::filesystem::path& file);

/// The solution with one small edit.
struct Mistake {
    std::string name;
    std::string diagnosis;
    TextFiles files;
    std::string test{}; ///< The name of a public test that should catch it, if one is given.
};

/// From mistakes.toml; none if there is no such file.
std::vector<Mistake> mistakesOf(const Assignment& assignment);

} // namespace fulcrum::assignment
