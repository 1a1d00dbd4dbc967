#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace fulcrum::rules {

/// What keeps one CLIPS environment within bounds. The linker sends CLIPS's allocations and evaluations here (see
/// Clips.cmake), so a limit can be enforced in the middle of a match, where CLIPS has no way to stop. That
/// leaves the environment broken, but the cage owns every block of it, and frees them without its help.
class Cage {
public:
    static constexpr std::int64_t mostBytes = 64'000'000;
    static constexpr int deepestCalls = 1000;
    static constexpr long longestValue = 10'000; ///< Bytes of a string, or fields of a list.

    /// Thrown through CLIPS.
    struct Breach {
        enum class Kind : std::uint8_t { Work, Memory, Depth, Length, Fault };
        Kind kind;
    };

    Cage() = default;
    Cage(const Cage&) = delete;
    ~Cage();

    /// Every call of CLIPS must be inside this.
    void enter(const std::function<void()>& calls);
    static Cage& current();

    void* allocate(std::size_t bytes);
    void release(void* memory);
    void charge(std::int64_t amount) {
        if ((work += amount) > workLimit) throw Breach{Breach::Kind::Work};
    }

    /// An evaluation, a comparison of two facts, or 16 bytes or fields handled.
    std::int64_t work = 0;
    std::int64_t workLimit = INT64_MAX;
    int depth = 0;

private:
    struct alignas(std::max_align_t) Block {
        Block* previous;
        Block* next;
        std::size_t bytes;
    };

    Block m_blocks{&m_blocks, &m_blocks, 0};
    std::int64_t m_bytes = 0;
};

} // namespace fulcrum::rules
