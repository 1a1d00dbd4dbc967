#include "launch/sweep.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "launch/local_game.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <mutex>

namespace fulcrum::launch {
namespace {

/// One row, under the columns of its own run.
api::Metrics runOnce(const Game& game, const Settings& settings, const std::string& parameter) {
    std::ostream silence(nullptr);
    LocalGame local(game, settings, {silence, std::cerr});
    local.runToTheEnd();
    api::Runtime& runtime = local.server().runtime();

    api::Metrics result{.charts = runtime.metrics().charts};
    for (const std::vector<api::Metrics::Value>& row : runtime.metrics().rows) {
        for (std::size_t index = 0; index < row.size(); ++index) {
            const std::string& column = runtime.metrics().columns[index];
            const bool isTaken = column == parameter || column == "seed" || column == "ticks";
            if (row[index].index() != 0) result.record(isTaken ? "metric_" + column : column, row[index]);
        }
    }
    result.record(parameter, parseNumber(settings.parameters.at(parameter)).value());
    result.record("seed", static_cast<double>(settings.seed));
    result.record("ticks", static_cast<double>(runtime.world().now()));
    return result;
}

} // namespace

Sweep parseSweep(const std::string& text, int runs) {
    const auto refuse = [&](const std::string& cause) {
        throw InputError(fmt::format("--sweep {}: {}", text, cause),
                         "write it as KEY=A:B:STEP, such as wanted=0.1:0.7:0.05");
    };
    const std::size_t equals = text.find('=');
    const std::vector<std::string_view> parts = split(std::string_view(text).substr(equals + 1), ":");
    if (equals == 0 || equals == std::string::npos || parts.size() != 3) refuse("it needs a name and three numbers");
    std::vector<double> numbers;
    for (const std::string_view part : parts) {
        if (!parseNumber(trimmed(part))) refuse(fmt::format("'{}' is not a number", part));
        numbers.push_back(*parseNumber(trimmed(part)));
    }
    const double steps = std::floor((numbers[1] - numbers[0]) / numbers[2] + 1e-9);
    if (numbers[2] == 0 || steps < 0) refuse("the step does not lead from the first number to the second");
    if ((steps + 1) * runs > Sweep::mostRuns)
        refuse(fmt::format("that is more than {} runs", withCommas(Sweep::mostRuns)));

    Sweep sweep{text.substr(0, equals), {}, runs};
    for (int step = 0; step <= steps; ++step) {
        // Rounding makes 0.1 + 2 * 0.1 the 0.3 that was meant, and -0.3 + 3 * 0.1 zero.
        const double value = numbers[0] + step * numbers[2];
        sweep.values.push_back(fmt::format("{:.12g}", std::abs(value) < 1e-9 * std::abs(numbers[2]) ? 0 : value));
    }
    return sweep;
}

api::Metrics runSweep(const Game& game, const Settings& settings, const Sweep& sweep,
                      const std::function<void(std::size_t done, std::size_t all)>& onProgress) {
    std::vector<api::Metrics> runs(sweep.values.size() * sweep.runs);
    const auto settingsFor = [&](std::size_t index) {
        Settings own = settings;
        own.seed += index % sweep.runs;
        own.parameters[sweep.parameter] = sweep.values[index / sweep.runs];
        return own;
    };
    // A last value that is out of range is found now, not at the end.
    std::ostream silence(nullptr);
    const LocalGame trial(game, settingsFor(runs.size() - 1), {silence, silence});

    std::mutex progress;
    std::size_t done = 0;
    inParallel(runs.size(), 0, [&](std::size_t index) {
        const Settings own = settingsFor(index);
        try {
            runs[index] = runOnce(game, own, sweep.parameter);
        } catch (const ScriptError& error) {
            throw ScriptError(fmt::format("{}That was the run with --set {}={} --seed {}\n", error.what(),
                                          sweep.parameter, own.parameters.at(sweep.parameter), own.seed));
        }
        const std::lock_guard lock(progress);
        onProgress(++done, runs.size());
    });

    api::Metrics results{.columns = {sweep.parameter, "seed", "ticks"}, .charts = runs.front().charts};
    for (const api::Metrics& run : runs) {
        for (std::size_t index = 0; index < run.columns.size(); ++index)
            results.record(run.columns[index], run.rows[0][index]);
        results.isRowOpen = false;
    }
    return results;
}

} // namespace fulcrum::launch
