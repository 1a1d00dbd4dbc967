#pragma once

#include "assignment/assignment.hpp"

// The reference solution, and what is made from it. All of these throw InputError.
namespace fulcrum::assignment {

bool hasSolution(const Assignment& assignment);
/// The files of solution/.
TextFiles solutionOf(const Assignment& assignment);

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
