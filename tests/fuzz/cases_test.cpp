#include "core/disk.hpp"
#include "targets.hpp"

#include <gtest/gtest.h>

namespace fulcrum::fuzz {
namespace {

// cases/TARGET/accepted and refused hold the fuzzers' starting points, and each input that once made one fail.
TEST(Fuzzing, EachKeptCaseIsAcceptedOrRefusedAsItsFolderSays) {
    for (const auto& [name, target] : targets) {
        const std::filesystem::path folder = courseFolder() / "tests/fuzz/cases" / name;
        EXPECT_FALSE(listFiles(folder / "accepted").empty()) << name;
        for (const std::string& file : listFiles(folder))
            EXPECT_EQ(accepts(target, readBytes(folder / file)), file.starts_with("accepted/")) << name << '/' << file;
    }
}

} // namespace
} // namespace fulcrum::fuzz
