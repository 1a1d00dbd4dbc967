#pragma once

#include "launch/local_game.hpp"

#include "script/inspect/evaluator.hpp"
#include <ostream>
#include <variant>

namespace fulcrum::launch {

/// A local game that can go back. It keeps what the person did in each tick, and rewinds by playing that again from
/// the start. Functions throw as LocalGame's do.
class Lecture {
public:
    Lecture(Game game, Settings settings, Console console);

    /// After a rewind this repeats what was done before, until the person does something.
    void tick(const Move& move = {});
    /// Acts in the next tick.
    void notify(const Gesture& gesture) { m_pending.emplace_back(gesture); }
    /// In the next tick if the script keeps reading it, and otherwise by restarting.
    void setParameter(const std::string& name, const std::string& value);
    /// With those changes that are waiting for the next tick.
    std::vector<Parameter> parameters();

    /// With the parameters as they are now.
    void restart(std::uint64_t seed);
    /// To any tick up to length(), printing nothing on the way.
    void seek(Tick tick);
    /// Starts again with the same seed and parameters, as another version of the game. If that throws, nothing changes.
    void reload(Game game);
    /// Runs a line of script on the server now, and again whenever a rewind passes this tick.
    script::Evaluator::Reply evaluate(const std::string& code);

    Tick now() const { return m_now; }
    Tick length() const { return std::ssize(m_log); }
    std::uint64_t seed() const { return m_settings.seed; }
    /// Restarting and rewinding replace it.
    LocalGame& game() { return *m_local; }

private:
    struct Change {
        std::string name;
        std::string value;
    };
    using Action = std::variant<Gesture, Change>;

    struct Turn {
        Move move;
        std::vector<Action> actions;
    };

    void begin();
    void playNextTurn();
    void repeatEvaluations();
    /// Forgets what was done after now.
    void branch();
    Settings settingsNow() const;
    void setQuiet(bool isQuiet);

    Game m_game;
    Settings m_settings; ///< As they were at the start.
    Console m_console;
    std::ostream m_output{nullptr};
    std::ostream m_warnings{nullptr};
    std::unique_ptr<LocalGame> m_local;
    std::vector<Turn> m_log;
    std::vector<Action> m_pending;
    std::multimap<Tick, std::string> m_evaluated; ///< By the ticks that had passed.
    Tick m_now = 0;
};

} // namespace fulcrum::launch
