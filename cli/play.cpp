#include "play.hpp"
#include "progress.hpp"
#include "window.hpp"

#include "core/disk.hpp"
#include "core/home.hpp"
#include "launch/metrics_file.hpp"
#include "launch/sweep.hpp"
#include "online/metronome.hpp"
#include "replay/file.hpp"
#include "replay/recorder.hpp"

#include <fmt/core.h>

#include <iostream>

namespace fulcrum::cli {
namespace {

Exit runManyTimes(const launch::Game& game, const launch::Settings& settings, const PlayOptions& options) {
    if (!options.screenshot.empty() || !options.record.empty()) {
        throw InputError("a sweep draws nothing, so it cannot take --screenshot or --record");
    }
    if (options.isProfiled) throw InputError("a sweep cannot take --profile", "profile one of its runs, with --set");
    const launch::Sweep sweep = launch::parseSweep(options.sweep, static_cast<int>(options.runs.value_or(1)));
    const std::filesystem::path table = options.metrics.empty() ? "sweep.csv" : options.metrics;
    const std::filesystem::path plot = table.extension() == ".csv"
                                           ? std::filesystem::path(table).replace_extension(".svg").string()
                                           : table.string() + ".svg";
    requireWritable(table);
    requireWritable(plot);
    const api::Metrics results = launch::runSweep(game, settings, sweep, showProgress);
    writeFile(table, launch::toCsv(results));
    writeFile(plot, launch::sweepPlot(results, sweep, game.title()));
    std::cout << fmt::format("Wrote {} and {}\n", table.string(), plot.string());
    return Exit::Done;
}

void saveRecording(const replay::Recorder& recorder, const std::string& title, const std::string& file) {
    draw::Recording recording = recorder.recording();
    recording.title = title;
    if (recorder.hasForgotten()) {
        std::cerr << fmt::format("The run was too long to record whole, so {} starts at tick {}.\n", file,
                                 recording.frames.front().tick);
    }
    writeFile(file, replay::packed(recording));
}

/// With no lecturer's controls, since others may be playing or the game has uses of its own for the keys.
void playAsGame(launch::Lecture& lecture, const launch::Game& game, const launch::Settings& settings,
                const PlayOptions& options, launch::LiveWorkbench& workbench, const std::function<void()>& afterTick) {
    launch::LocalGame& local = lecture.game(); // In a window, until a reload.
    std::optional<online::Listener> listener;
    if (settings.isOnline) {
        launch::Settings unlagged = settings; // The lag that was asked for is on the host's own link.
        unlagged.lag = {};
        options.listen.announce(listener.emplace(options.listen.address(), game, local.server(), unlagged, terminal(),
                                                 online::HubOptions{}));
    }
    const auto tick = [&] {
        listener ? listener->tick([&] { local.tick(); }) : lecture.game().tick();
        afterTick();
    };
    if (settings.hasWindow) {
        return showGame([&]() -> launch::Session& { return lecture.game(); },
                        {game.title(), options.screenshot, true, &workbench}, [&] { workbench.advance(tick); });
    }
    if (!options.screenshot.empty()) checkScreenshot(options.screenshot);
    if (listener) {
        for (online::Metronome metronome; !local.isOver() && metronome.wait();) tick();
    } else {
        local.runToTheEnd(afterTick);
    }
    if (!options.screenshot.empty()) saveScreenshot(local, options.screenshot);
}

Exit findAndPlay(const GameFinder& findGame, const PlayOptions& options) {
    std::optional<FileWatch> watch;
    if (!options.isHeadless && options.sweep.empty()) watch.emplace();
    const launch::Game game = findGame();
    launch::Settings settings = options.settings();
    settings.ticks = options.ticks;
    settings.startAt = options.startAt;
    if (!options.sweep.empty() && !settings.saves.empty()) throw InputError("the runs of a sweep cannot share --saves");
    if (!options.sweep.empty()) return runManyTimes(game, settings, options);
    if (options.runs) throw InputError("--runs is for a sweep", "add --sweep KEY=A:B:STEP");

    settings.hasWindow = !options.isHeadless;
    if (settings.hasWindow) std::cout << std::unitbuf; // An editor shows this through a pipe, as the game runs.
    settings.isWatched = settings.hasWindow || !options.screenshot.empty() || !options.record.empty();
    for (const std::string& file : {options.screenshot, options.record}) {
        if (!file.empty()) requireWritable(file);
    }
    settings.isOnline = options.listen.port || !options.listen.host.empty();
    if (settings.hasWindow || settings.isOnline) useUsualSaves(settings, game);
    settings.companions = static_cast<int>(options.bots.value_or(0));
    options.player.applyTo(settings);
    options.network.applyTo(settings);
    launch::Lecture lecture(game, settings, terminal());
    // Others' play, a recording and a study's log are each of one version of the game.
    const bool reloads = watch && !settings.isOnline && options.record.empty() && !settings.log;
    launch::LiveWorkbench workbench(lecture, {reloads ? &*watch : nullptr, findGame, reloads && !options.ticks},
                                    terminal());
    replay::Recorder recorder(replay::mostRecordedBytes);
    const auto record = [&] {
        if (!options.record.empty()) recorder.add(lecture.game().client().replica());
    };
    const auto save = [&](bool hasFailed) {
        const api::Metrics& metrics = lecture.game().server().runtime().metrics();
        if (!hasFailed || !metrics.rows.empty()) options.saveMetrics(metrics);
        if (!options.record.empty()) saveRecording(recorder, game.title(), options.record);
    };
    record();
    try {
        if (settings.hasWindow && !settings.isOnline && !settings.log && !lecture.game().client().fillsWindow()) {
            showLecture(lecture, {game.title(), options.screenshot, options.ticks.has_value(), &workbench}, record);
        } else {
            playAsGame(lecture, game, settings, options, workbench, record);
        }
    } catch (const std::exception&) {
        if (lecture.game().client().replica().tick() > 0) save(true); // An error late in a long run loses nothing.
        throw;
    }
    save(workbench.hasFailed());
    return workbench.hasFailed() ? Exit::Failed : Exit::Done;
}

} // namespace

void ScriptOptions::addTo(Command& command) {
    command.number("--seed", seed, 0, INT64_MAX, "Of the random numbers; 1 by default");
    command.repeated("--set", parameters, "Sets a parameter of the script; may be repeated", "KEY=VALUE");
    command.optional("--metrics", metrics, "Writes what the script records", "F.csv");
    command.optional("--saves", saves, "Keeps what the script saves in this folder", "DIR");
    command.number("--steps", steps, 1, INT64_MAX,
                   "Stops a script that takes more steps than this: in all or, online, in a callback");
    command.flag("--profile", isProfiled, "Shows at the end which functions and lines took the most steps");
    command.noJitFlag();
}

launch::Settings ScriptOptions::settings() const {
    if (!metrics.empty()) requireWritable(metrics);
    return {.seed = static_cast<std::uint64_t>(seed.value_or(1)),
            .parameters = launch::parseParameters(parameters),
            .steps = steps.value_or(script::unlimited),
            .saves = saves,
            .observer = isProfiled ? profiler.get() : debugger};
}

Exit ScriptOptions::profiling(const std::function<Exit()>& work) const {
    if (!isProfiled) return work();
    const Exit status = explainingErrors(work);
    if (status != Exit::WrongCall) std::cout << profiler->report();
    return status;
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
    command.optional("--record", record, "Saves what is shown, for 'fulcrum replay'", "F");
    command.optional("--sweep", sweep,
                     "Runs headless for each value; writes --metrics (sweep.csv) and a plot beside it", "KEY=A:B:STEP");
    command.number("--runs", runs, 1, launch::Sweep::mostRuns, "Of each value of a sweep, with seeds that count up");
    player.addTo(command);
    command.number("--bots", bots, 0, 63, "Adds this many bots as other players");
    listen.addTo(command, "Hosts the game on this UDP port, for others to join");
    network.addTo(command);
}

void useUsualSaves(launch::Settings& settings, const launch::Game& game) {
    if (settings.saves.empty()) settings.saves = usualPlace("XDG_DATA_HOME", ".local/share", game.name);
}

launch::Console terminal() {
    return {std::cout, std::cerr};
}

Exit play(const GameFinder& findGame, const PlayOptions& options) {
    return options.profiling([&] { return findAndPlay(findGame, options); });
}

} // namespace fulcrum::cli
