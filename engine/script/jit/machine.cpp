#include "script/jit/machine.hpp"

#include "script/jit/assembly.hpp"
#include "script/jit/jit.hpp"

namespace fulcrum::script::jit {
namespace {

const void* codeOf(Routine* routine) {
    routine->jit->compile(*routine);
    return routine->code;
}

void beginInterpreting(const Routine* routine, asIScriptContext* context, asDWORD* arguments) {
    asSVMRegisters& registers = internals::context::registers.of(context);
    internals::context::function.of(context) = routine->function;
    registers.programPointer = routine->function->GetByteCode();
    registers.stackPointer = arguments;
    internals::beginFunction(context);
}

} // namespace

// A routine is called with itself in rdx, its frame in rbx, and the stack aligned for calls of its own.
Machine::Machine() {
    using namespace x86;
    Assembly code(&m_shared);
    const Label done = code.newLabel();
    const std::array preserved{rbx, rbp, r12, r13, r14, r15};
    for (const Gpq& each : preserved) code.push(each);
    code.mov(gpq(machineId), rdi);
    code.mov(gpq(contextId), rsi);
    code.mov(framePointer, inRegisters(offsetof(asSVMRegisters, stackFramePointer)));
    code.mov(inShared(offsetof(Shared, exitStack)), rsp);
    code.call(rdx);
    code.mov(inRegisters(offsetof(asSVMRegisters, valueRegister)), rax);
    code.mov(eax, 1);
    code.bind(done);
    for (std::size_t index = preserved.size(); index-- > 0;) code.pop(preserved[index]);
    code.ret();

    const std::size_t interpret = code.offset();
    code.mov(rdi, rdx);
    code.mov(rsi, gpq(contextId));
    code.mov(rdx, framePointer);
    code.callFunction(bitsOf(beginInterpreting));
    const std::size_t leave = code.offset();
    code.mov(rsp, inShared(offsetof(Shared, exitStack)));
    code.xor_(eax, eax);
    code.jmp(done);

    const std::size_t compile = code.offset();
    code.mov(rbp, rdx);
    code.mov(rdi, rdx);
    code.callFunction(bitsOf(codeOf));
    code.mov(rdx, rbp);
    code.jmp(rax);

    const std::uint8_t* start = add(code.finish());
    m_enter = reinterpret_cast<decltype(m_enter)>(const_cast<std::uint8_t*>(start));
    m_shared = {start + leave, start + interpret, start + compile};
}

bool Machine::run(const void* code, asSVMRegisters& registers) {
    // A native may have called this from other machine code.
    const Shared outer = m_shared;
    m_shared.stackLimit =
        internals::context::stackBlocks.of(registers.ctx).first[internals::context::stackIndex.of(registers.ctx)];
    const bool hasReturned = m_enter(&m_shared, registers.ctx, code);
    m_shared = outer;
    return hasReturned;
}

} // namespace fulcrum::script::jit
