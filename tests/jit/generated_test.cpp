#include "jit/both_ways.hpp"
#include "jit/generator.hpp"

#include <cstdlib>
#include <fstream>

namespace fulcrum::support {
namespace {

/// Set FULCRUM_FIRST_SEED to try others.
class GeneratedScripts : public testing::TestWithParam<int> {};

TEST_P(GeneratedScripts, MeanTheSameAsMachineCode) {
    constexpr int seedsPerTest = 25;
    const char* first = std::getenv("FULCRUM_FIRST_SEED");
    const int start = (first ? std::stoi(first) : 0) + GetParam() * seedsPerTest;
    std::size_t printed = 0;
    for (int seed = start; seed < start + seedsPerTest; ++seed) {
        const std::string source = generateScript(seed);
        // One in four runs out of steps somewhere.
        printed += outputBothWays(source, {.steps = seed % 4 == 0 ? 50 + seed * 37 % 900 : 1'000'000}).size();
        if (!HasFailure()) continue;
        const std::string kept = testing::TempDir() + "generated.as";
        std::ofstream(kept) << source;
        FAIL() << "seed " << seed << ", which is in " << kept;
    }
    EXPECT_GT(printed, 1000U * seedsPerTest);
}

INSTANTIATE_TEST_SUITE_P(Jit, GeneratedScripts, testing::Range(0, 8));

} // namespace
} // namespace fulcrum::support
