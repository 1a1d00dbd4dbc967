// Runs the tests in tests/library, which are scripts: of common/ai/, and of the natives that it builds on.

#include "program.hpp"

#include "core/disk.hpp"

#include <gtest/gtest.h>

#include <filesystem>

namespace fulcrum::cli {
namespace {

std::vector<std::string> libraryTests() {
    constexpr std::string_view ending = "_test.as";
    std::vector<std::string> names;
    for (const std::string& file : listFiles(courseFolder() / "tests/library")) {
        if (file.ends_with(ending)) names.push_back(file.substr(0, file.size() - ending.size()));
    }
    return names;
}

struct Library : testing::TestWithParam<std::string> {};

TEST_P(Library, PassesItsChecks) {
    const Result result = fulcrum("run tests/library/" + GetParam() + "_test.as --headless --ticks 2000");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.output + result.errors, "");
}

INSTANTIATE_TEST_SUITE_P(Scripts, Library, testing::ValuesIn(libraryTests()),
                         [](const auto& each) { return each.param; });

} // namespace
} // namespace fulcrum::cli
