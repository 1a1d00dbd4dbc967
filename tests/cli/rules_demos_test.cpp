// The demos of portable rules: one ontology and one file of rules decide alike on two hosts.

#include "program.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace fulcrum::cli {
namespace {

/// The lines "tick N: (ORDER ...)" that a command prints.
std::vector<std::string> ruleOrdersOf(const std::string& arguments) {
    const Result result = fulcrum(arguments);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");
    std::vector<std::string> orders;
    for (const std::string_view line : split(result.output, "\n")) {
        if (line.starts_with("tick ")) orders.emplace_back(line);
    }
    return orders;
}

std::vector<std::string> ruleOrdersOnFulcrum(const std::string& demoAndOptions) {
    return ruleOrdersOf(fmt::format("demo {} --headless --set trace=true", demoAndOptions));
}

std::vector<std::string> ruleOrdersInText(const std::string& demo) {
    return ruleOrdersOf(fmt::format("rules {0}/ontology.toml {0}/rules.clp {0}/text-mapping.toml {0}/commands.txt",
                                    "lecture_demos/" + demo));
}

auto hasRuleOrder(const std::string& part) {
    return testing::Contains(testing::HasSubstr(part));
}

TEST(Demos, AnAccidentPlaysOutAlikeOnBothHosts) {
    const std::vector<std::string> orders = ruleOrdersOnFulcrum("accident-scene");
    EXPECT_EQ(orders, ruleOrdersInText("accident-scene"));
    // A step sees the time before its tick of 32 ms: 13 s have passed after 407 ticks, and 22 s after 688.
    EXPECT_THAT(orders, hasRuleOrder("tick 408: (say (who car) (tone alarm)"));
    EXPECT_THAT(orders, hasRuleOrder("tick 689: (say (who casualty) (tone alarm)"));
    EXPECT_THAT(orders, hasRuleOrder("Close the road before"));
    EXPECT_THAT(orders, hasRuleOrder("(who van-driver) (tone alarm)"));
    EXPECT_THAT(orders, hasRuleOrder("(who van-driver) (tone answer)"));
    EXPECT_THAT(orders, hasRuleOrder("(debrief (verdict fail)"));
}

TEST(Demos, OnlyACarefulTraineePassesTheDebrief) {
    const Row careful = endOf("accident-scene --set trainee=careful");
    EXPECT_EQ(numberIn(careful, "done"), 6);
    EXPECT_EQ(numberIn(careful, "mistakes"), 0);
    EXPECT_EQ(numberIn(careful, "passed"), 1);
    const Row hasty = endOf("accident-scene");
    EXPECT_EQ(numberIn(hasty, "mistakes"), 3); // Two zones entered, and a casualty left waiting.
    EXPECT_EQ(numberIn(hasty, "missed"), 1);
    EXPECT_EQ(numberIn(hasty, "passed"), 0);
    const Row idle = endOf("accident-scene --set trainee=you");
    EXPECT_EQ(numberIn(idle, "done"), 0);
    EXPECT_NEAR(numberIn(idle, "time"), 48, 0.1);
}

TEST(Demos, CharactersEvadeAlikeOnBothHosts) {
    const std::vector<std::string> orders = ruleOrdersOnFulcrum("evasion");
    EXPECT_EQ(orders, ruleOrdersInText("evasion"));
    // The predator starts at C, 5.8 m from E. The next nearest to E is D, which is 8.4 m from C and behind a wall.
    EXPECT_THAT(orders, hasRuleOrder("tick 1: (move (who npc-1) (to D) (rule take-cover))"));
    EXPECT_THAT(orders, hasRuleOrder("(rule run-anywhere)"));
}

TEST(Demos, EvasionRulesDecideAsThePlainScriptDoes) {
    for (const std::string options : {"evasion --set characters=100", "evasion --set range=12"}) {
        std::vector<std::string> byRules = ruleOrdersOnFulcrum(options);
        std::vector<std::string> byScript = ruleOrdersOnFulcrum(options + " --set logic=script");
        // Within one tick, the two take the characters in different orders.
        std::ranges::sort(byRules);
        std::ranges::sort(byScript);
        EXPECT_FALSE(byRules.empty());
        EXPECT_EQ(byRules, byScript) << options;
    }
}

TEST(Demos, EvadingBeatsStandingStill) {
    const auto exposureIn = [](const std::vector<Row>& rows) {
        double sum = 0;
        for (const Row& row : rows) sum += numberIn(row, "exposed");
        return sum;
    };
    EXPECT_LT(exposureIn(metricsOf("evasion")), exposureIn(metricsOf("evasion --set logic=none")));
}

} // namespace
} // namespace fulcrum::cli
