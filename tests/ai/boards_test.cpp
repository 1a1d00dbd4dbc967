#include "ai/game_search.hpp"
#include "ai/game_tree.hpp"
#include "core/diagnostic.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace fulcrum::ai {
namespace {

void walk(const Position& position, int depth, const std::function<void(const Position&)>& visit) {
    visit(position);
    for (const int move : depth > 0 ? position.moves() : std::vector<int>{})
        walk(*position.after(move), depth - 1, visit);
}

std::vector<std::int64_t> sequenceCounts(const Position& start, int longest) {
    std::vector<std::int64_t> counts;
    for (int length = 1; length <= longest; ++length)
        counts.push_back(countSequences(start, length, [](const Position&) {}));
    return counts;
}

TEST(Boards, TicTacToeHasThePublishedCounts) {
    std::map<double, int> games;
    std::set<std::uint64_t> positions;
    int nodes = 0;
    walk(*startTicTacToe(), 9, [&](const Position& position) {
        ++nodes;
        positions.insert(position.key());
        if (position.isOver()) ++games[position.outcome()];
    });
    EXPECT_EQ(games, (std::map<double, int>{{1, 131'184}, {-1, 77'904}, {0, 46'080}}));
    EXPECT_EQ(positions.size(), 5'478U);
    EXPECT_EQ(nodes, 549'946);
}

TEST(Boards, ConnectFourHasThePublishedCounts) {
    EXPECT_THAT(sequenceCounts(*startConnectFour(), 8),
                testing::ElementsAre(7, 49, 343, 2401, 16807, 117649, 823536, 5673234));
}

TEST(Boards, OthelloHasThePublishedCounts) {
    EXPECT_THAT(sequenceCounts(*startOthello(), 9),
                testing::ElementsAre(4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288));
}

TEST(Boards, KeysAreEqualJustWhenPositionsAre) {
    for (const auto start : {startConnectFour, startOthello, startDiceRace}) {
        std::set<std::uint64_t> keys;
        std::set<std::vector<int>> boards;
        std::set<std::pair<std::uint64_t, std::vector<int>>> pairs;
        walk(*start(), 5, [&](const Position& position) {
            // Who will move after chance cannot be seen on the board.
            if (position.player() == Position::chance) return;
            std::vector<int> board{position.player(), position.roll()};
            const Cell size = position.size();
            for (int square = 0; square < size.x * size.y; ++square)
                board.push_back(position.at({square % size.x, square / size.x}));
            keys.insert(position.key());
            boards.insert(board);
            pairs.emplace(position.key(), board);
        });
        EXPECT_EQ(keys.size(), pairs.size());
        EXPECT_EQ(boards.size(), pairs.size());
    }
}

TEST(Boards, InTheDiceRaceLandingOnATokenSendsItBack) {
    std::unique_ptr<Position> race = startDiceRace();
    for (const int move : {2, 0}) race = race->after(move);
    ASSERT_EQ(race->at({2, 0}), 1);
    for (const int move : {2, 1}) race = race->after(move);
    EXPECT_EQ(race->at({0, 0}), 1);
    EXPECT_EQ(race->at({2, 3}), -1);
}

/// With each player's best child first.
int addOrderedTree(GameTree& tree, int branching, int depth, int player, double value) {
    if (depth == 0) return tree.addLeaf(value);
    std::vector<int> children;
    for (int child = 0; child < branching; ++child) {
        children.push_back(addOrderedTree(tree, branching, depth - 1, -player,
                                          value - player * child * std::pow(branching + 1, depth)));
    }
    return tree.addBranch(player, children, {});
}

TEST(GameSearches, PerfectOrderGivesKnuthAndMooresCountOfLeaves) {
    for (const auto& [branching, depth, expected] :
         {std::tuple(3, 3, 11), std::tuple(4, 4, 31), std::tuple(2, 7, 23)}) {
        GameTree tree;
        const int root = addOrderedTree(tree, branching, depth, 1, 0);
        int leaves = 0;
        GameSearch{.onVisit = [&](const Position& each) { leaves += each.isOver() ? 1 : 0; }}.valueOf(
            *tree.positionAt(root), depth);
        EXPECT_EQ(leaves, expected);
    }
}

TEST(GameSearches, PruningChangesNoValue) {
    Random random(1);
    for (const auto start : {startTicTacToe, startConnectFour, startOthello, startDiceRace}) {
        for (auto position = start(); !position->isOver();
             position = position->after(GameSearch{}.chooseMove(*position, 0, random))) {
            EXPECT_EQ(GameSearch{}.valueOf(*position, 3), GameSearch{.prunes = false}.valueOf(*position, 3));
        }
    }
}

TEST(GameSearches, ChanceIsAnAverage) {
    GameTree tree;
    const int gamble = tree.addBranch(Position::chance, {tree.addLeaf(10), tree.addLeaf(-2)}, {0.25, 0.75});
    const int root = tree.addBranch(1, {tree.addLeaf(0.5), gamble}, {});
    EXPECT_THAT(GameSearch{}.moveValues(*tree.positionAt(root), 2), testing::ElementsAre(0.5, 1));
    EXPECT_THROW(tree.addBranch(Position::chance, {0, 1}, {0.5, 0.6}), InputError);
}

TEST(ConnectFourSolver, ItGivesThePublishedExamplesAndAWinAtOnce) {
    const auto scoreOf = [](std::string_view columns) {
        std::unique_ptr<Position> position = startConnectFour();
        for (const char column : columns) position = position->after(column - '1');
        return solveConnectFour(*position, [] {});
    };
    EXPECT_EQ(scoreOf("4455"), 18);
    EXPECT_EQ(scoreOf("44455554221"), -15);
    EXPECT_EQ(scoreOf("121212"), 18);
}

TEST(GameTrees, TheTurnPassesAtALeafToo) {
    GameTree tree;
    const int leaf = tree.addLeaf(0.5);
    for (const int player : {1, -1}) {
        EXPECT_EQ(tree.positionAt(tree.addBranch(player, {leaf}, {}))->after(0)->player(), -player);
    }
}

TEST(GameSearches, AMoveCannotBeChosenByAnAverageOfBothInfinities) {
    Random random(1);
    const GameSearch search{.evaluate = [](const Position& each) { return each.roll() == 1 ? HUGE_VAL : -HUGE_VAL; }};
    EXPECT_THROW(search.chooseMove(*startDiceRace()->after(1), 2, random), InputError);
}

} // namespace
} // namespace fulcrum::ai
