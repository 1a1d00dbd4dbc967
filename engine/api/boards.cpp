#include "api/handles.hpp"
#include "api/topics.hpp"

#include "ai/game_search.hpp"
#include "ai/game_tree.hpp"
#include "api/boards.hpp"
#include "script/call.hpp"
#include "script/heap/container.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fulcrum::api {
namespace {

using script::Array;
using script::chargeItems;

using Tree = Handle<ai::GameTree>;

constexpr std::string_view connectFour = "connect-four";

int legal(const Board& board, int move) {
    const std::vector<int> moves = unfinished(board).moves();
    chargeItems(moves.size(), 64);
    if (std::ranges::find(moves, move) != moves.end()) return move;
    throw InputError(fmt::format("{} is not a move here; the moves are {}", move, fmt::join(moves, ", ")),
                     "pass an element of moves(), not its index");
}

Board* boardAfter(const Board& self, int move) {
    chargeItems(1);
    std::unique_ptr<ai::Position> next = self.position->after(legal(self, move));
    self.tally->note(*next);
    return new Board(std::move(next), self.game, self.ply + 1, self.tally);
}

int pieceAt(const Board& self, int x, int y) {
    const Cell size = self.position->size();
    if (x >= 0 && y >= 0 && x < size.x && y < size.y) return self.position->at({x, y});
    throw InputError(fmt::format("({}, {}) is outside this board of {} by {}", x, y, size.x, size.y));
}

std::string boardAsText(const Board& self) {
    const Cell size = self.position->size();
    chargeItems(size.y);
    std::string text;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) text += {"O.X"[self.position->at({x, y}) + 1], x + 1 < size.x ? ' ' : '\n'};
    }
    return text;
}

int checkedDepth(int depth) {
    if (depth >= 0 && depth <= ai::GameSearch::deepest) return depth;
    throw InputError(fmt::format("the depth is {}; it must be from 0 to {}", depth, ai::GameSearch::deepest));
}

/// The board and the function must outlive it.
ai::GameSearch searchFrom(const Board& root, int depth, asIScriptFunction* evaluation, bool prunes = true) {
    ai::GameSearch search{.prunes = prunes, .onVisit = [&root](const ai::Position& position) {
                              chargeItems(1);
                              root.tally->note(position);
                          }};
    if (!evaluation) return search;
    search.evaluate = [&root, depth, evaluation](const ai::Position& position) {
        const Ref<Board> board = makeRef<Board>(position.copy(), root.game, root.ply + depth);
        script::Call call(script::Host::current(), evaluation);
        call.withObject(board.get()).run();
        script::Host::current().unwindIfFailed();
        if (std::isnan(call.result<double>())) throw InputError("the evaluation is not a number (NaN)");
        return call.result<double>();
    };
    return search;
}

void bindPosition(script::Catalog& catalog) {
    script::TypeBinder type = bindHandleType(catalog, "Position",
                                             "A moment in a game, which cannot change. The first player, 1, wants a "
                                             "high outcome; the second, -1, a low one.");
    type.method("string get_game() const property", "tic-tac-toe, connect-four, othello, dice-race or tree.",
                [](const Board& self) { return std::string(self.game); });
    type.method("int get_player() const property", "Who is to move: 1, -1, or 0 for chance.",
                [](const Board& self) { return self.position->player(); });
    type.method("bool get_isOver() const property", "Whether the game has ended.",
                [](const Board& self) { return self.position->isOver(); });
    type.method("double get_outcome() const property",
                "1 if the first player has won, -1 if the second has, 0 for a draw; in a tree, the leaf's number. An "
                "error until the game is over.",
                [](const Board& self) {
                    if (self.position->isOver()) return self.position->outcome();
                    throw InputError("this game is not over, so it has no outcome", "test isOver first");
                });
    type.method("array<int>@ moves() const", "The legal moves, in rising order; none when it is over.",
                [](const Board& self) { return Array::resultOf(self.position->moves()); });
    type.method("Position@+ after(int move) const", "Where that move leads. Each call counts as one visit.",
                boardAfter);
    type.method("double chanceOf(int move) const", "The probability of one of chance's moves.",
                [](const Board& self, int move) {
                    if (self.position->player() == ai::Position::chance)
                        return self.position->chanceOf(legal(self, move));
                    throw InputError("a player is to move here, so the moves have no probabilities");
                });
    type.method("int get_ply() const property", "How many moves have been made, chance's included.",
                [](const Board& self) { return self.ply; });
    type.method("int get_roll() const property", "In the dice race, how far the player is to move; otherwise 0.",
                [](const Board& self) { return self.position->roll(); });
    type.method("int64 get_key() const property",
                "Equal for equal positions of one game; in a tree, the node's number.",
                [](const Board& self) { return static_cast<std::int64_t>(self.position->key()); });
    type.method("int get_width() const property", "How many columns; 0 for a tree.",
                [](const Board& self) { return self.position->size().x; });
    type.method("int get_height() const property", "How many rows.",
                [](const Board& self) { return self.position->size().y; });
    type.method("int at(int x, int y) const", "Whose piece is there: 1, -1, or 0. Row 0 is at the top.", pieceAt);
    type.method("string text() const", "The board in lines, with X for the first player and O for the second.",
                boardAsText);
}

