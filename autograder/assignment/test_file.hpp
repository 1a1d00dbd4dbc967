#pragma once

#include "assignment/assignment.hpp"

namespace fulcrum::assignment {

struct TestFile {
    std::vector<Test> tests;
    std::string withoutTests; ///< Every line stays where it was.
};

/// Finds each `[test name = "...", points = 2] void function(...) { ... }`, without compiling anything. Also checks the
/// diagnoses that the file passes to `test::` functions as literals. Throws InputError.
TestFile parseTestFile(const std::string& text, const std::string& fileName,
                       const std::map<std::string, std::string>& diagnoses);

} // namespace fulcrum::assignment
