#include "rules/cage.hpp"

#include <cstring>
#include <new>
#include <utility>

#include "rules/clips.hpp"

namespace fulcrum::rules {
namespace {

thread_local Cage* enteredCage = nullptr;

} // namespace

Cage::~Cage() {
    while (m_blocks.next != &m_blocks) release(m_blocks.next + 1);
}

void Cage::enter(const std::function<void()>& calls) {
    Cage* const outer = std::exchange(enteredCage, this);
    try {
        calls();
    } catch (...) {
        enteredCage = outer;
        throw;
    }
    enteredCage = outer;
}

Cage& Cage::current() {
    return *enteredCage;
}

void* Cage::allocate(std::size_t bytes) {
    if (bytes > static_cast<std::size_t>(mostBytes - m_bytes)) throw Breach{Breach::Kind::Memory};
    auto* block = new (::operator new(sizeof(Block) + bytes)) Block{&m_blocks, m_blocks.next, bytes};
    m_blocks.next = block->next->previous = block;
    m_bytes += static_cast<std::int64_t>(bytes);
    return block + 1;
}

void Cage::release(void* memory) {
    if (!memory) return;
    Block* block = static_cast<Block*>(memory) - 1;
    block->previous->next = block->next;
    block->next->previous = block->previous;
    m_bytes -= static_cast<std::int64_t>(block->bytes);
    ::operator delete(block);
}

} // namespace fulcrum::rules

using fulcrum::rules::Cage;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

void* fulcrumClipsAllocate(std::size_t bytes) {
    return Cage::current().allocate(bytes);
}

void fulcrumClipsFree(void* memory) {
    Cage::current().release(memory);
}

// No function that rules may call leads to these.
#define FULCRUM_REFUSED(name)                                                                                          \
    void fulcrumClipsRefuse_##name() {                                                                                 \
        throw Cage::Breach{Cage::Breach::Kind::Fault};                                                                 \
    }
FULCRUM_REFUSED(exit)
FULCRUM_REFUSED(fopen)
FULCRUM_REFUSED(remove)
FULCRUM_REFUSED(rename)

int __real_EvaluateExpression(void* environment, expr* expression, dataObject* result);
int __wrap_EvaluateExpression(void* environment, expr* expression, dataObject* result) {
    Cage& cage = Cage::current();
    if (++cage.depth > Cage::deepestCalls) throw Cage::Breach{Cage::Breach::Kind::Depth};
    cage.charge(1);
    const int hasFailed = __real_EvaluateExpression(environment, expression, result);
    --cage.depth;
    if (hasFailed != 0) return hasFailed;
    long length = 0;
    if (result->type == STRING || result->type == SYMBOL)
        length = static_cast<long>(std::strlen(ValueToString(result->value)));
    if (result->type == MULTIFIELD) length = GetpDOLength(result);
    if (length > Cage::longestValue) throw Cage::Breach{Cage::Breach::Kind::Length};
    cage.charge(length / 16);
    return hasFailed;
}

// Matching calls these directly, and a rule with many patterns can do so for ever without allocating.
#define FULCRUM_METERED(name)                                                                                          \
    int __real_##name(void* environment, void* test, dataObject* result);                                              \
    int __wrap_##name(void* environment, void* test, dataObject* result) {                                             \
        Cage::current().charge(1);                                                                                     \
        return __real_##name(environment, test, result);                                                               \
    }
FULCRUM_METERED(FactJNCompVars1)
FULCRUM_METERED(FactJNCompVars2)
FULCRUM_METERED(FactPNCompVars1)
FULCRUM_METERED(FactPNConstant2)
FULCRUM_METERED(FactSlotLength)

// So does each partial match, which is then filed among all the others.
partialMatch* __real_MergePartialMatches(void* environment, partialMatch* left, partialMatch* right);
partialMatch* __wrap_MergePartialMatches(void* environment, partialMatch* left, partialMatch* right) {
    Cage::current().charge(4);
    return __real_MergePartialMatches(environment, left, right);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
