#include "ai/learning/genome.hpp"
#include "core/refusal.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace fulcrum::ai {
namespace {

std::string chainOf(int length, const std::string& link, const std::string& last) {
    std::string text;
    for (int each = 1; each < length; ++each) text += link;
    return text + last + std::string(length - 1, ')');
}

TEST(Genomes, TheDeepestBehaviourFitsTheStack) {
    const auto pool = std::make_shared<GenePool>();
    pool->add("Deep", chainOf(20, "a(", "b*"));
    const Genome genome = Genome::parse(pool, chainOf(Genome::mostParts, "Deep(+", "Deep"));
    const std::string text = genome.behavior().text();
    EXPECT_EQ(std::ranges::count(text, '('), 20 * Genome::mostParts - 1);
    EXPECT_THAT(support::refusal([&] { pool->add("Deeper", chainOf(21, "a(", "b*")); }),
                testing::HasSubstr("at most 20 genes deep"));
}

} // namespace
} // namespace fulcrum::ai
