#pragma once

#include "intake/submission.hpp"
#include "tournament/ratings.hpp"

namespace fulcrum::tournament {

struct Player {
    std::string id;
    std::string name;
    intake::Submission submission;
};

struct Rules {
    std::int64_t steps = 200'000; ///< For each move.
    bool isConfined = true;
};

/// Plays games by the assignment's tournament/referee.as and player.as; see docs/classes.md. The referee and each
/// player get a worker of their own. Any thread may use it. Functions throw InputError, and std::runtime_error for a
/// fault that is no player's.
class Table {
public:
    Table(const assignment::Assignment& assignment, Rules rules);

    /// Why they cannot take part, or nothing.
    std::string objectionTo(const Player& player) const;
    /// Fills in the result. The seed decides the opening and the players' random numbers.
    draw::Recording play(Game& game, const Player& first, const Player& second, std::uint64_t seed) const;

private:
    protocol::Load loadOf(const Player* player, std::uint64_t seed) const;

    const assignment::Assignment& m_assignment;
    Rules m_rules;
    TextFiles m_files;
};

} // namespace fulcrum::tournament
