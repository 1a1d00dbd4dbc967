#include "launch/lecture.hpp"

#include <algorithm>
#include <sstream>

namespace fulcrum::launch {

Lecture::Lecture(Game game, Settings settings, Console console)
    : m_game(std::move(game)), m_settings(std::move(settings)), m_console(console) {
    m_output.flags(console.output.flags());
    setQuiet(false);
    begin();
}

void Lecture::setQuiet(bool isQuiet) {
    m_output.rdbuf(isQuiet ? nullptr : m_console.output.rdbuf());
    m_warnings.rdbuf(isQuiet ? nullptr : m_console.warnings.rdbuf());
}

void Lecture::begin() {
    m_local = std::make_unique<LocalGame>(m_game, m_settings, Console{m_output, m_warnings});
    m_now = 0;
    m_pending.clear();
    repeatEvaluations();
}

void Lecture::repeatEvaluations() {
    for (auto [entry, end] = m_evaluated.equal_range(m_now); entry != end; ++entry) {
        script::Evaluator(m_local->server().runtime().host()).run(entry->second);
    }
}

script::Evaluator::Reply Lecture::evaluate(const std::string& code) {
    branch();
    m_evaluated.emplace(m_now, code);
    std::stringbuf printed;
    m_output.rdbuf(&printed);
    script::Evaluator::Reply reply = script::Evaluator(m_local->server().runtime().host()).run(code);
    setQuiet(false);
    reply.text.insert(0, printed.str());
    m_local->showChanges();
    return reply;
}

void Lecture::branch() {
    m_log.resize(m_now);
    m_evaluated.erase(m_evaluated.upper_bound(m_now), m_evaluated.end());
}

void Lecture::playNextTurn() {
    const Turn& turn = m_log[m_now++];
    for (const Action& action : turn.actions) {
        if (const auto* gesture = std::get_if<Gesture>(&action)) m_local->client().notify(*gesture);
        if (const auto* change = std::get_if<Change>(&action))
            m_local->server().runtime().setValue(change->name, change->value);
    }
    m_local->tick(turn.move);
    repeatEvaluations();
}

void Lecture::tick(const Move& move) {
    if (move != Move{} || !m_pending.empty()) branch();
    if (m_now == length()) m_log.push_back({move, std::exchange(m_pending, {})});
    playNextTurn();
}

std::vector<Parameter> Lecture::parameters() {
    std::vector<Parameter> all = m_local->server().runtime().parameters();
    for (const Action& action : m_pending) {
        const auto* change = std::get_if<Change>(&action);
        for (Parameter& parameter : all) {
            if (change && parameter.name == change->name) parameter.value = change->value;
        }
    }
    return all;
}

void Lecture::setParameter(const std::string& name, const std::string& value) {
    const std::vector<Parameter> all = parameters();
    const auto parameter = std::ranges::find(all, name, &Parameter::name);
    if (parameter == all.end() || parameter->value == value) return;
    m_pending.emplace_back(Change{name, value});
    if (!parameter->isLive || m_local->isOver()) restart(seed());
}

Settings Lecture::settingsNow() const {
    // Only the parameters that were changed: the default of one may depend on another.
    Settings settings = m_settings;
    settings.checksParameters = false;
    const auto keep = [&](const std::vector<Action>& actions) {
        for (const Action& action : actions) {
            if (const auto* change = std::get_if<Change>(&action)) settings.parameters[change->name] = change->value;
        }
    };
    for (Tick tick = 0; tick < m_now; ++tick) keep(m_log[tick].actions);
    keep(m_pending);
    return settings;
}

void Lecture::restart(std::uint64_t seed) {
    m_settings = settingsNow();
    m_settings.seed = seed;
    m_log.clear();
    m_evaluated.clear();
    m_now = 0;
    begin();
}

void Lecture::reload(Game game) {
    m_local = std::make_unique<LocalGame>(game, settingsNow(), Console{m_output, m_warnings});
    m_settings = settingsNow();
    m_game = std::move(game);
    m_now = 0;
    m_log.clear();
    m_pending.clear();
    m_evaluated.clear();
}

void Lecture::seek(Tick tick) {
    tick = std::clamp<Tick>(tick, 0, length());
    setQuiet(true);
    try {
        if (tick < m_now) begin();
        while (m_now < tick) playNextTurn();
    } catch (...) {
        setQuiet(false);
        throw;
    }
    setQuiet(false);
}

} // namespace fulcrum::launch
