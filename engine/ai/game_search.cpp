#include "ai/game_search.hpp"

#include "core/diagnostic.hpp"

#include <algorithm>

namespace fulcrum::ai {

double GameSearch::valueAfter(const Position& position, int move, int depth, double alpha, double beta) const {
    const std::unique_ptr<Position> child = position.after(move);
    if (onVisit) onVisit(*child);
    return valueOf(*child, depth - 1, alpha, beta);
}

double GameSearch::valueOf(const Position& position, int depth, double alpha, double beta) const {
    if (position.isOver()) return position.outcome();
    if (depth <= 0) return evaluate ? evaluate(position) : position.estimate();

    const int player = position.player();
    double value = player == Position::chance ? 0 : -player * HUGE_VAL;
    for (const int move : position.moves()) {
        if (player == Position::chance) {
            value += position.chanceOf(move) * valueAfter(position, move, depth, -HUGE_VAL, HUGE_VAL);
        } else if (player > 0) {
            value = std::max(value, valueAfter(position, move, depth, alpha, beta));
            alpha = std::max(alpha, value);
        } else {
            value = std::min(value, valueAfter(position, move, depth, alpha, beta));
            beta = std::min(beta, value);
        }
        if (prunes && alpha >= beta && player != Position::chance) break;
    }
    return value;
}

std::vector<double> GameSearch::moveValues(const Position& position, int depth) const {
    std::vector<double> values;
    for (const int move : position.moves()) values.push_back(valueAfter(position, move, depth, -HUGE_VAL, HUGE_VAL));
    return values;
}

int GameSearch::chooseMove(const Position& position, int depth, Random& random) const {
    const std::vector<int> moves = position.moves();
    if (position.player() == Position::chance) {
        double left = random.uniform();
        return *std::find_if(moves.begin(), moves.end() - 1,
                             [&](int move) { return (left -= position.chanceOf(move)) < 0; });
    }
    // Of two certain wins the nearer is better, or it might put off winning for ever.
    for (const int move : moves) {
        const std::unique_ptr<Position> child = position.after(move);
        if (depth > 0 && position.size().x > 0 && child->isOver() && child->outcome() == position.player()) return move;
    }
    const std::vector<double> values = depth > 0 ? moveValues(position, depth) : std::vector<double>(moves.size());
    if (std::ranges::any_of(values, [](double value) { return std::isnan(value); })) {
        throw InputError("the value of a move is not a number (NaN)",
                         "chance cannot average INF with -INF; give wins and losses finite values");
    }
    const double best = position.player() > 0 ? std::ranges::max(values) : std::ranges::min(values);
    std::vector<int> equals;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (values[index] == best) equals.push_back(moves[index]);
    }
    return equals[random.below(equals.size())];
}

std::int64_t countSequences(const Position& position, int length, const std::function<void(const Position&)>& onVisit) {
    if (length <= 0) return 1;
    onVisit(position);
    const std::vector<int> moves = position.moves();
    if (length == 1) return std::ssize(moves);
    std::int64_t count = 0;
    for (const int move : moves) count += countSequences(*position.after(move), length - 1, onVisit);
    return count;
}

} // namespace fulcrum::ai
