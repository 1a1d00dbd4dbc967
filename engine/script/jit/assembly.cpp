#include "script/jit/assembly.hpp"

#include <stdexcept>

namespace fulcrum::script::jit {

x86::Gp partOf(const x86::Gp& whole, int bytes) {
    switch (bytes) {
    case 1: return whole.r8();
    case 2: return whole.r16();
    case 4: return whole.r32();
    default: return whole.r64();
    }
}

void Assembly::Thrower::handleError(asmjit::Error /*error*/, const char* message, asmjit::BaseEmitter* /*origin*/) {
    throw std::logic_error(message);
}

Assembly::Assembly(const void* base) : m_base(bitsOf(base)) {
    m_holder.init(asmjit::Environment(asmjit::Arch::kX64));
    m_holder.setErrorHandler(&m_thrower);
    m_holder.attach(this);
}

Assembly::~Assembly() {
    m_holder.detach(this);
}

x86::Mem Assembly::absolute(std::int64_t address, int bytes, const x86::Gp& spare) {
    if (isNear(address)) return x86::ptr(x86::gpq(machineId), static_cast<int>(address - m_base), bytes);
    mov(spare, address);
    return x86::ptr(spare, 0, bytes);
}

x86::Mem Assembly::pooled(std::int64_t low, std::int64_t high) {
    Label& label = m_pool[{low, high}];
    if (!label.isValid()) label = newLabel();
    return x86::ptr(label);
}

void Assembly::callFunction(std::int64_t address) {
    mov(scratch, address);
    call(scratch);
}

std::span<const std::uint8_t> Assembly::finish() {
    align(asmjit::AlignMode::kData, 16);
    for (const auto& [words, label] : m_pool) {
        bind(label);
        embed(words.data(), sizeof words);
    }
    if (m_holder.hasUnresolvedLinks() || m_holder.hasRelocEntries()) throw std::logic_error("a jump leads nowhere");
    return {bufferData(), offset()};
}

} // namespace fulcrum::script::jit
