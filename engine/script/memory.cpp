#include "script/memory.hpp"

#include "script/angelscript.hpp"

#include <malloc.h>

#include <cstdlib>
#include <cstring>
#include <new>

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
    return allocateTallied(bytes);
}

void freeBlock(void* block) {
    freeTallied(block);
}

Untallied::~Untallied() {
    tally = m_before;
}

} // namespace fulcrum::script
