#include "class_folder.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "script/source/tokens.hpp"
#include "similar/similar.hpp"

#include <fmt/core.h>

#include <random>
#include <set>

namespace fulcrum {
namespace {

/// Renames every variable and function that it declares, drops comments, lays it out anew, shuffles the declarations
/// and pads them with dead code.
std::string disguised(const std::string& text, unsigned seed) {
    const script::Tokens tokens = script::tokenize(text, "");
    const std::set<std::string_view> notTypes{"return", "else", "case", "is", "in", "out"};
    std::map<std::string_view, std::string> names;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        const bool followsType =
            (tokens[at - 1].kind == script::Token::Kind::Word && !notTypes.contains(tokens[at - 1].text)) ||
            tokens[at - 1] == "in";
        const bool isDeclared = followsType && tokens[at].kind == script::Token::Kind::Word &&
                                tokens[at + 1].text.find_first_of("=(,;)") == 0;
        if (isDeclared) names.try_emplace(tokens[at].text, fmt::format("v{}", names.size()));
    }
    std::mt19937 random(seed);
    std::vector<std::string> declarations(1);
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const script::Token& token = tokens[at];
        const bool isRenamed =
            names.contains(token.text) && (at == 0 || !(tokens[at - 1] == "." || tokens[at - 1] == "::"));
        declarations.back() += (isRenamed ? names[token.text] : std::string(token.text)) +
                               (token.kind == script::Token::Kind::Directive || random() % 9 == 0 ? "\n" : " ");
        depth += token == "{" ? 1 : token == "}" ? -1 : 0;
        if (token == "{" && tokens[at - 1] == ")" && random() % 6 == 0)
            declarations.back() += fmt::format("int unused{} = 0; ", at);
        if (depth == 0 && (token == "}" || token == ";")) declarations.emplace_back();
    }
    std::ranges::shuffle(declarations, random);
    return join(declarations, "\n");
}

using Similar = ClassFolder;

TEST_F(Similar, DisguisedCopiesRankAboveEveryPairOfIndependentSolutions) {
    for (const char* name :
         {"astar", "alpha-beta", "segregation", "visibility-graph", "trigger-monsters", "pose-control"}) {
        const assignment::Assignment assignment = assignment::loadAssignment(name);
        std::vector<std::string> texts{assignment::solutionOf(assignment).begin()->second};
        for (const std::string& file : listFiles(assignment.folder / "alternatives"))
            texts.push_back(readText(assignment.folder / "alternatives" / file));
        similar::Comparison comparison;
        for (const std::string& text : texts) {
            const std::string author = std::to_string(comparison.works.size());
            comparison.works.insert(
                comparison.works.end(),
                {{author, "", "", text}, {author, "", "", disguised(text, comparison.works.size())}});
        }
        similar::compare(comparison, assignment, 1000);
        double leastCopy = 1;
        double mostIndependent = 0;
        for (std::size_t rank = 0; rank < comparison.pairs.size(); ++rank) {
            const similar::Pair& pair = comparison.pairs[rank];
            const bool isCopy = comparison.works[pair.a].id == comparison.works[pair.b].id;
            EXPECT_EQ(isCopy, rank < texts.size()) << name << ", rank " << rank;
            if (isCopy) leastCopy = std::min(leastCopy, pair.share);
            if (!isCopy) mostIndependent = std::max(mostIndependent, pair.share);
        }
        EXPECT_GE(comparison.pairs.size(), texts.size());
        fmt::print("{}: copies from {:.2f}, independent pairs up to {:.2f}\n", name, leastCopy, mostIndependent);
    }
}

TEST_F(Similar, StartersMatchNothingAndEarlierYearsMatchOnlyThisOne) {
    const assignment::Assignment assignment = assignment::loadAssignment("astar");
    const std::string starter = assignment::starterOf(assignment).at("astar.as");
    const std::string solution = assignment::solutionOf(assignment).at("astar.as");
    put("now", {{"idle/astar.as", starter},
                {"idler/astar.as", starter},
                {"copier/astar.as", "\n\n“oops”\n" + solution},
                {"lost/a.pdf", ""}});
    put("2025", {{"old/astar.as", solution}, {"older/astar.as", solution}});
    similar::Comparison comparison;
    similar::addDownload(comparison, path("now"), assignment, false);
    similar::addDownload(comparison, path("2025"), assignment, true);
    similar::compare(comparison, assignment, 10);
    ASSERT_EQ(comparison.pairs.size(), 2U);
    EXPECT_THAT(similar::toText(comparison), testing::AllOf(testing::HasSubstr("100%  copier and 2025: old\n"),
                                                            testing::HasSubstr("lost: the submission has no file")));
    const auto& longest =
        std::ranges::max(comparison.pairs[0].passages, {}, [](const auto& lines) { return lines[1] - lines[0]; });
    EXPECT_EQ(longest[0], longest[2] + 3);
    EXPECT_EQ(longest[1], longest[3] + 3);
}

TEST_F(Similar, ACommentThatLooksLikeARuleHidesNothing) {
    const assignment::Assignment assignment = assignment::loadAssignment("astar");
    const std::string solution = assignment::solutionOf(assignment).at("astar.as");
    similar::Comparison comparison;
    comparison.works = {{"author", "", "", solution}, {"copier", "", "", "// (defrule \n" + solution}};
    similar::compare(comparison, assignment, 10);
    EXPECT_EQ(comparison.pairs.at(0).share, 1);
}

} // namespace
} // namespace fulcrum
