#include "core/disk.hpp"
#include "core/text.hpp"
#include "program.hpp"
#include "support/files.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace fulcrum::cli {
namespace {

constexpr const char* bossSaveName = "boss-population.txt";

/// Two members, so that a short fight is several generations.
const std::string smallBossPopulation = "population 1\ngeneration 40\nmembers 2\n0 0 0 Throw\n0 0 0 Swipe\nend\n";

/// One whole match, which the bot must win.
std::string fightTheBoss(const support::ScratchFolder& saves, const std::string& options = "") {
    const Result result = fulcrum(
        fmt::format("run arena --headless --bot --ticks 20000 --saves '{}' {}", saves.path().string(), options));
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.output, testing::HasSubstr("Won in"));
    return result.output;
}

int savedBossGeneration(const support::ScratchFolder& saves) {
    const std::string text = readText(saves.path() / bossSaveName);
    EXPECT_THAT(text, testing::StartsWith("population 1\ngeneration "));
    return std::stoi(std::string(split(split(text, "\n").at(1), " ").at(1)));
}

TEST(Boss, TheNetworkIsTrainedToAnErrorUnderAHundredth) {
    for (int seed = 1; seed <= 3; ++seed) {
        const Row end = endOf(fmt::format("evolution --set generations=1 --set population=4 --seed {}", seed));
        EXPECT_GT(numberIn(end, "network_error"), 0);
        EXPECT_LT(numberIn(end, "network_error"), 0.01);
    }
}

TEST(Boss, ThePopulationIsCarriedFromOneMatchToTheNext) {
    const support::ScratchFolder saves;
    fightTheBoss(saves);
    const int first = savedBossGeneration(saves);
    // The same seed would write the same file again, if the second match began afresh.
    fightTheBoss(saves);
    EXPECT_GT(savedBossGeneration(saves), first);
}

TEST(Boss, APopulationWithAByteOrderMarkAndCarriageReturnsLoads) {
    const support::ScratchFolder saves;
    saves.write(bossSaveName, "\xEF\xBB\xBF" + replaced(smallBossPopulation, "\n", "\r\n"));
    EXPECT_THAT(fightTheBoss(saves), testing::Not(testing::HasSubstr("warning")));
    EXPECT_GT(savedBossGeneration(saves), 40);
}

TEST(Boss, AFaultyPopulationIsReportedAndLeftUntouched) {
    const std::map<std::string, std::string> filesByCause{
        {"line 5: the pool has no chromosome 'Swope'", replaced(smallBossPopulation, "Swipe", "Swope")},
        {"line 4: it is cut short", smallBossPopulation.substr(0, smallBossPopulation.find("row"))},
        {"line 1: it is of version 2, newer", replaced(smallBossPopulation, "population 1", "population 2")}};
    for (const auto& [cause, bytes] : filesByCause) {
        const support::ScratchFolder saves;
        const std::filesystem::path file = saves.write(bossSaveName, bytes);
        EXPECT_THAT(fightTheBoss(saves), testing::HasSubstr(file.string() + ": " + cause));
        EXPECT_EQ(readBytes(file), bytes);
    }
}

TEST(Boss, ThePlainBrainCanBeChosenAndSavesNothing) {
    const support::ScratchFolder saves;
    fightTheBoss(saves, "--set brain=plain");
    EXPECT_FALSE(std::filesystem::exists(saves.path() / bossSaveName));
}

TEST(Demos, TheEvolvedBossBeatsItsAncestorsAndRandomSelection) {
    double evolved = 0;
    double ancestors = 0;
    for (const char* style : {"brawler", "circler", "sniper"}) {
        const Row bred = endOf("evolution --set style=" + std::string(style));
        const Row control = endOf(fmt::format("evolution --set style={} --set selection=random", style));
        EXPECT_GT(numberIn(bred, "evolved"), numberIn(bred, "generation_zero")) << style;
        EXPECT_GT(numberIn(bred, "evolved"), numberIn(control, "evolved")) << style;
        evolved += numberIn(bred, "evolved");
        ancestors += numberIn(bred, "generation_zero");
    }
    EXPECT_GT(evolved, 1.5 * ancestors);
}

} // namespace
} // namespace fulcrum::cli
