#pragma once

#include "sandbox/channel.hpp"

#include <filesystem>

namespace fulcrum::sandbox {

/// A packaged grader has this beside it, and its libraries in lib/, because the host's may be too old.
inline constexpr const char* bundledLoader = "ld.so";

/// How a worker came to stop answering.
struct Ending {
    enum class Cause : std::uint8_t { CpuLimit, Deadline, KilledFromOutside, Crash };

    Cause cause = Cause::Crash;
    std::string details{}; ///< The signal or status, and what it wrote to standard error.
};

/// A worker, started by exec with no environment and no open file of the judge's. Destroying this kills it.
class Process {
public:
    /// Throws std::system_error.
    Process(const std::filesystem::path& program, std::chrono::milliseconds patience);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Nothing if it has died, or its time is up.
    std::optional<std::string> ask(std::string_view request);
    /// Kills it if need be, and finds out what happened.
    Ending finish();

private:
    /// Owns a file descriptor.
    struct File {
        ~File();
        int number = -1;
    };

    int killAndWait();

    Deadline m_deadline;
    File m_socket;
    File m_errors;
    int m_id = 0;
};

} // namespace fulcrum::sandbox
