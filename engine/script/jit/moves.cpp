// Copying between variables, the stack, globals and members. Most of it only changes what Frame knows.

#include "script/jit/emitter.hpp"

namespace fulcrum::script::jit {
namespace {

Value constantOf(const Instruction& instruction, int bytes) {
    return Value::constant(bytes == 4 ? asBC_INTARG(instruction.code)
                                      : static_cast<std::int64_t>(asBC_QWORDARG(instruction.code)));
}

x86::Mem globalOf(Emitter& out, int bytes) {
    const std::int64_t address = constantOf(out.now(), 8).number;
    return out.code.isNear(address) ? out.code.absolute(address, bytes)
                                    : out.code.absolute(address, bytes, out.frame.freshWhole());
}

Value advanced(Emitter& out, Place pointer, int bytes) {
    Value value = out.frame.fetch(pointer);
    if (value.isRealRegister()) value = Value::in(out.frame.whole(pointer));
    value.number += bytes;
    value.isNonNull = true;
    return value;
}

void copyObject(Emitter& out) {
    Frame& frame = out.frame;
    const int bytes = 4 * asBC_WORDARG0(out.now().code);
    out.requireNonNull(frame.top());
    out.requireNonNull(frame.top(2));
    const x86::Mem target = frame.pointee(frame.top());
    const x86::Mem source = frame.pointee(frame.top(2));
    const x86::Xmm carrier = frame.freshReal();
    for (int at = 0; at < bytes;) {
        if (bytes - at >= 16) {
            // In halves, since the processor cannot forward two narrow stores to one wide load.
            out.code.movsd(carrier, source.cloneAdjusted(at));
            out.code.movhps(carrier, source.cloneAdjusted(at + 8));
            out.code.movups(target.cloneAdjusted(at), carrier);
            at += 16;
        } else {
            const x86::Gp part = partOf(scratch, bytes - at >= 8 ? 8 : 4);
            out.code.mov(part, source.cloneAdjusted(at));
            out.code.mov(target.cloneAdjusted(at), part);
            at += static_cast<int>(part.size());
        }
    }
    frame.set(frame.top(2), frame.fetch(frame.top()));
}

bool emitStackMove(Emitter& out) {
    Frame& frame = out.frame;
    const Instruction& now = out.now();
    switch (now.op) {
    case asBC_PopPtr: break;
    case asBC_PshC4:
    case asBC_TYPEID: frame.set(frame.pushed(4), constantOf(now, 4)); break;
    case asBC_PshC8:
    case asBC_PGA:
    case asBC_OBJTYPE:
    case asBC_FuncPtr: frame.set(frame.pushed(), constantOf(now, 8)); break;
    case asBC_PshNull: frame.set(frame.pushed(), Value::constant(0)); break;
    case asBC_VAR: frame.set(frame.pushed(), Value::constant(now.slots[0])); break;
    case asBC_PSF: frame.set(frame.pushed(), Value::addressOf(out.read())); break;
    case asBC_PshV4:
    case asBC_PshV8:
    case asBC_PshVPtr:
    case asBC_PshRPtr: frame.set(frame.pushed(out.read().bytes), frame.fetch(out.read())); break;
    case asBC_PshG4: frame.load(frame.pushed(4), globalOf(out, 4)); break;
    case asBC_PshGPtr: frame.load(frame.pushed(), globalOf(out, 8)); break;
    case asBC_PshListElmnt: frame.set(frame.pushed(), advanced(out, out.read(), asBC_INTARG(now.code))); break;
    case asBC_PopRPtr: frame.set(valueRegister, frame.fetch(frame.top())); break;
    case asBC_GETREF: frame.set(frame.top(asBC_WORDARG0(now.code)), Value::addressOf(out.read())); break;
    case asBC_GETOBJREF: frame.set(frame.top(asBC_WORDARG0(now.code)), frame.fetch(out.read())); break;
    case asBC_SwapPtr: {
        const Value top = frame.fetch(frame.top());
        frame.set(frame.top(), frame.fetch(frame.top(2)));
        frame.set(frame.top(2), top);
        break;
    }
    case asBC_RDSPtr:
        out.requireNonNull(frame.top());
        frame.load(frame.top(), frame.pointee(frame.top(), 8));
        break;
    case asBC_ADDSi:
        out.requireNonNull(frame.top());
        frame.set(frame.top(), advanced(out, frame.top(), asBC_SWORDARG0(now.code)));
        break;
    case asBC_COPY: copyObject(out); break;
    default: return false;
    }
    return true;
}

bool emitNullCheck(Emitter& out) {
    switch (out.now().op) {
    case asBC_CHKREF: out.requireNonNull(out.frame.top()); break;
    case asBC_ChkNullS: out.requireNonNull(out.frame.top(asBC_WORDARG0(out.now().code))); break;
    case asBC_ChkNullV: out.requireNonNull(out.read()); break;
    case asBC_ChkRefS:
        out.code.cmp(out.frame.pointee(out.frame.top(), 8), 0);
        out.leaveIf(Condition::kEqual);
        break;
    default: return false;
    }
    return true;
}

bool emitVariableMove(Emitter& out) {
    Frame& frame = out.frame;
    const Instruction& now = out.now();
    const auto storeThroughRegister = [&](int bytes) {
        const Value value = frame.fetch(out.read());
        frame.store(frame.pointee(valueRegister, bytes), value);
    };
    switch (now.op) {
    case asBC_SetV1:
    case asBC_SetV2:
    case asBC_SetV4:
    case asBC_SetV8:
    case asBC_LDG: frame.set(out.written(), constantOf(now, out.written().bytes)); break;
    case asBC_ClrVPtr: frame.set(out.written(), Value::constant(0)); break;
    case asBC_CpyVtoV4:
    case asBC_CpyVtoV8:
    case asBC_CpyVtoR4:
    case asBC_CpyVtoR8:
    case asBC_CpyRtoV4:
    case asBC_CpyRtoV8: frame.set(out.written(), frame.fetch(out.read())); break;
    case asBC_CpyGtoV4: frame.load(out.written(), globalOf(out, 4)); break;
    case asBC_LdGRdR4:
        frame.load(out.written(), globalOf(out, 4));
        frame.set(valueRegister, constantOf(now, 8));
        break;
    case asBC_CpyVtoG4: {
        const Value value = frame.fetch(out.read());
        frame.store(globalOf(out, 4), value);
        break;
    }
    case asBC_SetG4: frame.store(globalOf(out, 4), Value::constant(asBC_INTARG(now.code + 2))); break;
    case asBC_SetListSize:
    case asBC_SetListType:
        frame.store(frame.pointee(out.read(), 4).cloneAdjusted(asBC_INTARG(now.code)),
                    Value::constant(asBC_INTARG(now.code + 1)));
        break;
    case asBC_RDR1: frame.load(out.written(), frame.pointee(valueRegister, 1)); break;
    case asBC_RDR2: frame.load(out.written(), frame.pointee(valueRegister, 2)); break;
    case asBC_RDR4:
    case asBC_RDR8: frame.load(out.written(), frame.pointee(valueRegister, out.written().bytes)); break;
    case asBC_WRTV1: storeThroughRegister(1); break;
    case asBC_WRTV2: storeThroughRegister(2); break;
    case asBC_WRTV4:
    case asBC_WRTV8: storeThroughRegister(out.read().bytes); break;
    case asBC_LDV:
    case asBC_LoadVObjR: {
        Value address = Value::addressOf(out.read());
        address.number += now.op == asBC_LDV ? 0 : asBC_SWORDARG1(now.code);
        frame.set(valueRegister, address);
        break;
    }
    case asBC_LoadThisR:
    case asBC_LoadRObjR:
        out.requireNonNull(out.read());
        frame.set(
            valueRegister,
            advanced(out, out.read(), now.op == asBC_LoadThisR ? asBC_SWORDARG0(now.code) : asBC_SWORDARG1(now.code)));
        break;
    default: return false;
    }
    return true;
}

} // namespace

bool emitMove(Emitter& out) {
    return emitStackMove(out) || emitNullCheck(out) || emitVariableMove(out);
}

} // namespace fulcrum::script::jit
