#include "script/heap/memory.hpp"

#include "core/sanitized.hpp"
#include "script/vm/angelscript.hpp"

#include <malloc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace {

thread_local std::int64_t tally = 0;

/// A block ends with how much longer it is than was asked for, which varies with the state of the heap.
using Slack = std::uint32_t;

/// About what malloc takes.
std::int64_t costOf(std::size_t bytes) {
    return static_cast<std::int64_t>((bytes + 2 * sizeof(void*)) & ~std::size_t{7});
}

void* allocateTallied(std::size_t bytes) {
    auto* block = static_cast<char*>(bytes > PTRDIFF_MAX ? nullptr : std::malloc(bytes + sizeof(Slack)));
    if (!block) return nullptr;
    const std::size_t length = malloc_usable_size(block);
    const auto slack = static_cast<Slack>(length - bytes);
    std::memcpy(block + length - sizeof slack, &slack, sizeof slack);
    tally += costOf(bytes);
    return block;
}

void freeTallied(void* block) {
    if (!block) return;
    const std::size_t length = malloc_usable_size(block);
    Slack slack = 0;
    std::memcpy(&slack, static_cast<char*>(block) + length - sizeof slack, sizeof slack);
    tally -= costOf(length - slack);
    std::free(block);
}

/// Freed blocks that wait for the next of their size, since most objects do not live long.
struct Spares {
    static constexpr std::size_t largest = 256;
    static constexpr std::int64_t mostBytes = fulcrum::isSanitized ? 0 : 4'000'000; ///< Reuse would hide a stale use.

    std::array<void*, largest / 8 + 1> firstByWords; ///< Each holds the address of the next.
    std::int64_t room;                               ///< None until the thread's end has been provided for.
};

thread_local Spares spares{};

/// A block starts with its size in words.
std::size_t& wordsOf(void* block) {
    return static_cast<std::size_t*>(block)[-1];
}

struct SparesOwner {
    SparesOwner() { spares.room = Spares::mostBytes; }
    ~SparesOwner() {
        for (void* block : std::exchange(spares, {}).firstByWords) {
            while (block) std::free(&wordsOf(std::exchange(block, *static_cast<void**>(block))));
        }
    }
};

[[gnu::noinline]] void* allocateWords(std::size_t words) {
    thread_local const SparesOwner owner;
    auto* start = static_cast<std::size_t*>(std::malloc(8 * (words + 1)));
    if (!start) return nullptr;
    *start = words;
    tally += costOf(8 * words);
    return start + 1;
}

} // namespace

void* operator new(std::size_t bytes) {
    void* block = allocateTallied(bytes);
    if (!block) throw std::bad_alloc();
    return block;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return allocateTallied(bytes);
}

void operator delete(void* block) noexcept {
    freeTallied(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    freeTallied(block);
}

namespace fulcrum::script {

std::int64_t bytesInUse() {
    return tally;
}

void tallyAngelScript() {
    [[maybe_unused]] static const int once = asSetGlobalMemoryFunctions(allocateBlock, freeBlock);
}

void* allocateBlock(std::size_t bytes) {
    if (bytes > PTRDIFF_MAX) return nullptr;
    const std::size_t words = std::max<std::size_t>((bytes + 7) / 8, 1);
    if (bytes > Spares::largest || !spares.firstByWords[words]) return allocateWords(words);
    void* block = spares.firstByWords[words];
    spares.firstByWords[words] = *static_cast<void**>(block);
    spares.room += costOf(8 * words);
    tally += costOf(8 * words);
    return block;
}

void freeBlock(void* block) {
    if (!block) return;
    const std::size_t words = wordsOf(block);
    tally -= costOf(8 * words);
    if (8 * words > Spares::largest || spares.room <= 0) return std::free(&wordsOf(block));
    spares.room -= costOf(8 * words);
    *static_cast<void**>(block) = std::exchange(spares.firstByWords[words], block);
}

void* requireBlock(std::size_t bytes) {
    void* block = allocateBlock(bytes);
    if (!block) throw std::bad_alloc();
    return block;
}

Untallied::~Untallied() {
    tally = m_before;
}

} // namespace fulcrum::script
