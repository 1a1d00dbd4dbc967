#include "bench.hpp"

#include "core/disk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <stdexcept>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace fulcrum::bench {

Usage runProgram(std::vector<std::string> words, Output output) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const std::unique_ptr<FILE, int (*)(FILE*)> kept(output == Output::Kept ? std::tmpfile() : nullptr, std::fclose);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (kept) posix_spawn_file_actions_adddup2(&actions, fileno(kept.get()), STDOUT_FILENO);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        if (output == Output::Dropped) posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
    }
    pid_t child = 0;
    int status = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status == 0) wait4(child, &status, 0, &usage);
    if (status != 0) throw std::runtime_error(words.front() + " failed");

    const auto milliseconds = [](timeval time) {
        return 1e3 * static_cast<double>(time.tv_sec) + 1e-3 * static_cast<double>(time.tv_usec);
    };
    Usage used{1024.0 * static_cast<double>(usage.ru_maxrss),
               milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime)};
    if (kept) used.output = readBytes(fmt::format("/proc/self/fd/{}", fileno(kept.get())));
    return used;
}

} // namespace fulcrum::bench
