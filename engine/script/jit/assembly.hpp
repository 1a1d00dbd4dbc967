#pragma once

#include "script/jit/registers.hpp"
#include "script/vm/internals.hpp"

#include <asmjit/x86.h>

#include <map>
#include <vector>

namespace fulcrum::script::jit {

namespace x86 = asmjit::x86;
using asmjit::Label;
using Condition = x86::CondCode;

inline constexpr x86::Gpq framePointer(frameId);
inline constexpr x86::Gpq scratch(scratchId);

/// The part of a general register that has so many bytes.
x86::Gp partOf(const x86::Gp& whole, int bytes);

inline bool fitsDword(std::int64_t number) {
    return number == static_cast<std::int32_t>(number);
}

inline std::int64_t bitsOf(const auto* address) {
    return reinterpret_cast<std::int64_t>(address);
}

template <class Result, class... Parameters>
std::int64_t bitsOf(Result (*function)(Parameters...)) {
    return reinterpret_cast<std::int64_t>(function);
}

/// A member of the running context.
template <class T>
x86::Mem inContext(internals::Field<T> field, int offset = 0,
                   int bytes = sizeof(T)) { // NOLINT(bugprone-sizeof-expression)
    return x86::ptr(x86::gpq(contextId), field.offset + offset, bytes);
}

/// A member of its asSVMRegisters.
inline x86::Mem inRegisters(std::size_t offset) {
    return inContext(internals::context::registers, static_cast<int>(offset), 8);
}

/// A member of Machine::Shared.
inline x86::Mem inShared(std::size_t offset) {
    return x86::qword_ptr(x86::gpq(machineId), static_cast<int>(offset));
}

/// Position-independent code in the making. A wrong instruction throws std::logic_error.
class Assembly : public x86::Assembler {
public:
    /// `base` is what the machine's register will hold.
    explicit Assembly(const void* base);
    ~Assembly() override;

    bool isNear(std::int64_t address) const { return fitsDword(address - m_base); }
    /// It loads `spare` unless the address is near.
    x86::Mem absolute(std::int64_t address, int bytes, const x86::Gp& spare = scratch);
    /// Sixteen aligned bytes.
    x86::Mem pooled(std::int64_t low, std::int64_t high = 0);
    void callFunction(std::int64_t address);

    /// The result lasts as long as this does.
    std::span<const std::uint8_t> finish();
    std::size_t offsetOf(const Label& label) const { return m_holder.labelOffset(label); }

private:
    struct Thrower : asmjit::ErrorHandler {
        void handleError(asmjit::Error error, const char* message, asmjit::BaseEmitter* origin) override;
    };

    Thrower m_thrower;
    asmjit::CodeHolder m_holder;
    std::int64_t m_base;
    std::map<std::array<std::int64_t, 2>, Label> m_pool;
};

} // namespace fulcrum::script::jit