void bindGames(script::Catalog& catalog) {
    catalog.funcdef("double Evaluation(Position@ position)", "A guess at the outcome of a game that is not over.");
    catalog.function("Position@+ ticTacToe()", "The empty board. A move is a square, y * 3 + x.",
                     [] { return new Board(ai::startTicTacToe(), "tic-tac-toe"); });
    catalog.function("Position@+ connectFour()", "The empty board, 7 by 6. A move is a column, from 0.",
                     [] { return new Board(ai::startConnectFour(), connectFour.data()); });
    catalog.function("Position@+ othello()",
                     "The opening. A move is a square, y * 8 + x, or 64 to pass when there is none.",
                     [] { return new Board(ai::startOthello(), "othello"); });
    catalog.function(
        "Position@+ diceRace()",
        "Each player races two tokens from column 0 to column 10; rows 0 and 1 are the first player's. "
        "Chance's move is a roll of 1, 2 or 3, with odds of 1/4, 1/2 and 1/4. The player's move is the "
        "token, 0 or 1, to advance by it, stopping at home. Landing on opposing tokens short of home sends "
        "them back to the start. The first with both home wins.",
        [] { return new Board(ai::startDiceRace(), "dice-race"); });

    script::TypeBinder tree =
        bindHandleType(catalog, "Tree", "A game that is given as its tree, built from the leaves up.");
    tree.factory("Tree@+ f()", "With no nodes.", [] { return new Tree({}); });
    tree.method("int addLeaf(double outcome)", "Returns its number.",
                [](Tree& self, double outcome) { return self.thing.addLeaf(outcome); });
    tree.method(
        "int addBranch(int player, const array<int>&in children, const array<double>&in chances = array<double>())",
        "Returns its number. Chance, player 0, needs a probability for each child.",
        [](Tree& self, int player, const Array& children, const Array& chances) {
            return self.thing.addBranch(player, children.toVector<int>(), chances.toVector<double>());
        });
    tree.method("Position@+ positionAt(int node) const", "A move is the index of a child.",
                [](const Tree& self, int node) { return new Board(self.thing.positionAt(node), "tree"); });
}

void bindOracles(script::Catalog& catalog) {
    script::TypeBinder type = catalog.extend("Position");
    type.method("Position@+ fresh() const", "The same position, with its own count of visits.",
                [](const Board& self) { return new Board(self.position, self.game, self.ply); });
    type.method("int64 visitCount() const",
                "By scripts and the engine's searches, from it and all that share its count.",
                [](const Board& self) { return self.tally->visits; });
    type.method("array<int64>@ visits() const", "The keys of the first 100,000 of those, in order.",
                [](const Board& self) { return Array::resultOf(self.tally->keys); });
    catalog.function("double estimate(Position@+ position)", "The engine's own Evaluation, between -1 and 1.",
                     [](const Board* board) {
                         chargeItems(2);
                         return present(board).position->estimate();
                     });
    catalog.function(
        "double valueOf(Position@+ position, int depth, Evaluation@+ evaluate = null, bool prunes = true)",
        "By minimax, in the order of moves(), averaging where chance moves. Every move is a level. A "
        "null evaluation is the engine's.",
        [](const Board* board, int depth, asIScriptFunction* evaluation, bool prunes) {
            return searchFrom(present(board), depth, evaluation, prunes).valueOf(*board->position, checkedDepth(depth));
        });
    catalog.function(
        "array<double>@ moveValues(Position@+ position, int depth, Evaluation@+ evaluate = null)",
        "The exact value of each of its moves, which is the first level.",
        [](const Board* board, int depth, asIScriptFunction* evaluation) {
            return Array::resultOf(
                searchFrom(present(board), depth, evaluation).moveValues(*board->position, checkedDepth(depth)));
        });
    catalog.function("int chooseMove(Position@+ position, int depth, Evaluation@+ evaluate = null)",
                     "A best move, at random among equals; any move at depth 0. For chance, it rolls.",
                     [](const Board* board, int depth, asIScriptFunction* evaluation) {
                         return searchFrom(present(board), depth, evaluation)
                             .chooseMove(unfinished(*board), checkedDepth(depth), script::Host::current().random());
                     });
    catalog.function("int64 countSequences(Position@+ position, int length)", "Of exactly that many moves.",
                     [](const Board* board, int length) {
                         return ai::countSequences(*present(board).position, checkedDepth(length),
                                                   [](const auto&) { chargeItems(1); });
                     });
    catalog.function("int solveConnectFour(Position@+ position)",
                     "The exact score for the player to move: 0 for a draw, else 22 less the winner's stones, and "
                     "negative for a loss. With under a dozen stones down it can take minutes.",
                     [](const Board* board) {
                         if (present(board).game != connectFour) throw InputError("this is not a game of Connect Four");
                         chargeItems(1000);
                         return ai::solveConnectFour(unfinished(*board), [] { chargeItems(1000); });
                     });
}

} // namespace

const Board& present(const Board* board) {
    if (!board) refuseNull("the position");
    return *board;
}

const ai::Position& unfinished(const Board& board) {
    if (board.position->isOver()) throw InputError("this game is over, so there is no move", "test isOver first");
    return *board.position;
}

void bindBoards(script::Catalog& catalog) {
    catalog.begin("boards", "boards");
    bindPosition(catalog);
    bindGames(catalog);
    catalog.begin("boards-search", "boards");
    bindOracles(catalog);
}

} // namespace fulcrum::api
