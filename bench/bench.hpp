#pragma once

#include <functional>
#include <string_view>

namespace fulcrum::bench {

/// Does the work once, and returns how many milliseconds of it count.
using Trial = std::function<double()>;

double millisecondsOf(const std::function<void()>& work);

/// Runs the two by turns, so that a busy machine slows both alike, and prints the ratio of their medians.
void compare(std::string_view what, const Trial& ours, const Trial& peer, int rounds, double target);

// One for each benchmark.
void movingBodies();
void idleMonsters();
void emptyTest();
void gradingMemory();

} // namespace fulcrum::bench
