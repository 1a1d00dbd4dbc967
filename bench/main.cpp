#include "bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace fulcrum::bench {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double millisecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void compare(std::string_view what, const Trial& ours, const Trial& peer, int rounds, double target) {
    std::vector<double> ourTimes;
    std::vector<double> peerTimes;
    for (int round = 0; round < rounds; ++round) {
        ourTimes.push_back(ours());
        peerTimes.push_back(peer());
    }
    const double ratio = median(ourTimes) / median(peerTimes);
    fmt::print("{}\n  {:.3f} ms against {:.3f} ms: {:.2f}x (target {:g}x{})\n", what, median(ourTimes),
               median(peerTimes), ratio, target, ratio <= target ? "" : ", MISSED");
}

} // namespace fulcrum::bench

int main(int argumentCount, char** arguments) {
    using namespace fulcrum::bench;
    const std::vector<std::string_view> wanted(arguments + 1, arguments + argumentCount);
    // Memory comes first: a child's peak starts from the size of the process that started it.
    const std::vector<std::pair<std::string_view, void (*)()>> benchmarks{
        {"memory", gradingMemory}, {"loading", largeMission}, {"class", wholeClass},    {"worker", emptyTest},
        {"bodies", movingBodies},  {"idle", idleMonsters},    {"network", manyClients}, {"scripts", scriptWorkloads},
        {"models", agentModels},   {"start", oneLine},        {"astar", gridSearch},    {"crowd", crowdStep},
        {"rules", ruleDriven},     {"verify", wholeCourse}};
    for (const auto& [name, run] : benchmarks) {
        if (wanted.empty() || std::ranges::find(wanted, name) != wanted.end()) run();
    }
}
