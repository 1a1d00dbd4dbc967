#include "tournament/table.hpp"

#include "assignment/solution.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "protocol/diagnoses.hpp"
#include "runner/worker.hpp"

#include <fmt/core.h>

#include <array>

namespace fulcrum::tournament {
namespace {

using protocol::Outcome;
using protocol::Verdict;

constexpr const char* refereeScript = "tournament/referee.as";
constexpr const char* playerScript = "tournament/player.as";
constexpr int mostMoves = 1'000;

/// A worker that stays for a whole game.
class Seat {
public:
    explicit Seat(const protocol::Load& load) : m_worker(load.budget), m_last(m_worker.ask(load)) {}

    /// Nothing once it has failed.
    std::optional<std::string> ask(const char* function, const std::string& text) {
        if (!hasFailed()) m_last = m_worker.ask(protocol::Ask{function, text});
        return hasFailed() ? std::nullopt : std::optional(m_last.message);
    }

    std::string askReferee(const char* function, const std::string& moves) {
        if (const std::optional<std::string> answer = ask(function, moves)) return *answer;
        if (!m_last.errors.empty()) throw InputError(m_last.errors.front());
        throw std::runtime_error("the tournament's referee failed: " + m_last.message);
    }

    bool hasFailed() const { return m_last.verdict != Verdict::Passed; }

    /// Others read this, so it quotes nothing of the player's code.
    std::string failure() const {
        namespace diagnosis = protocol::diagnosis;
        if (m_worker.hasCrashed()) return "crashed";
        if (m_last.verdict == Verdict::Fault)
            throw std::runtime_error("a game could not be played: " + m_last.message + describe(m_last.errors));
        const std::map<std::string, std::string> causes{
            {diagnosis::stepBudget, "ran out of steps"},
            {diagnosis::memoryBudget, "ran out of memory"},
            {diagnosis::cpuLimit, "ran out of processor time"},
            {diagnosis::compileError, "does not compile"},
            {diagnosis::missingFunction, "lacks the function that chooses a move"}};
        return causes.contains(m_last.diagnosis) ? causes.at(m_last.diagnosis) : "stopped with an error";
    }

    draw::Recording takeRecording() {
        if (!m_last.recording) throw InputError(fmt::format("show() in {} draws nothing", refereeScript));
        return std::move(*m_last.recording);
    }

private:
    runner::Worker m_worker;
    Outcome m_last;
};

void addWords(draw::Recording& recording, const Game& game, const Player& first, const Player& second) {
    recording.title = fmt::format("{} (first) against {}", first.name, second.name);
    draw::Overlay ending = recording.overlays[recording.frames.back().overlay];
    const std::string& loser = game.score == 0 ? first.name : second.name;
    ending.caption = game.score == 0.5 ? "A draw." : (game.score == 0 ? second.name : first.name) + " wins.";
    if (!game.forfeit.empty()) ending.caption += fmt::format(" {} {}.", loser, game.forfeit);
    recording.frames.back().overlay = recording.overlays.size();
    recording.overlays.push_back(std::move(ending));
    for (draw::Overlay& overlay : recording.overlays) overlay.title = recording.title;
}

} // namespace

Table::Table(const assignment::Assignment& assignment, Rules rules)
    : m_assignment(assignment), m_rules(rules), m_files(assignment.library) {
    m_files.insert(assignment.publicHelpers.begin(), assignment.publicHelpers.end());
    const DiskFiles files(assignment.folder);
    for (const std::string& path : files.list("tournament")) m_files[path] = files.require(path);
    if (m_files.contains(refereeScript) && m_files.contains(playerScript)) return;
    if (assignment::lacksHiddenTests(assignment)) {
        throw InputError(fmt::format("this is a student's copy of '{}', with no tournament", assignment.name),
                         assignment::forInstructorsOnly);
    }
    throw InputError(fmt::format("'{}' has no tournament", assignment.name),
                     fmt::format("that needs {} and {}, as in alpha-beta", refereeScript, playerScript));
}

protocol::Load Table::loadOf(const Player* player, std::uint64_t seed) const {
    protocol::Load load{.test = {m_files, {player ? playerScript : refereeScript}, seed},
                        .topics = m_assignment.topics,
                        .budget = m_assignment.budget,
                        .isConfined = m_rules.isConfined,
                        .isRecorded = !player};
    if (!player) return load;
    load.submission = {intake::withLibrary(player->submission, m_assignment), m_assignment.scriptNames(), ~seed};
    // The script limits each move. This is the room for a long game, and for initialising globals.
    load.budget = m_assignment.budgetFor(
        {.function = {}, .name = {}, .task = {}, .steps = m_assignment.budget.steps + 100 * m_rules.steps});
    return load;
}

std::string Table::objectionTo(const Player& player) const {
    if (!player.submission.problems.empty()) return player.submission.problems.front().message;
    const Seat seat(loadOf(&player, 0));
    return seat.hasFailed() ? "the code " + seat.failure() : "";
}

draw::Recording Table::play(Game& game, const Player& first, const Player& second, std::uint64_t seed) const {
    Seat referee(loadOf(nullptr, seed));
    std::array<Seat, 2> seats{Seat(loadOf(&first, seed)), Seat(loadOf(&second, seed))};
    std::string moves = referee.askReferee("opening", "");
    std::string state = referee.askReferee("judge", moves);
    while (state.starts_with("turn ") && words(moves).size() < mostMoves) {
        const int mover = state == "turn 0" ? 0 : 1;
        const std::optional<std::string> move = seats.at(mover).ask("move", fmt::format("{} {}", m_rules.steps, moves));
        const std::string longer = std::string(trimmed(moves + ' ' + move.value_or("")));
        state = move && words(*move).size() == 1 ? referee.askReferee("judge", longer) : "illegal";
        if (state == "illegal") {
            game.forfeit =
                move ? "made an illegal move, " + std::string(truncated(*move, 20)) : seats.at(mover).failure();
            state = fmt::format("won {}", 1 - mover);
        } else {
            moves = longer;
        }
    }
    if (!state.starts_with("turn ") && state != "won 0" && state != "won 1" && state != "draw") {
        throw InputError(fmt::format("judge() in {} says '{}' of the moves '{}'", refereeScript, state, moves));
    }
    game.score = state == "won 0" ? 1 : state == "won 1" ? 0 : 0.5;
    game.moves = static_cast<int>(words(moves).size());
    referee.askReferee("show", moves);
    draw::Recording recording = referee.takeRecording();
    addWords(recording, game, first, second);
    return recording;
}

} // namespace fulcrum::tournament
