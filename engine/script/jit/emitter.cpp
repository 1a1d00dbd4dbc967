#include "script/jit/emitter.hpp"

namespace fulcrum::script::jit {
namespace {

/// These can use a truth value that is still in the flags, and see to it themselves if they change them.
bool mindsFlags(const Instruction& instruction) {
    switch (instruction.op) {
    case asBC_CpyRtoV4:
    case asBC_CpyVtoR4:
    case asBC_CpyVtoV4:
    case asBC_NOT:
    case asBC_ClrHi:
    case asBC_FREE:
    case asBC_TZ:
    case asBC_TNZ:
    case doNothing: return true;
    case asBC_JitEntry: return asBC_PTRARG(instruction.code) == 0;
    default: return instruction.isJump();
    }
}

} // namespace

Emitter::Emitter(Routine& routine, const Program& program)
    : routine(routine), jit(*routine.jit), program(program), code(&jit.machine().shared()), frame(code, program),
      m_now(program.code.data()), m_leave(code.newLabel()) {
    for (const Instruction& each : program.code) m_labels.push_back(each.isLabel ? code.newLabel() : Label());
}

std::span<const std::uint8_t> Emitter::run() {
    writePrologue();
    for (const Instruction& each : program.code) {
        if (!each.isReached()) continue;
        if (each.isLabel) {
            if (std::exchange(m_isReachable, true)) {
                frame.settle();
                frame.prepareFor(each.liveBefore);
            }
            if (each.op == asBC_SUSPEND) code.align(asmjit::AlignMode::kCode, 16);
            code.bind(labelAt(each.line));
            frame.arriveAt(each);
        }
        m_now = &each;
        frame.begin(each);
        writeInstruction();
        frame.end();
    }
    for (; !m_postponed.empty(); m_postponed.pop_front()) {
        Postponed& next = m_postponed.front();
        code.bind(next.label);
        m_now = next.instruction;
        frame = std::move(next.frame);
        next.write();
    }

    code.bind(m_leave);
    code.mov(inRegisters(offsetof(asSVMRegisters, programPointer)), x86::rax);
    code.mov(inRegisters(offsetof(asSVMRegisters, stackPointer)), x86::rcx);
    code.mov(inRegisters(offsetof(asSVMRegisters, stackFramePointer)), framePointer);
    code.mov(x86::rax, bitsOf(routine.function));
    code.mov(inContext(internals::context::function), x86::rax);
    code.jmp(inShared(offsetof(Machine::Shared, leave)));
    return code.finish();
}

void Emitter::writePrologue() {
    const Label unusual = later([this] { code.jmp(inShared(offsetof(Machine::Shared, interpret))); });
    const int needed = internals::body::stackDwords.of(internals::function::script.of(routine.function));
    code.lea(x86::rax, frame.homeOf({needed + internals::context::spareDwords, 8}));
    code.cmp(x86::rax, inShared(offsetof(Machine::Shared, stackLimit)));
    code.jb(unusual);
    if (routine.function->GetObjectType()) {
        frame.claim(wholeArguments[2]); // The stand-in needs the routine there.
        const x86::Gp self = frame.whole({0, 8});
        code.test(self, self);
        code.jz(unusual);
    }
    for (const int slot : program.localOwners) frame.set({slot, 8}, Value::constant(0));
    step(now().code);
}

void Emitter::writeInstruction() {
    if (!mindsFlags(now())) frame.keepFlags();
    if (now().op == asBC_JitEntry) return writeEntrance();
    if (now().op == doNothing) return;
    for (const auto family :
         {emitMove, emitInteger, emitReal, emitConversion, emitBranch, emitObject, emitCall, emitNative}) {
        if (family(*this)) return;
    }
    interpret();
}

void Emitter::writeEntrance() {
    if (asBC_PTRARG(now().code) == 0) return;
    frame.settle();
    frame.doubtFrame();
    const Label inside = code.newLabel();
    code.bind(inside);
    later([this, inside] {
        m_entrances.push_back({now().code, frame.top().slot, code.offset()});
        frame.reload();
        code.jmp(inside);
    });
}

Place Emitter::read(int index) const {
    for (const Access& access : now().accesses) {
        if (!access.isWritten && index-- == 0) return access.place;
    }
    throw std::logic_error("an instruction reads a variable that is not listed");
}

Place Emitter::written() const {
    for (const Access& access : now().accesses) {
        if (access.isWritten) return access.place;
    }
    throw std::logic_error("an instruction writes a variable that is not listed");
}

Place Emitter::placeOf(const Signature::Argument& argument) const {
    return frame.top(argument.offset, 4 * argument.dwords);
}

Label Emitter::later(std::function<void()> write) {
    return m_postponed.emplace_back(Postponed{code.newLabel(), m_now, frame, std::move(write)}).label;
}

Label Emitter::exitTo(const asDWORD* instruction, int depth) {
    return later([this, instruction, depth] {
        frame.saveAll();
        code.mov(x86::rax, bitsOf(instruction));
        code.lea(x86::rcx, frame.homeOf({program.variableDwords + depth, 8}));
        code.jmp(m_leave);
    });
}

void Emitter::requireNonNull(Place pointer) {
    if (frame.peek(pointer).isNonNull) return;
    const x86::Gp value = frame.whole(pointer);
    code.test(value, value);
    leaveIf(Condition::kZero);
    frame.learnNonNull(pointer);
}

void Emitter::checkStatus() {
    code.cmp(inContext(internals::context::status), asEXECUTION_ACTIVE);
    code.jne(exitTo(now().next(), now().depth + now().growth));
}

void Emitter::interpret() {
    code.jmp(exit());
    // What follows is still written, since it may have an entrance.
    frame.forgetAll();
}

void Emitter::publish(const asIScriptFunction* native) {
    code.mov(scratch, bitsOf(now().code));
    code.mov(inRegisters(offsetof(asSVMRegisters, programPointer)), scratch);
    code.mov(inRegisters(offsetof(asSVMRegisters, stackFramePointer)), framePointer);
    code.lea(scratch, frame.homeOf(frame.top()));
    code.mov(inRegisters(offsetof(asSVMRegisters, stackPointer)), scratch);
    code.mov(scratch, bitsOf(routine.function));
    code.mov(inContext(internals::context::function), scratch);
    if (!native) return;
    code.mov(scratch, bitsOf(native));
    code.mov(inContext(internals::context::native), scratch);
}

void Emitter::callAside(std::int64_t function, std::initializer_list<asmjit::Operand> arguments) {
    std::vector<int> kept;
    for (unsigned used = frame.registersInUse(); used != 0; used &= used - 1) {
        if (!survivesCall(std::countr_zero(used))) kept.push_back(std::countr_zero(used));
    }
    const auto room = static_cast<int>((kept.size() + 1) / 2 * 16);
    const auto transfer = [&](bool isSaving) {
        int offset = 0;
        for (const int id : kept) {
            const asmjit::Operand held = id < firstRealId ? asmjit::Operand(x86::gpq(id)) : x86::xmm(id - firstRealId);
            const asmjit::Operand cell = x86::qword_ptr(x86::rsp, std::exchange(offset, offset + 8));
            code.emit(id < firstRealId ? x86::Inst::kIdMov : x86::Inst::kIdMovsd, isSaving ? cell : held,
                      isSaving ? held : cell);
        }
    };
    publish();
    if (room > 0) code.sub(x86::rsp, room);
    transfer(true);
    std::size_t count = 0;
    for (const asmjit::Operand& each : arguments)
        code.emit(x86::Inst::kIdMov, x86::gpq(wholeArguments.at(count++)), each);
    code.callFunction(function);
    code.mov(scratch, x86::rax);
    transfer(false);
    if (room > 0) code.add(x86::rsp, room);
}

void Emitter::step(const asDWORD* stop) {
    frame.settle();
    const Label resume = code.newLabel();
    code.inc(code.absolute(bitsOf(&jit.spentIn(routine)), 8));
    code.dec(code.absolute(bitsOf(&jit.fuelOf(routine)), 8));
    code.js(later([this, resume, stop] {
        callAside(bitsOf(Jit::refuel), {asmjit::Imm(bitsOf(&routine)), x86::gpq(contextId)});
        code.test(scratch.r8(), scratch.r8());
        code.jnz(resume);
        code.jmp(exitTo(stop, now().depth));
    }));
    code.bind(resume);
}

} // namespace fulcrum::script::jit
