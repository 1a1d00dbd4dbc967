#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fulcrum::bench {

/// Does the work once, and returns how many milliseconds of it count.
using Trial = std::function<double()>;

double millisecondsOf(const std::function<void()>& work);

/// Of a program and its children.
struct Usage {
    double peakBytes; ///< Of the largest process.
    double cpuMilliseconds;
    std::string output{};
};

enum class Output { Shown, Dropped, Kept };

/// Throws unless it succeeds.
Usage runProgram(std::vector<std::string> words, Output output = Output::Shown);

double median(std::vector<double> values);

/// Runs the two by turns, so that a busy machine slows both alike, and prints the ratio of their medians.
void compare(std::string_view what, const Trial& ours, const Trial& peer, int rounds, double target);

// One for each benchmark.
void movingBodies();
void idleMonsters();
void emptyTest();
void gradingMemory();
void wholeClass();
void manyClients();
void largeMission();
void scriptWorkloads();
void agentModels();
void oneLine();
void wholeCourse();
void gridSearch();
void crowdStep();
void ruleDriven();

} // namespace fulcrum::bench
