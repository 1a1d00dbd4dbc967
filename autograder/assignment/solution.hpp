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
/// Whether it is a student's copy: it has no solution, and public tests alone, which fall short of its points.
bool lacksHiddenTests(const Assignment& assignment);
void requireHiddenTests(const Assignment& assignment);

/// From the solution or, where that has been left out, in starter/.
bool hasStarter(const Assignment& assignment);
/// The solution without the lines from each `// BEGIN SOLUTION` to its `// END SOLUTION`. Between them, a line
/// `// STARTER: code` becomes that code.
TextFiles starterOf(const Assignment& assignment);
std::string starterFrom(std::string_view solution, const std::string& fileName);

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
