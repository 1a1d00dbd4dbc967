#include "play.hpp"

#include "launch/local_game.hpp"
#include "launch/metrics_file.hpp"

#ifdef FULCRUM_WINDOW
#include "view/view.hpp"
#endif

#include <iostream>

namespace fulcrum::cli {
namespace {

#ifdef FULCRUM_WINDOW

class GameShow final : public view::Show {
public:
    explicit GameShow(launch::LocalGame& game) : m_game(game) {}

    void tick(const Move& move) override { m_game.tick(move); }
    void onKey(const std::string& name) override { m_game.client().onKey(name); }
    void onClick(Vec2 where) override { m_game.client().onClick(where); }
    bool isOver() const override { return m_game.isOver(); }
    const client::Replica& replica() const override { return m_game.client().replica(); }

private:
    launch::LocalGame& m_game;
};

void show(launch::LocalGame& game, const std::string& title, const PlayOptions& options) {
    if (options.isHeadless) {
        view::checkScreenshot(options.screenshot);
        game.runToTheEnd();
        return view::saveScreenshot(game.client().replica(), options.screenshot);
    }
    view::Options window{.title = title, .closesWhenOver = options.ticks.has_value()};
    if (!options.screenshot.empty()) window.screenshot = options.screenshot;
    GameShow show(game);
    view::play(show, window);
}

#else

void show(launch::LocalGame& /*game*/, const std::string& /*title*/, const PlayOptions& /*options*/) {
    throw InputError("this Fulcrum was built with no window", "add --headless, and leave out --screenshot");
}

#endif

} // namespace

void ScriptOptions::addTo(Command& command) {
    command.number("--seed", seed, 0, INT64_MAX, "Of the random numbers; 1 by default");
    command.repeated("--set", parameters, "Sets a parameter of the script; may be repeated", "KEY=VALUE");
    command.optional("--metrics", metrics, "Writes what the script records", "F.csv");
    command.number("--steps", steps, 1, INT64_MAX, "Stops a script that takes more steps than this in all");
}

launch::Settings ScriptOptions::settings() const {
    if (!metrics.empty()) requireWritable(metrics);
    return {.seed = static_cast<std::uint64_t>(seed.value_or(1)),
            .parameters = launch::parseParameters(parameters),
            .steps = steps.value_or(script::unlimited)};
}

void ScriptOptions::saveMetrics(const api::Metrics& recorded) const {
    if (metrics.empty()) return;
    if (recorded.rows.empty()) std::cerr << "The script recorded no metrics, so " << metrics << " is empty.\n";
    writeFile(metrics, launch::toCsv(recorded));
}

void PlayOptions::addTo(Command& command) {
    command.flag("--headless", isHeadless, "Runs as fast as it can, with no window");
    command.number("--ticks", ticks, 0, INT32_MAX, "Ends after this many ticks of 32 ms");
    ScriptOptions::addTo(command);
    command.optional("--screenshot", screenshot, "Saves the last picture", "F.png");
}

launch::Console terminal() {
    return {std::cout, std::cerr};
}

Exit play(launch::Game game, const PlayOptions& options) {
    launch::Settings settings = options.settings();
    settings.ticks = options.ticks;
    settings.hasWindow = !options.isHeadless;
    settings.isWatched = !options.isHeadless || !options.screenshot.empty();
    if (!options.screenshot.empty()) requireWritable(options.screenshot);
    const std::string title = game.title + " - Fulcrum";
    launch::LocalGame local(std::move(game), settings, terminal());
    const api::Metrics& metrics = local.server().runtime().metrics();
    try {
        if (settings.isWatched) {
            show(local, title, options);
        } else {
            local.runToTheEnd();
        }
    } catch (const std::exception&) {
        if (!metrics.rows.empty()) options.saveMetrics(metrics); // An error late in a long run loses nothing.
        throw;
    }
    options.saveMetrics(metrics);
    return Exit::Done;
}

} // namespace fulcrum::cli
