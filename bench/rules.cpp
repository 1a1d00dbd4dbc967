#include "bench.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

namespace fulcrum::bench {
namespace {

double evasionMilliseconds(const std::string& logic, int laps) {
    return runProgram({programFolder() / "fulcrum", "demo", "evasion", "--headless", "--set", "characters=100", "--set",
                       "logic=" + logic, "--set", fmt::format("laps={}", laps)},
                      Output::Dropped)
        .cpuMilliseconds;
}

/// A short run is taken from a long one, since starting up costs both versions the same and would flatter the ratio.
double millisecondsPerThousandTicks(const std::string& logic) {
    constexpr int laps = 20; // Of 1,000 ticks each.
    return (evasionMilliseconds(logic, 1 + laps) - evasionMilliseconds(logic, 1)) / laps;
}

} // namespace

void ruleDriven() {
    compare(
        "1,000 ticks of 100 characters driven by rules, against the same behaviour in script",
        [] { return millisecondsPerThousandTicks("rules"); }, [] { return millisecondsPerThousandTicks("script"); }, 5,
        3);
}

} // namespace fulcrum::bench
