// Calls from script to script. Arguments go on AngelScript's stack, and a result comes back in rax. The caller both
// adds the entry to the context's list of calls and takes it off.

#include "script/heap/heap.hpp"
#include "script/jit/emitter.hpp"

#include <algorithm>

namespace fulcrum::script::jit {
namespace {

using internals::context::SavedCall;
using Calls = internals::List<asPWORD>;

constexpr int wordsPerCall = sizeof(SavedCall) / sizeof(asPWORD);
const x86::Mem callWords = inContext(internals::context::calls, offsetof(Calls, length), 4);

/// Saves everything, and returns the way out for a call that cannot be made.
Label beginCall(Emitter& out) {
    out.frame.saveAll();
    Frame withRegisters = out.frame;
    out.frame.loseRegisters(true);
    const Label exit = out.exit();
    out.frame = std::move(withRegisters);
    out.code.mov(scratch.r32(), callWords);
    out.code.cmp(scratch.r32(), inContext(internals::context::calls, offsetof(Calls, capacity), 4));
    out.code.jae(exit);
    return exit;
}

/// Of the routine in rdx, whose arguments end at `top`.
void finishCall(Emitter& out, Place top) {
    using namespace x86;
    Assembly& code = out.code;
    out.frame.loseRegisters(true);
    code.mov(eax, callWords);
    code.mov(rcx, inContext(internals::context::calls, offsetof(Calls, first), 8));
    code.lea(rcx, ptr(rcx, rax, 3));
    code.add(eax, wordsPerCall);
    code.mov(callWords, eax);
    code.mov(ptr(rcx, offsetof(SavedCall, frame)), framePointer);
    code.movaps(xmm0, code.pooled(bitsOf(out.routine.function), bitsOf(out.now().next())));
    code.movups(ptr(rcx, offsetof(SavedCall, function)), xmm0);
    code.mov(eax, inContext(internals::context::stackIndex));
    code.mov(ptr(rcx, offsetof(SavedCall, stackIndex)), rax);
    code.push(rax); // For alignment.
    code.lea(framePointer, out.frame.homeOf(top));
    code.mov(ptr(rcx, offsetof(SavedCall, top)), framePointer);
    code.call(qword_ptr(rdx, offsetof(Routine, code)));
    code.pop(rcx);
    code.lea(framePointer, ptr(framePointer, 4 * top.slot));
    code.sub(callWords, wordsPerCall);
    out.frame.set(valueRegister, Value::in(rax));
}

void chooseRoutine(Emitter& out, asIScriptFunction& callee) {
    out.code.mov(x86::rdx, bitsOf(&out.jit.routineFor(callee, out.routine.payer)));
}

void callKnown(Emitter& out, asIScriptFunction* callee) {
    if (!callee || callee->GetFuncType() != asFUNC_SCRIPT) return out.interpret();
    beginCall(out);
    chooseRoutine(out, *callee);
    finishCall(out, out.frame.top());
}

asIScriptFunction* boundFunctionOf(const Emitter& out) {
    const asIScriptEngine* engine = out.routine.function->GetEngine();
    const void* import =
        internals::imports::all.of(engine).first[asBC_INTARG(out.now().code) & ~internals::imports::idFlag];
    const int id = internals::imports::boundId.of(import);
    return id < 0 ? nullptr : engine->GetFunctionById(id);
}

/// Null if the class does not have the method.
asIScriptFunction* implementationIn(const asITypeInfo& type, const asIScriptFunction& method) {
    asUINT start = 0;
    if (method.GetFuncType() == asFUNC_INTERFACE) {
        const auto interfaces = internals::type::interfaces.of(&type).items();
        const auto found = std::ranges::find(interfaces, method.GetObjectType());
        if (found == interfaces.end()) return nullptr;
        start = internals::type::interfaceStarts.of(&type).first[found - interfaces.begin()];
    } else if (!type.DerivesFrom(method.GetObjectType())) {
        return nullptr;
    }
    return internals::type::virtuals.of(&type).first[start + internals::function::virtualIndex.of(&method)];
}

/// Every class is known by now, so a method that none overrides needs no test of the object's.
void callVirtual(Emitter& out) {
    std::vector<std::pair<const asITypeInfo*, asIScriptFunction*>> cases;
    for (const asITypeInfo* type : out.jit.classes()) {
        if (asIScriptFunction* method = implementationIn(*type, *out.now().callee)) cases.emplace_back(type, method);
    }
    if (cases.empty()) return out.interpret();
    out.requireNonNull(out.frame.top());
    if (std::ranges::all_of(cases, [&](const auto& each) { return each.second == cases[0].second; }))
        return callKnown(out, cases[0].second);

    const x86::Mem objectType = out.frame.pointee(out.frame.top(), 8).cloneAdjusted(internals::object::type.offset);
    const Label exit = beginCall(out);
    const Label chosen = out.code.newLabel();
    out.code.mov(x86::rax, objectType);
    for (const auto& [type, method] : cases) {
        chooseRoutine(out, *method);
        out.code.cmp(x86::rax, out.code.pooled(bitsOf(type)));
        out.code.je(chosen);
    }
    out.code.jmp(exit);
    out.code.bind(chosen);
    finishCall(out, out.frame.top());
}

const Routine* routineBehind(asIScriptFunction* function, const Routine* caller) {
    return function ? caller->jit->findRoutine(*function, caller->payer) : nullptr;
}

void callThroughHandle(Emitter& out) {
    const Label exit = beginCall(out);
    out.code.mov(x86::rdi, out.frame.homeOf(out.read()));
    out.code.mov(x86::rsi, bitsOf(&out.routine));
    out.code.callFunction(bitsOf(routineBehind));
    out.code.test(x86::rax, x86::rax);
    out.code.jz(exit);
    out.code.mov(x86::rdx, x86::rax);
    finishCall(out, out.frame.top());
}

void construct(Emitter& out) {
    Frame& frame = out.frame;
    auto& type = *reinterpret_cast<asITypeInfo*>(asBC_PTRARG(out.now().code)); // NOLINT(performance-no-int-to-ptr)
    beginCall(out);
    out.code.mov(x86::rdi, bitsOf(&Heap::shapeOf(type)));
    out.code.callFunction(bitsOf(Heap::make));
    frame.loseRegisters(true);
    frame.claim(resultId);
    out.code.mov(frame.pointee(frame.top(-out.now().growth), 8), x86::rax);
    out.code.mov(frame.homeOf(frame.pushed()), x86::rax);
    chooseRoutine(out, *out.now().callee);
    finishCall(out, frame.pushed());
}

void returnToCaller(Emitter& out) {
    out.frame.settle();
    if (!out.now().accesses.empty()) out.frame.copyTo(resultId, valueRegister);
    out.code.ret();
    out.frame.forgetAll();
    out.endBlock();
}

} // namespace

bool emitCall(Emitter& out) {
    switch (out.now().op) {
    case asBC_CALL: callKnown(out, out.now().callee); break;
    case asBC_CALLBND: callKnown(out, boundFunctionOf(out)); break;
    case asBC_CALLINTF: callVirtual(out); break;
    case asBC_CallPtr: callThroughHandle(out); break;
    case asBC_ALLOC: construct(out); break;
    case asBC_RET: returnToCaller(out); break;
    default: return false;
    }
    return true;
}

} // namespace fulcrum::script::jit
