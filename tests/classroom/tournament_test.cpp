#include "class_folder.hpp"

#include "core/disk.hpp"
#include "core/text.hpp"
#include "tournament/ratings.hpp"

#include <fmt/core.h>

#include <cmath>

namespace fulcrum {
namespace {

using testing::HasSubstr;

TEST(Ratings, TenToOneIsFourHundredPoints) {
    std::vector<tournament::Game> games(11'000, {0, 1, 1});
    for (int index = 0; index < 1'000; ++index) games[index].score = 0;
    const std::vector<tournament::Rating> ratings = tournament::ratingsFrom(games, 2);
    EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 400, 0.2);
    EXPECT_NEAR(ratings[0].elo + ratings[1].elo, 3000, 1e-3);
}

TEST(Ratings, EachPlayersExpectedScoreIsTheirActualOneEvenWithPerfectRecords) {
    constexpr std::size_t players = 30;
    std::vector<tournament::Game> games;
    for (std::size_t one = 0; one < players; ++one) {
        for (std::size_t other = one + 1; other < players; ++other) games.push_back({one, other, 1});
    }
    const std::vector<tournament::Rating> ratings = tournament::ratingsFrom(games, players);
    for (std::size_t player = 0; player < players; ++player) {
        const auto chanceAgainst = [&](double elo) {
            return 1 / (1 + std::pow(10, (elo - ratings[player].elo) / 400));
        };
        double expected = chanceAgainst(1500) - 0.5; // The loop counts a game against themselves.
        for (const tournament::Rating& other : ratings) expected += chanceAgainst(other.elo);
        EXPECT_NEAR(expected, players - 1 - player + 0.5, 1e-6) << player;
    }
}

using Tournament = ClassFolder;

TEST_F(Tournament, ACrashOrAnIllegalMoveForfeitsThatGameOnly) {
    const auto playing = [](const std::string& body) {
        return "int chooseMove(boards::Position@ position, int64 steps) {" + body + "}";
    };
    const std::string solution = readText(courseFolder() / "assignments/alpha-beta/solution/alpha_beta.as");
    put("class",
        {{"searcher.as", solution},
         {"leftmost.as", playing("return position.moves()[0];")},
         {"cheat.as", playing("return 7;")},
         {"looper.as", playing("while (steps > 0) {} return 0;")},
         {"fragile.as", playing("if (position.player < 0) throw('private words'); return position.moves()[0];")},
         {"broken.as", "oops"}});
    const auto hold = [&](const char* out, int jobs) {
        return cli::fulcrum(
            fmt::format("tournament alpha-beta {} --out {} --steps 20000 --jobs {}", path("class"), path(out), jobs));
    };
    const cli::Result result = hold("out", 2);
    ASSERT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.output, HasSubstr("broken did not play: the code does not compile"));

    const std::string ratings = readText(path("out/ratings.csv"));
    const auto recordOf = [&](const std::string& id) {
        const std::vector<std::string_view> cells =
            split(split(std::string_view(ratings).substr(ratings.find('\n' + id) + 1), "\n").front(), ",");
        return fmt::format("{} won, {} forfeited", cells.at(4), cells.at(7));
    };
    EXPECT_THAT(ratings, HasSubstr("forfeits\nsearcher,"));
    EXPECT_EQ(recordOf("searcher"), "8 won, 0 forfeited");
    // These two win only when the other moves first, and so forfeits first.
    EXPECT_EQ(recordOf("cheat"), "1 won, 7 forfeited");
    EXPECT_EQ(recordOf("looper"), "1 won, 7 forfeited");
    EXPECT_THAT(recordOf("fragile"), testing::EndsWith(" 2 forfeited"));
    EXPECT_EQ(listFiles(path("out/games")).size(), 5U * 4);
    const std::string page = readText(path("out/leaderboard.html"));
    EXPECT_THAT(page, testing::AllOf(HasSubstr("ran out of steps"), HasSubstr("illegal move, 7"),
                                     testing::Not(HasSubstr("private words"))));

    hold("again", 1);
    EXPECT_TRUE(readText(path("again/leaderboard.html")) == page);
}

TEST_F(Tournament, AnErrorInTheRefereeIsItsAuthorsAndNoBugOfFulcrums) {
    course.write("tournament/referee.as", "\nstring opening(const string&in moves) { return missing; }");
    course.write("tournament/player.as", "string move(const string&in request) { return '1'; }");
    put("class", {{"a/sums.as", good}, {"b/sums.as", good}});
    const cli::Result result =
        cli::fulcrum(fmt::format("tournament {} {} --out {}", course.path().string(), path("class"), path("out")));
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr("referee.as:2:"));
}

} // namespace
} // namespace fulcrum
