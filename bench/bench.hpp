#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fulcrum::bench {

/// Does the work once, and returns how many milliseconds of it count.
using Trial = std::function<double()>;

double millisecondsOf(const std::function<void()>& work);

/// Returns the peak memory, in bytes, of the largest process among the program and its children.
double runProgram(std::vector<std::string> words, bool isSilenced = false);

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

} // namespace fulcrum::bench
