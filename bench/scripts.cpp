// The speed of scripts, in CPU time.

#include "bench.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>
#include <span>
#include <sstream>

namespace fulcrum::bench {
namespace {

using Words = std::vector<std::string>;

struct Measured {
    double milliseconds;
    double peakBytes;
    std::string output;
};

/// The median of each, run by turns.
std::vector<Measured> measureByTurns(const std::vector<Words>& programs, int rounds) {
    std::vector<std::vector<double>> times(programs.size());
    std::vector<std::vector<double>> peaks(programs.size());
    std::vector<Measured> measured(programs.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < programs.size(); ++index) {
            const Usage used = runProgram(programs[index], Output::Kept);
            times[index].push_back(used.cpuMilliseconds);
            peaks[index].push_back(used.peakBytes);
            measured[index] = {median(times[index]), median(peaks[index]), used.output};
        }
    }
    return measured;
}

std::string fulcrumProgram() {
    return programFolder() / "fulcrum";
}

void reportAtLeast(std::string_view what, double ratio, double target) {
    fmt::print("  {}: {:.2f}x (target {:g}x{})\n", what, ratio, target, ratio >= target ? "" : ", MISSED");
}

/// How many times as long as Fulcrum each of CPython, Lua and LuaJIT takes.
std::array<double, 3> raceOn(const std::string& name) {
    const std::string stem = courseFolder() / "bench/workloads" / name;
    const std::string compiled = programFolder() / ("workload-" + name);
    runProgram({"/usr/bin/g++", "-std=c++20", "-O2", "-ffp-contract=off", stem + ".cpp", "-o", compiled});
    const std::vector<Measured> runs = measureByTurns({{fulcrumProgram(), "exec", stem + ".as"},
                                                       {"/usr/bin/python3", stem + ".py"},
                                                       {"/usr/bin/lua5.4", stem + ".lua"},
                                                       {"/usr/bin/luajit", stem + ".lua"},
                                                       {fulcrumProgram(), "exec", stem + ".as", "--no-jit"},
                                                       {compiled}},
                                                      7);
    fmt::print("{:<10} {:>7.0f} ms", name, runs[0].milliseconds);
    for (const Measured& peer : std::span(runs).subspan(1)) {
        if (peer.output != runs[0].output) throw std::runtime_error("the checksums of " + name + " differ");
        fmt::print(" {:>8.2f}x", peer.milliseconds / runs[0].milliseconds);
    }
    fmt::print("\n");
    return {runs[1].milliseconds / runs[0].milliseconds, runs[2].milliseconds / runs[0].milliseconds,
            runs[3].milliseconds / runs[0].milliseconds};
}

std::string oneLineScript() {
    const std::filesystem::path file = programFolder() / "one-line.as";
    writeFile(file, "void main() { print(\"Hello\"); }\n");
    return file;
}

} // namespace

void scriptWorkloads() {
    fmt::print("{:<10} {:>10} {:>9} {:>9} {:>9} {:>9} {:>9}\n", "", "Fulcrum", "CPython", "Lua 5.4", "LuaJIT",
               "--no-jit", "C++");
    std::array means{1.0, 1.0, 1.0};
    for (const char* name : {"alphabeta", "astar", "schelling"}) {
        const std::array ratios = raceOn(name);
        for (std::size_t peer = 0; peer < means.size(); ++peer) means[peer] *= std::cbrt(ratios[peer]);
    }
    reportAtLeast("Geometric mean, CPython", means[0], 9);
    reportAtLeast("Lua 5.4", means[1], 3);
    reportAtLeast("LuaJIT", means[2], 1);
    for (const char* name : {"herd", "tree", "rollouts"}) reportAtLeast("CPython", raceOn(name)[0], 4);
}

void agentModels() {
    constexpr int rounds = 5;
    for (const std::string name : {"schelling", "schelling_by_list", "flocking"}) {
        const std::filesystem::path folder = courseFolder() / "bench/models";
        const std::string peer = folder / (name.substr(0, name.find('_')) + ".py");
        std::vector<double> wholeRatios;
        std::vector<double> modelRatios;
        for (int round = 0; round < rounds; ++round) {
            const std::vector<Measured> ours = measureByTurns(
                {{fulcrumProgram(), "exec", folder / (name + ".as")}, {fulcrumProgram(), "exec", oneLineScript()}}, 3);
            const Usage mesa = runProgram({programFolder() / "mesa/bin/python", peer}, Output::Kept);
            double result = 0;
            double modelSeconds = 0;
            std::istringstream(mesa.output) >> result >> modelSeconds;
            wholeRatios.push_back(mesa.cpuMilliseconds / ours[0].milliseconds);
            modelRatios.push_back(1000 * modelSeconds / (ours[0].milliseconds - ours[1].milliseconds));
            if (round > 0) continue;
            fmt::print("{}: {:.0f} ms against Mesa's {:.0f}; the results are {:.3f} and {:.3f}\n", name,
                       ours[0].milliseconds, mesa.cpuMilliseconds, std::stod(ours[0].output), result);
        }
        reportAtLeast("The whole process", median(wholeRatios), 30);
        reportAtLeast("Without starting up and importing", median(modelRatios), 30);
    }
}

void oneLine() {
    const std::vector<Measured> runs = measureByTurns(
        {{fulcrumProgram(), "exec", oneLineScript()}, {fulcrumProgram(), "exec", oneLineScript(), "--no-jit"}}, 201);
    fmt::print("A one-line script, against --no-jit\n  {:.1f} ms: {:.2f}x; {:.1f} MB: {:.2f}x (targets 1.2x)\n",
               runs[0].milliseconds, runs[0].milliseconds / runs[1].milliseconds, runs[0].peakBytes / 1e6,
               runs[0].peakBytes / runs[1].peakBytes);
}

void wholeCourse() {
    const Words verify{fulcrumProgram(), "verify", "--seeds", "2", "--quick"};
    Words interpreted = verify;
    interpreted.emplace_back("--no-jit");
    const std::vector<Measured> runs = measureByTurns({verify, interpreted}, 1);
    fmt::print("Verifying the course: {:.0f} s against {:.0f} s\n", runs[0].milliseconds / 1000,
               runs[1].milliseconds / 1000);
    reportAtLeast("--no-jit", runs[1].milliseconds / runs[0].milliseconds, 2);
}

} // namespace fulcrum::bench
