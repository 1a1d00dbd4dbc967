// Arithmetic on whole numbers. It wraps, and shifts take their counts modulo the width, as the interpreter's do.

#include "script/jit/emitter.hpp"

namespace fulcrum::script::jit {
namespace {

namespace Inst = x86::Inst;

void combine(Emitter& out, Inst::Id operation, Place first, const asmjit::Operand& second) {
    const x86::Gp result = out.frame.wholeResult(out.written(), out.frame.whole(first));
    out.code.emit(operation, result, second);
    out.frame.set(out.written(), Value::in(result));
}

void wholeBinary(Emitter& out, Inst::Id operation) {
    Place first = out.read(0);
    Place second = out.read(1);
    const bool wouldSwap = out.frame.peek(first).isConstant() || second.slot == out.written().slot;
    if (wouldSwap && operation != Inst::kIdSub) std::swap(first, second);
    combine(out, operation, first, out.frame.wholeOperand(second));
}

void shift(Emitter& out, Inst::Id operation) {
    const Value count = out.frame.peek(out.read(1));
    if (count.isConstant())
        return combine(out, operation, out.read(), asmjit::Imm(count.number & (8 * out.read().bytes - 1)));
    out.frame.copyTo(static_cast<int>(x86::rcx.id()), out.read(1));
    combine(out, operation, out.read(), x86::cl);
}

/// Leaves `dividend / divisor` in rdx, after Granlund and Montgomery (1994), for a signed divisor of at least 2.
void divideByMultiplying(Assembly& code, const x86::Gp& dividend, std::int64_t divisor) {
    const int bits = 8 * static_cast<int>(dividend.size());
    const auto divisorBits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(divisor - 1)));
    const auto factor =
        static_cast<std::int64_t>((static_cast<__uint128_t>(1) << (bits - 1 + divisorBits)) / divisor + 1);
    code.mov(x86::rax, factor);
    if (bits == 32) {
        code.movsxd(x86::rdx, dividend);
        code.imul(x86::rdx, x86::rax);
        code.sar(x86::rdx, 31 + divisorBits);
    } else {
        code.imul(x86::rdx, x86::rax, dividend);
        code.add(x86::rdx, dividend);
        code.sar(x86::rdx, divisorBits - 1);
    }
    code.bt(dividend, bits - 1);
    code.adc(x86::rdx, 0);
}

void divide(Emitter& out, bool isSigned, bool wantsRemainder) {
    Frame& frame = out.frame;
    Assembly& code = out.code;
    const int bytes = out.written().bytes;
    const x86::Gp low = partOf(x86::rax, bytes);
    const x86::Gp high = partOf(x86::rdx, bytes);
    const Value known = frame.peek(out.read(1));
    const bool isSafe = known.isConstant() && known.number >= 2;
    if (isSafe && !isSigned && std::has_single_bit(static_cast<std::uint64_t>(known.number)) &&
        fitsDword(known.number)) {
        const std::int64_t operand =
            wantsRemainder ? known.number - 1 : std::countr_zero(static_cast<std::uint64_t>(known.number));
        return combine(out, wantsRemainder ? Inst::kIdAnd : Inst::kIdShr, out.read(), asmjit::Imm(operand));
    }
    frame.claim(static_cast<int>(low.id()));
    frame.claim(static_cast<int>(high.id()));
    const x86::Gp dividend = frame.whole(out.read());
    if (isSafe && isSigned) {
        divideByMultiplying(code, dividend, known.number);
        if (wantsRemainder) {
            code.mov(x86::rax, -known.number);
            code.imul(high, low);
            code.add(high, dividend);
        }
        return frame.set(out.written(), Value::in(high));
    }
    const x86::Gp divisor = frame.whole(out.read(1));
    if (!isSafe) {
        // Zero, and the -1 that may overflow.
        code.lea(low, x86::ptr(divisor.r64(), 1));
        code.cmp(low, 1);
        out.leaveIf(Condition::kBE);
    }
    code.mov(low, dividend);
    if (isSigned) {
        code.emit(bytes == 4 ? Inst::kIdCdq : Inst::kIdCqo, high, low);
    } else {
        code.xor_(x86::edx, x86::edx);
    }
    code.emit(isSigned ? Inst::kIdIdiv : Inst::kIdDiv, high, low, divisor);
    frame.set(out.written(), Value::in(wantsRemainder ? high : low));
}

} // namespace

bool emitInteger(Emitter& out) {
    const auto withLiteral = [&](Inst::Id operation) {
        combine(out, operation, out.read(), asmjit::Imm(asBC_INTARG(out.now().code + 1)));
    };
    const auto addInPlace = [&](int bytes, int change) {
        out.code.add(out.frame.pointee(valueRegister, bytes), change);
    };
    // clang-format off
    switch (out.now().op) {
    case asBC_ADDi: case asBC_ADDi64: wholeBinary(out, Inst::kIdAdd); break;
    case asBC_SUBi: case asBC_SUBi64: wholeBinary(out, Inst::kIdSub); break;
    case asBC_MULi: case asBC_MULi64: wholeBinary(out, Inst::kIdImul); break;
    case asBC_BAND: case asBC_BAND64: wholeBinary(out, Inst::kIdAnd); break;
    case asBC_BOR: case asBC_BOR64: wholeBinary(out, Inst::kIdOr); break;
    case asBC_BXOR: case asBC_BXOR64: wholeBinary(out, Inst::kIdXor); break;
    case asBC_ADDIi: withLiteral(Inst::kIdAdd); break;
    case asBC_SUBIi: withLiteral(Inst::kIdSub); break;
    case asBC_MULIi: withLiteral(Inst::kIdImul); break;
    case asBC_BSLL: case asBC_BSLL64: shift(out, Inst::kIdShl); break;
    case asBC_BSRL: case asBC_BSRL64: shift(out, Inst::kIdShr); break;
    case asBC_BSRA: case asBC_BSRA64: shift(out, Inst::kIdSar); break;
    case asBC_DIVi: case asBC_DIVi64: divide(out, true, false); break;
    case asBC_MODi: case asBC_MODi64: divide(out, true, true); break;
    case asBC_DIVu: case asBC_DIVu64: divide(out, false, false); break;
    case asBC_MODu: case asBC_MODu64: divide(out, false, true); break;
    case asBC_NEGi: case asBC_NEGi64: combine(out, Inst::kIdNeg, out.read(), {}); break;
    case asBC_BNOT: case asBC_BNOT64: combine(out, Inst::kIdNot, out.read(), {}); break;
    case asBC_IncVi: combine(out, Inst::kIdAdd, out.read(), asmjit::Imm(1)); break;
    case asBC_DecVi: combine(out, Inst::kIdSub, out.read(), asmjit::Imm(1)); break;
    case asBC_INCi8: addInPlace(1, 1); break;
    case asBC_DECi8: addInPlace(1, -1); break;
    case asBC_INCi16: addInPlace(2, 1); break;
    case asBC_DECi16: addInPlace(2, -1); break;
    case asBC_INCi: addInPlace(4, 1); break;
    case asBC_DECi: addInPlace(4, -1); break;
    case asBC_INCi64: addInPlace(8, 1); break;
    case asBC_DECi64: addInPlace(8, -1); break;
    default: return false;
    }
    // clang-format on
    return true;
}

} // namespace fulcrum::script::jit
