#include "script/jit/jit.hpp"

#include "script/heap/heap.hpp"
#include "script/heap/memory.hpp"
#include "script/jit/emitter.hpp"
#include "script/vm/bytecode.hpp"

#include <algorithm>
#include <system_error>

namespace fulcrum::script::jit {
namespace {

/// Compiling a function takes about as long as interpreting this many calls or loop iterations for each dword of it.
constexpr int passesPerDword = 3;

bool isCall(asEBCInstr op) {
    return op == asBC_CALL || op == asBC_CALLINTF || op == asBC_CALLBND || op == asBC_CallPtr || op == asBC_ALLOC;
}

} // namespace

Jit::Jit(Host& host)
    : m_host(host), m_mode(isAvailable() && !host.m_options.observer ? host.m_options.jit : JitMode::Never) {
    host.engine().SetJITCompiler(this);
}

bool Jit::isAvailable() {
#ifdef __x86_64__
    return __builtin_cpu_supports("sse4.1");
#else
    return false;
#endif
}

void Jit::start() {
    m_hasStarted = true;
    // AngelScript numbers a type when it is first asked to, which takes memory. So all that compiling might ask is
    // asked now, in every mode.
    const asIScriptEngine& engine = m_host.engine();
    for (const asIScriptFunction* function : internals::allFunctions.of(&engine).items()) {
        if (function) static_cast<void>(Signature(*function));
    }
    for (const void* import : internals::imports::all.of(&engine).items()) {
        if (import) static_cast<void>(Signature(*internals::imports::signature.of(import)));
    }
    for (const Role role : {Role::Main, Role::Guest}) {
        const asIScriptModule* module = m_host.module(role);
        for (asUINT index = 0; module && index < module->GetObjectTypeCount(); ++index) {
            asITypeInfo* type = module->GetObjectTypeByIndex(index);
            if (type->GetSize() > 0 && std::ranges::count(m_classes, type) == 0)
                m_classes.push_back(Heap::shapeOf(*type).type);
        }
    }
}

Jit::Subject& Jit::subjectOf(asIScriptFunction& function) {
    if (const auto found = m_subjects.find(&function); found != m_subjects.end()) return found->second;
    const Untallied untallied;

    const Subject subject{{{{nullptr, this, &function, Role::Main}, {nullptr, this, &function, Role::Guest}}},
                          m_mode == JitMode::Always ? 0
                                                    : passesPerDword * static_cast<int>(bytecodeOf(function).size()),
                          function.GetObjectType() != nullptr,
                          &bytecodeOf(function).back()};
    return m_subjects.emplace(&function, subject).first->second;
}

int Jit::CompileFunction(asIScriptFunction* function, asJITFunction* output) {
    const Untallied untallied;
    *output = onGate;
    dropSelfAssignments(*function);
    const bool hasTry = internals::body::tries.of(internals::function::script.of(function)).length > 0;
    std::vector<std::pair<asDWORD*, bool>> places; // With whether it is at the head of a loop.
    const std::span<asDWORD> code = bytecodeOf(*function);
    asEBCInstr previous = asBC_CALL;
    for (asDWORD* at = code.data(); at < code.data() + code.size(); previous = opAt(at), at += dwordsOf(previous)) {
        if (opAt(at) != asBC_JitEntry) continue;
        if (asBC_PTRARG(at) != 0) return 0; // It is shared with an earlier module.
        const bool isLoop = previous == asBC_SUSPEND && !m_host.m_options.observer;
        if (m_mode == JitMode::Never ? isLoop && hasTry : isLoop || isCall(previous)) places.emplace_back(at, isLoop);
    }
    m_subjects.erase(function); // One that had the same address.
    if (places.empty() || m_hasStarted) return 0;

    Subject& subject = subjectOf(*function);
    subject.gates.reserve(places.size());
    for (const auto& [at, isLoop] : places)
        asBC_PTRARG(at) = reinterpret_cast<asPWORD>(&subject.gates.emplace_back(Gate{&subject, isLoop && hasTry}));
    return 0;
}

void Jit::onGate(asSVMRegisters* registers, asPWORD gate) {
    const Gate& passed = *reinterpret_cast<const Gate*>(gate); // NOLINT(performance-no-int-to-ptr)
    const Routine& any = passed.subject->routines[0];
    // AngelScript leaves on the stack what a caught error interrupted, so a loop would overrun it.
    if (passed.resetsStack) {
        registers->stackPointer = registers->stackFramePointer -
                                  internals::body::variableDwords.of(internals::function::script.of(any.function));
    }
    if (!any.jit->runFrom(passed, *registers)) registers->programPointer += dwordsOf(asBC_JitEntry);
}

bool Jit::runFrom(const Gate& gate, asSVMRegisters& registers) {
    Subject& subject = *gate.subject;
    if (subject.passesUntilHot > 0) {
        --subject.passesUntilHot;
        return false;
    }
    if (m_mode == JitMode::Never || m_host.isHalted()) return false;
    const auto payer = static_cast<std::size_t>(m_host.payerIn(*registers.ctx));
    Routine& routine = subject.routines[payer];
    if (!routine.isTried) compile(routine);
    asDWORD* const frame = registers.stackFramePointer;
    if (!gate.codeByPayer[payer] || registers.stackPointer != frame - gate.stackDwords) return false;
    if (subject.isMethod && !internals::Field<void*>{0}.of(frame)) return false;
    if (m_machine->run(gate.codeByPayer[payer], registers)) {
        internals::context::function.of(registers.ctx) = routine.function;
        registers.stackFramePointer = frame;
        registers.programPointer = subject.lastInstruction;
    }
    return true;
}

void Jit::startMachine() {
    for (const Binding& binding : m_host.m_catalog.bindings()) {
        if (binding.shortcut != Shortcut::None)
            m_shortcuts[reinterpret_cast<const void*>(binding.native.ptr.f.func)] = binding.shortcut;
    }
    m_machine = std::make_unique<Machine>();
}

void Jit::compile(Routine& routine) {
    const Untallied untallied;
    routine.isTried = true;
    subjectOf(*routine.function).passesUntilHot = 0;
    try {
        if (!m_machine) startMachine();
        routine.code = m_machine->shared().interpret;
        const Program program(*routine.function);
        Emitter emitter(routine, program);
        const std::uint8_t* code = m_machine->add(emitter.run());
        for (const Entrance& entrance : emitter.entrances()) {
            Gate& gate =
                *reinterpret_cast<Gate*>(asBC_PTRARG(entrance.instruction)); // NOLINT(performance-no-int-to-ptr)
            gate.stackDwords = entrance.stackDwords;
            gate.codeByPayer[static_cast<std::size_t>(routine.payer)] = code + entrance.offset;
        }
        routine.code = code;
        ++m_counts.compiled;
    } catch (const std::system_error&) {
        m_mode = JitMode::Never; // Some systems let no program make code.
    } catch (...) {
        ++m_counts.refused; // Whatever the cause, the interpreter gives the same result.
    }
}

Routine& Jit::routineFor(asIScriptFunction& function, Role caller) {
    Routine& routine =
        subjectOf(function).routines[static_cast<std::size_t>(m_host.payerFor(&function).value_or(caller))];
    if (!routine.code) routine.code = m_machine->shared().compile;
    return routine;
}

Routine* Jit::findRoutine(asIScriptFunction& function, Role caller) {
    return function.GetFuncType() == asFUNC_SCRIPT && m_subjects.contains(&function) ? &routineFor(function, caller)
                                                                                     : nullptr;
}

bool Jit::refuel(const Routine* routine, asIScriptContext* context) {
    routine->jit->m_host.refuel(routine->payer, *context);
    if (!internals::context::isInterrupted.of(context)) return true;
    internals::context::status.of(context) = asEXECUTION_SUSPENDED;
    return false;
}

Shortcut Jit::shortcutOf(const asIScriptFunction& native) const {
    const auto found = m_shortcuts.find(internals::native::address.of(internals::function::native.of(&native)));
    return found == m_shortcuts.end() ? Shortcut::None : found->second;
}

} // namespace fulcrum::script::jit
