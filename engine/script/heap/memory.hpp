#pragma once

#include <cstddef>
#include <cstdint>

namespace fulcrum::script {

/// What this thread has allocated and not freed, through `new` or through AngelScript. It depends only on the sizes
/// that were asked for, so a budget runs out at the same point whatever else the heap holds. Linking this replaces the
/// global operator new, since AngelScript's own hooks miss the contents of strings.
std::int64_t bytesInUse();

/// Has AngelScript allocate through the tally. Call it before the first engine is made.
void tallyAngelScript();

/// What it then uses: quicker than `new` for small sizes, and aligned to eight bytes. Null if there is no memory.
void* allocateBlock(std::size_t bytes);
/// The same, but it throws std::bad_alloc.
void* requireBlock(std::size_t bytes);
void freeBlock(void* block);

/// While it lives, what is allocated and freed does not count: it is no script's data.
class Untallied {
public:
    Untallied() = default;
    Untallied(const Untallied&) = delete;
    ~Untallied();

private:
    std::int64_t m_before = bytesInUse();
};

} // namespace fulcrum::script
