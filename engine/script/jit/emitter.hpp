#pragma once

#include "script/jit/frame.hpp"
#include "script/jit/jit.hpp"
#include "script/jit/signature.hpp"

#include <deque>
#include <functional>

namespace fulcrum::script::jit {

/// Writes one routine, and has what the families of instructions have in common.
///
/// Machine code raises no errors. Where a check fails, it leaves before the instruction has changed anything, and the
/// interpreter does the instruction again; so messages, lines and stacks cannot differ.
class Emitter {
public:
    Emitter(Routine& routine, const Program& program);

    /// The code lasts as long as this does.
    std::span<const std::uint8_t> run();
    const std::vector<Entrance>& entrances() const { return m_entrances; }

    const Instruction& now() const { return *m_now; }
    /// The variables that the instruction names, with the value register last.
    Place read(int index = 0) const;
    Place written() const;
    /// Of the call that the instruction makes.
    Place placeOf(const Signature::Argument& argument) const;
    Place argument(std::size_t index) const { return placeOf(Signature(*now().callee).arguments[index]); }
    Label labelAt(int line) const { return m_labels[line]; }

    /// Leads to the interpreter, before the instruction, with everything as it is now.
    Label exit() { return exitTo(now().code, now().depth); }
    void leaveIf(Condition condition) { code.j(condition, exit()); }
    void requireNonNull(Place pointer);
    /// Leaves, after the instruction, if the native that it called has raised an error.
    void checkStatus();
    /// Has the interpreter do the instruction.
    void interpret();
    /// Nothing runs on into the next instruction.
    void endBlock() { m_isReachable = false; }

    /// Tells the context where the script is, for C++ that may look or call back.
    void publish(const asIScriptFunction* native = nullptr);
    /// Calls C++ and keeps every register. Only the first argument may be a register. The result is in `scratch`.
    void callAside(std::int64_t function, std::initializer_list<asmjit::Operand> arguments);
    /// Charges one step. If the script must stop, it does so at `stop`.
    void step(const asDWORD* stop);
    /// For code that seldom runs. It is written after the rest, with the frame as it is now.
    Label later(std::function<void()> write);

    Routine& routine;
    Jit& jit;
    const Program& program;
    Assembly code;
    Frame frame;

private:
    struct Postponed {
        Label label;
        const Instruction* instruction;
        Frame frame;
        std::function<void()> write;
    };

    Label exitTo(const asDWORD* instruction, int depth);
    void writePrologue();
    void writeInstruction();
    void writeEntrance();

    const Instruction* m_now;
    bool m_isReachable = true;
    Label m_leave;
    std::vector<Label> m_labels;
    std::deque<Postponed> m_postponed;
    std::vector<Entrance> m_entrances;
};

// The families. Each returns false, and writes nothing, for an instruction that is not its own.
bool emitMove(Emitter& out);
bool emitInteger(Emitter& out);
bool emitReal(Emitter& out);
bool emitConversion(Emitter& out);
bool emitBranch(Emitter& out);
bool emitObject(Emitter& out);
bool emitCall(Emitter& out);
bool emitNative(Emitter& out);
bool emitContainerShortcut(Emitter& out, Shortcut shortcut);
bool emitMathsShortcut(Emitter& out, Shortcut shortcut);

/// Where a type's objects count their owners, or 0 if only its behaviours know.
int counterOf(const Emitter& out, const asITypeInfo& type);
/// Leads to an ordinary call of the instruction's native, which has no result, and from there to `resume`.
Label callNativeAside(Emitter& out, const Label& resume);
/// Leaves unless the real is neither zero nor NaN.
void requireDivisor(Emitter& out, Place divisor);

} // namespace fulcrum::script::jit
