#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace fulcrum::sandbox {

// Whole messages over a stream socket, each after its length.

/// The socket that a worker is started with.
inline constexpr int workerSocket = 0;

using Deadline = std::chrono::steady_clock::time_point;

/// For a worker: these use only read and write, which confinement allows. Nothing or false means that the judge is
/// gone.
std::optional<std::string> receiveFromJudge();
bool sendToJudge(std::string_view message);

/// For the judge. They also give up at the deadline, and on a reply that is absurdly long.
std::optional<std::string> receiveFrom(int socket, Deadline deadline);
bool sendTo(int socket, std::string_view message, Deadline deadline);

} // namespace fulcrum::sandbox
