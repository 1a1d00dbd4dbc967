// Between numeric types. A real that is out of range gives what the processor gives, as in the interpreter.

#include "script/jit/emitter.hpp"

namespace fulcrum::script::jit {
namespace {

namespace Inst = x86::Inst;

void extend(Emitter& out, Inst::Id operation, int fromBytes) {
    const x86::Gp source = partOf(out.frame.whole(out.read()), fromBytes);
    const x86::Gp result = out.frame.wholeResult(out.written());
    out.code.emit(operation, operation == Inst::kIdMov ? result.r32() : result, source);
    out.frame.set(out.written(), Value::in(result));
}

void truncate(Emitter& out) {
    const x86::Xmm source = out.frame.real(out.read());
    const x86::Gp result = out.frame.wholeResult(out.written());
    out.code.emit(out.read().bytes == 4 ? Inst::kIdCvttss2si : Inst::kIdCvttsd2si, result, source);
    out.frame.set(out.written(), Value::in(result));
}

void convertToReal(Emitter& out, bool isSigned) {
    x86::Gp source = out.frame.whole(out.read());
    if (!isSigned && source.size() == 8) {
        out.code.test(source, source);
        out.leaveIf(Condition::kSign);
    }
    const x86::Xmm result = out.frame.realResult(out.written());
    if (!isSigned && source.size() == 4) out.code.mov(scratch.r32(), std::exchange(source, scratch));
    out.code.xorps(result, result); // Or the conversion would wait for its old value.
    out.code.emit(out.written().bytes == 4 ? Inst::kIdCvtsi2ss : Inst::kIdCvtsi2sd, result, source);
    out.frame.set(out.written(), Value::in(result));
}

void changePrecision(Emitter& out, Inst::Id operation) {
    const x86::Xmm result = out.frame.realResult(out.written(), out.frame.real(out.read()));
    out.code.emit(operation, result, result);
    out.frame.set(out.written(), Value::in(result));
}

} // namespace

bool emitConversion(Emitter& out) {
    // clang-format off
    switch (out.now().op) {
    case asBC_sbTOi: extend(out, Inst::kIdMovsx, 1); break;
    case asBC_swTOi: extend(out, Inst::kIdMovsx, 2); break;
    case asBC_iTOi64: extend(out, Inst::kIdMovsxd, 4); break;
    case asBC_ubTOi: case asBC_iTOb: extend(out, Inst::kIdMovzx, 1); break;
    case asBC_uwTOi: case asBC_iTOw: extend(out, Inst::kIdMovzx, 2); break;
    case asBC_uTOi64: case asBC_i64TOi: extend(out, Inst::kIdMov, 4); break;
    case asBC_fTOi: case asBC_fTOu: case asBC_dTOi: case asBC_dTOu:
    case asBC_fTOi64: case asBC_fTOu64: case asBC_dTOi64: case asBC_dTOu64: truncate(out); break;
    case asBC_iTOf: case asBC_iTOd: case asBC_i64TOf: case asBC_i64TOd: convertToReal(out, true); break;
    case asBC_uTOf: case asBC_uTOd: case asBC_u64TOf: case asBC_u64TOd: convertToReal(out, false); break;
    case asBC_dTOf: changePrecision(out, Inst::kIdCvtsd2ss); break;
    case asBC_fTOd: changePrecision(out, Inst::kIdCvtss2sd); break;
    default: return false;
    }
    // clang-format on
    return true;
}

} // namespace fulcrum::script::jit
