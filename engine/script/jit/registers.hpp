// What each register is for. An id is x86's number for a general register, or 16 more than that of an xmm one.

#pragma once

#include <array>
#include <span>

namespace fulcrum::script::jit {

inline constexpr int firstRealId = 16;

inline constexpr int resultId = 0;   ///< rax
inline constexpr int frameId = 3;    ///< rbx: AngelScript's frame pointer.
inline constexpr int scratchId = 11; ///< Any request to a Frame may overwrite it.
inline constexpr int contextId = 14;
inline constexpr int machineId = 15; ///< Machine::Shared, from which the rest of the heap is a short way.

/// For values on their way, best first: rax, rcx, rdx, r10, r9, r8, rdi, rsi, r13, r12, rbp.
inline constexpr std::array passingWholes{0, 1, 2, 10, 9, 8, 7, 6, 13, 12, 5};
inline constexpr std::array passingReals{16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
/// For variables at labels, best first. Division and shifts need the others.
inline constexpr std::array lastingWholes{5, 12, 13, 6, 7, 8, 9, 10};
inline constexpr std::array lastingReals{31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20};

/// As the System V ABI has it.
inline constexpr std::array wholeArguments{7, 6, 2, 1, 8, 9};
inline constexpr int realArgumentCount = 8;

constexpr bool survivesCall(int id) {
    return id == 5 || id == 12 || id == 13;
}

} // namespace fulcrum::script::jit
