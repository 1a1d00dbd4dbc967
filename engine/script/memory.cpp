#include "script/memory.hpp"

#include "script/angelscript.hpp"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace {

thread_local std::int64_t tally = 0;

void* allocate(std::size_t bytes) {
    void* block = std::malloc(bytes);
    tally += static_cast<std::int64_t>(malloc_usable_size(block));
    return block;
}

void deallocate(void* block) {
    tally -= static_cast<std::int64_t>(malloc_usable_size(block));
    std::free(block);
}

} // namespace

void* operator new(std::size_t bytes) {
    void* block = allocate(bytes);
    if (!block) throw std::bad_alloc();
    return block;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return allocate(bytes);
}

void operator delete(void* block) noexcept {
    deallocate(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    deallocate(block);
}

namespace fulcrum::script {

std::int64_t bytesInUse() {
    return tally;
}

void tallyAngelScript() {
    [[maybe_unused]] static const int once = asSetGlobalMemoryFunctions(allocate, deallocate);
}

} // namespace fulcrum::script
