#include "sandbox/confine.hpp"

#include "core/sanitized.hpp"

#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <memory>
#include <system_error>

namespace fulcrum::sandbox {
namespace {

constexpr rlim_t megabyte = 1'000'000;

void check(int negatedError, const char* what) {
    if (negatedError < 0) throw std::system_error(-negatedError, std::generic_category(), what);
}

/// A hard limit that is lower already stays.
void setLimit(int resource, rlim_t soft, rlim_t hard) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_max = std::min(limit.rlim_max, hard);
    limit.rlim_cur = std::min(limit.rlim_max, soft);
    check(setrlimit(resource, &limit) == 0 ? 0 : -errno, "setrlimit");
}

void setLimit(int resource, rlim_t most) {
    setLimit(resource, most, most);
}

} // namespace

void limitResources(std::int64_t cpuSeconds, std::int64_t memoryBytes) {
    // The soft limit sends SIGXCPU, by which the judge knows the cause.
    setLimit(RLIMIT_CPU, cpuSeconds, cpuSeconds + 2);
    // An array that doubles holds both its blocks for a moment. A sanitizer reserves terabytes.
    if (!isSanitized) setLimit(RLIMIT_AS, 3 * memoryBytes + 512 * megabyte);
    // Set, so that a grade does not depend on the caller's ulimit.
    setLimit(RLIMIT_STACK, 64 * megabyte);
    setLimit(RLIMIT_FSIZE, megabyte);
    setLimit(RLIMIT_CORE, 0);
}

void forbidSystemCalls() {
    const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_KILL_PROCESS), seccomp_release);
    check(filter ? 0 : -ENOSYS, "seccomp");
    for (const int call : {SCMP_SYS(read), SCMP_SYS(write), SCMP_SYS(brk), SCMP_SYS(munmap), SCMP_SYS(mremap),
                           SCMP_SYS(madvise), SCMP_SYS(futex), SCMP_SYS(rt_sigreturn), SCMP_SYS(exit_group)}) {
        check(seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, call, 0), "seccomp");
    }
    if (isSanitized) check(seccomp_rule_add(filter.get(), SCMP_ACT_ALLOW, SCMP_SYS(sigaltstack), 0), "seccomp");
    const scmp_arg_cmp isNotExecutable{2, SCMP_CMP_MASKED_EQ, PROT_EXEC, 0};
    check(seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, SCMP_SYS(mmap), 1, &isNotExecutable), "seccomp");
    // Machine code is written and then sealed. No page can be both.
    for (const scmp_datum_t access : {PROT_READ | PROT_WRITE, PROT_READ | PROT_EXEC}) {
        const scmp_arg_cmp isJustThat{2, SCMP_CMP_EQ, access, 0};
        check(seccomp_rule_add_array(filter.get(), SCMP_ACT_ALLOW, SCMP_SYS(mprotect), 1, &isJustThat), "seccomp");
    }
    check(seccomp_load(filter.get()), "seccomp");
}

} // namespace fulcrum::sandbox
