// Handles and their counts, and objects that are not on the stack.

#include "script/heap/heap.hpp"
#include "script/heap/layout.hpp"
#include "script/heap/memory.hpp"
#include "script/jit/emitter.hpp"

#include <cstring>

namespace fulcrum::script::jit {
namespace {

const x86::Mem objectRegister = inRegisters(offsetof(asSVMRegisters, objectRegister));

asITypeInfo& typeOf(const Instruction& instruction) {
    return *reinterpret_cast<asITypeInfo*>(asBC_PTRARG(instruction.code)); // NOLINT(performance-no-int-to-ptr)
}

bool isCounted(const asITypeInfo& type) {
    return (type.GetFlags() & (asOBJ_NOCOUNT | asOBJ_VALUE)) == 0;
}

void* allocateZeros(std::size_t bytes) {
    return std::memset(allocateBlock(bytes), 0, bytes);
}

void castHandle(asIScriptObject* const* handle, const asITypeInfo* wanted, asIScriptContext* context) {
    if (!handle || !*handle) return;
    const asITypeInfo* actual = (*handle)->GetObjectType();
    if (!actual->Implements(wanted) && !actual->DerivesFrom(wanted)) return;
    asSVMRegisters& registers = internals::context::registers.of(context);
    registers.objectType = nullptr;
    registers.objectRegister = *handle;
    ++internals::object::owners.of(*handle);
}

/// The stack has the constructor's arguments, and under them the address of the owner.
void constructValue(asIScriptContext* context, std::size_t bytes, int constructorId) {
    asDWORD*& top = internals::context::registers.of(context).stackPointer;
    void* value = allocateBlock(bytes);
    top -= 2;
    internals::Field<void*>{0}.of(top) = value;
    const int argumentDwords = internals::callNative(constructorId, context);
    if (context->GetState() != asEXECUTION_ACTIVE) freeBlock(std::exchange(value, nullptr));
    *internals::Field<void**>{0}.of(top + argumentDwords) = value;
}

void unlessNull(Emitter& out, const x86::Gp& pointer, bool isNonNull, auto write) {
    const Label done = out.code.newLabel();
    if (!isNonNull) {
        out.code.test(pointer, pointer);
        out.code.jz(done);
    }
    write(done);
    out.code.bind(done);
}

/// Call Frame::settle first.
void release(Emitter& out, const x86::Gp& pointer, bool isNonNull) {
    const asITypeInfo& type = typeOf(out.now());
    if (type.GetFlags() & asOBJ_NOCOUNT) return;
    const auto callRelease = [&out, &type, pointer] {
        if (referentOf(type) == Referent::Object) return out.callAside(bitsOf(freeObject), {pointer});
        if (type.GetFlags() & asOBJ_POD) return out.callAside(bitsOf(freeBlock), {pointer});
        out.callAside(bitsOf(releaseNative), {pointer, asmjit::Imm(referentOf(type)), asmjit::Imm(bitsOf(&type))});
    };
    unlessNull(out, pointer, isNonNull, [&](const Label& done) {
        const int counter = counterOf(out, type);
        if (counter == 0) return callRelease();
        out.code.cmp(x86::dword_ptr(pointer, counter), 1);
        out.code.jle(out.later([&out, callRelease, done] {
            callRelease();
            out.code.jmp(done);
        }));
        out.code.dec(x86::dword_ptr(pointer, counter));
    });
}

void addOwner(Emitter& out, Place handle) {
    const asITypeInfo& type = typeOf(out.now());
    if (!isCounted(type) || out.frame.peek(handle).isNull()) return;
    const x86::Gp pointer = out.frame.whole(handle);
    unlessNull(out, pointer, out.frame.peek(handle).isNonNull, [&](const Label& /*done*/) {
        if (const int counter = counterOf(out, type)) return void(out.code.inc(x86::dword_ptr(pointer, counter)));
        out.callAside(bitsOf(addOwnerToNative), {pointer, asmjit::Imm(referentOf(type)), asmjit::Imm(bitsOf(&type))});
    });
}

void freeVariable(Emitter& out) {
    const Place owner = out.written();
    if (out.frame.peek(owner).isNull() || out.frame.giveBack(owner)) return;
    out.frame.keepFlags();
    out.frame.settle();
    release(out, out.frame.whole(owner), out.frame.peek(owner).isNonNull);
    out.frame.set(owner, Value::constant(0));
}

void assignVariable(Emitter& out) {
    Frame& frame = out.frame;
    const asITypeInfo& type = typeOf(out.now());
    if (isCounted(type)) freeVariable(out);
    const Variable* owner = out.program.find(out.written().slot);
    const Value source = frame.fetch(frame.top());
    if (const int counter = counterOf(out, type); counter != 0 && owner && owner->isOwner && !source.isNull())
        return frame.borrow(out.written(), source, counter);
    addOwner(out, frame.top());
    frame.set(out.written(), source);
}

void assignThroughPointer(Emitter& out) {
    Frame& frame = out.frame;
    frame.settle();
    const x86::Mem target = frame.pointee(frame.top(), 8);
    const Value source = frame.fetch(frame.top(2));
    if (isCounted(typeOf(out.now()))) {
        const x86::Gp old = frame.freshWhole();
        out.code.mov(old, target);
        release(out, old, false);
    }
    addOwner(out, frame.top(2));
    frame.store(target, source);
}

/// Leaves the block in rax.
void allocate(Emitter& out, std::size_t bytes) {
    out.frame.spillForCall();
    out.code.mov(x86::edi, bytes);
    out.code.callFunction(bitsOf(allocateZeros));
    out.frame.loseRegisters();
    out.frame.claim(resultId);
}

void allocateValue(Emitter& out) {
    const asIScriptFunction* constructor = out.now().callee;
    const std::size_t bytes = (typeOf(out.now()).GetSize() + 3) / 4 * 4;
    if (!constructor || out.jit.shortcutOf(*constructor) == Shortcut::Zero) {
        allocate(out, bytes);
        return void(out.code.mov(out.frame.pointee(out.frame.top(), 8), x86::rax));
    }
    out.frame.saveAll();
    out.publish();
    out.code.mov(x86::rdi, x86::gpq(contextId));
    out.code.mov(x86::esi, bytes);
    out.code.mov(x86::edx, constructor->GetId());
    out.code.callFunction(bitsOf(constructValue));
    out.frame.loseRegisters();
    out.checkStatus();
}

void cast(Emitter& out) {
    out.frame.spillForCall(2);
    out.frame.copyTo(wholeArguments[0], out.frame.top());
    out.code.mov(x86::rsi, bitsOf(out.routine.function->GetEngine()->GetTypeInfoById(asBC_INTARG(out.now().code))));
    out.code.mov(x86::rdx, x86::gpq(contextId));
    out.code.callFunction(bitsOf(castHandle));
    out.frame.loseRegisters();
}

} // namespace

int counterOf(const Emitter& out, const asITypeInfo& type) {
    if (!(type.GetFlags() & asOBJ_REF) || !isCounted(type)) return 0;
    if (referentOf(type) == Referent::Object) return internals::object::owners.offset;
    if (referentOf(type) == Referent::Container) return Layout::containerOwners;
    for (asUINT index = 0; index < type.GetBehaviourCount(); ++index) {
        const asIScriptFunction* behaviour = type.GetBehaviourByIndex(index, nullptr);
        if (behaviour && behaviour->GetFuncType() == asFUNC_SYSTEM &&
            out.jit.shortcutOf(*behaviour) == Shortcut::CountedAddRef)
            return Layout::countedOwners;
    }
    return 0;
}

bool emitObject(Emitter& out) {
    Frame& frame = out.frame;
    switch (out.now().op) {
    case asBC_FREE: freeVariable(out); break;
    case asBC_RefCpyV: assignVariable(out); break;
    case asBC_REFCPY: assignThroughPointer(out); break;
    case asBC_Cast: cast(out); break;
    case asBC_GETOBJ:
        frame.set(frame.top(asBC_WORDARG0(out.now().code)), frame.fetch(out.read()));
        frame.set(out.written(), Value::constant(0));
        break;
    case asBC_LOADOBJ:
        frame.store(inRegisters(offsetof(asSVMRegisters, objectType)), Value::constant(0));
        frame.store(objectRegister, frame.fetch(out.read()));
        frame.set(out.written(), Value::constant(0));
        break;
    case asBC_STOREOBJ:
        frame.load(out.written(), objectRegister);
        frame.store(objectRegister, Value::constant(0));
        break;
    case asBC_AllocMem:
        allocate(out, asBC_DWORDARG(out.now().code));
        frame.set(out.written(), Value::in(x86::rax, true));
        break;
    case asBC_ALLOC:
        if (out.now().callsScript()) return false;
        allocateValue(out);
        break;
    default: return false;
    }
    return true;
}

} // namespace fulcrum::script::jit
