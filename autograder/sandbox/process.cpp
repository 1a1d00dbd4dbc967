#include "sandbox/process.hpp"

#include "core/plain_maths.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

namespace fulcrum::sandbox {
namespace {

[[noreturn]] void refuse(const std::filesystem::path& program, int error) {
    throw std::system_error(error, std::generic_category(), "cannot start " + program.string());
}

/// Returns 0 or an error number.
int spawn(const std::filesystem::path& program, int socket, int errors, pid_t& id) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, socket, workerSocket);
    posix_spawn_file_actions_adddup2(&actions, errors, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    std::vector<std::string> words{program.string()};
    const std::filesystem::path folder = program.parent_path();
    if (exists(folder / bundledLoader))
        words.insert(words.begin(), {folder / bundledLoader, "--library-path", folder / "lib"});
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
    const std::array<char*, 2> environment{const_cast<char*>(plainMaths), nullptr};

    // A batch system may ignore or block SIGXCPU, and a worker would inherit that.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGXCPU);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    const int error = posix_spawn(&id, arguments.front(), &actions, &attributes, arguments.data(), environment.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

Process::File::~File() {
    if (number >= 0) close(number);
}

Process::Process(const std::filesystem::path& program, std::chrono::milliseconds patience)
    : m_deadline(std::chrono::steady_clock::now() + patience) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) refuse(program, errno);
    m_socket.number = ends[0];
    const File workersEnd{ends[1]};
    m_errors.number = memfd_create("worker-errors", MFD_CLOEXEC);
    if (m_errors.number < 0) refuse(program, errno);
    if (const int error = spawn(program, workersEnd.number, m_errors.number, m_id)) refuse(program, error);
}

Process::~Process() {
    if (m_id != 0) killAndWait();
}

std::optional<std::string> Process::ask(std::string_view request) {
    if (!sendTo(m_socket.number, request, m_deadline)) return std::nullopt;
    return receiveFrom(m_socket.number, m_deadline);
}

int Process::killAndWait() {
    // One that is already ending keeps its own status.
    kill(m_id, SIGKILL);
    int status = 0;
    while (waitpid(m_id, &status, 0) < 0 && errno == EINTR) continue;
    m_id = 0;
    return status;
}

Ending Process::finish() {
    const bool isLate = std::chrono::steady_clock::now() >= m_deadline;
    const int status = killAndWait();
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (signal == SIGXCPU) return {Ending::Cause::CpuLimit};
    if (signal == SIGKILL) return {isLate ? Ending::Cause::Deadline : Ending::Cause::KilledFromOutside};

    std::string errors(2000, '\0');
    errors.resize(std::max<ssize_t>(0, pread(m_errors.number, errors.data(), errors.size(), 0)));
    const std::string how = signal != 0 ? sigdescr_np(signal) : fmt::format("exit status {}", WEXITSTATUS(status));
    return {Ending::Cause::Crash, errors.empty() ? how : fmt::format("{} ({})", trimmed(errors), how)};
}

} // namespace fulcrum::sandbox
