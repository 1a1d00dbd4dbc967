#pragma once

#include "script/host.hpp"
#include "script/jit/machine.hpp"

#include <unordered_map>

namespace fulcrum::script::jit {

class Jit;

/// A function's machine code, for when one role pays for its steps.
struct Routine {
    const void* code; ///< Or one of the machine's stand-ins.
    Jit* jit;
    asIScriptFunction* function;
    Role payer;
    bool isTried = false;
};

/// A way into a routine from the interpreter, at a JitEntry instruction.
struct Entrance {
    const asDWORD* instruction;
    int stackDwords; ///< How far under the frame pointer the stack must be.
    std::size_t offset;
};

/// Decides when a host's functions become machine code, and supplies all that the code refers to. None of its memory
/// counts against a script's budget.
class Jit final : public asIJITCompiler {
public:
    struct Counts {
        int compiled = 0;
        int refused = 0;
    };

    explicit Jit(Host& host);

    /// Every module has been built. Functions that are made later, as the console's are, are interpreted.
    void start();
    const Counts& counts() const { return m_counts; }
    /// Whether this processor can run what it writes.
    static bool isAvailable();

    void compile(Routine& routine);
    Routine& routineFor(asIScriptFunction& function, Role caller);
    /// The same, or null for a function that is not a module's.
    Routine* findRoutine(asIScriptFunction& function, Role caller);

    const Machine& machine() const { return *m_machine; }

    std::int64_t& fuelOf(const Routine& routine) { return m_host.account(routine.payer).fuel; }
    std::int64_t& spentIn(const Routine& routine) { return m_host.spentIn(routine.payer, *routine.function); }
    /// After a step that had no fuel. False if the script must stop.
    static bool refuel(const Routine* routine, asIScriptContext* context);
    Shortcut shortcutOf(const asIScriptFunction& native) const;
    /// Those of all modules.
    const std::vector<asITypeInfo*>& classes() const { return m_classes; }

    int CompileFunction(asIScriptFunction* function, asJITFunction* output) override;
    void ReleaseJITFunction(asJITFunction /*function*/) override {}

private:
    struct Subject;

    /// What a JitEntry instruction's argument points to.
    struct Gate {
        Subject* subject;
        bool resetsStack;
        int stackDwords = 0;
        std::array<const void*, 2> codeByPayer{};
    };

    struct Subject {
        std::array<Routine, 2> routines;
        int passesUntilHot;
        bool isMethod;
        asDWORD* lastInstruction;
        std::vector<Gate> gates{};
    };

    static void onGate(asSVMRegisters* registers, asPWORD gate);
    bool runFrom(const Gate& gate, asSVMRegisters& registers);
    Subject& subjectOf(asIScriptFunction& function);
    void startMachine();

    Host& m_host;
    JitMode m_mode;
    bool m_hasStarted = false;
    std::unique_ptr<Machine> m_machine; ///< From the first time that something is hot.
    std::unordered_map<const asIScriptFunction*, Subject> m_subjects;
    std::unordered_map<const void*, Shortcut> m_shortcuts; ///< By the native's address.
    std::vector<asITypeInfo*> m_classes;
    Counts m_counts;
};

} // namespace fulcrum::script::jit
