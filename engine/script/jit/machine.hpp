#pragma once

#include "core/code_pages.hpp"
#include "script/vm/angelscript.hpp"

namespace fulcrum::script::jit {

/// Holds machine code, and is the way into it and out of it.
///
/// Code keeps AngelScript's own stack and list of calls, so it can leave at any instruction: it brings its frame up to
/// date and drops the processor's stack, and the interpreter goes on with every call that was under way.
class Machine {
public:
    /// What code reaches through its register.
    struct Shared {
        const void* leave = nullptr;     ///< Jump here when the context says where to go on.
        const void* interpret = nullptr; ///< Stands in for a routine's code: it has the interpreter start the call.
        const void* compile = nullptr;   ///< Stands in for it until its first call.
        void* exitStack = nullptr;
        const asDWORD* stackLimit = nullptr;
    };

    /// Throws std::system_error where code cannot be made.
    Machine();

    const Shared& shared() const { return m_shared; }
    const std::uint8_t* add(std::span<const std::uint8_t> code) { return m_pages.add(code); }
    /// True if the function came to its end, and false if it left.
    bool run(const void* code, asSVMRegisters& registers);

private:
    CodePages m_pages;
    Shared m_shared;
    bool (*m_enter)(Shared*, asIScriptContext*, const void* code) = nullptr;
};

} // namespace fulcrum::script::jit
