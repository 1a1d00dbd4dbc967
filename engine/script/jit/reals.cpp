// Arithmetic on floats and doubles, one rounding to each operation, as in the interpreter.

#include "script/jit/emitter.hpp"

#include <cmath>

namespace fulcrum::script::jit {
namespace {

namespace Inst = x86::Inst;

void combineReals(Emitter& out, Inst::Id operation, const asmjit::Operand& second) {
    const x86::Xmm result = out.frame.realResult(out.written(), out.frame.real(out.read()));
    out.code.emit(operation, result, second);
    out.frame.set(out.written(), Value::in(result));
}

template <class Real>
std::int64_t patternOf(Real number) {
    return std::bit_cast<std::conditional_t<sizeof(Real) == 4, std::int32_t, std::int64_t>>(number);
}

template <class Real>
void addThroughRegister(Emitter& out, Real change) {
    constexpr Inst::Id move = sizeof(Real) == 4 ? Inst::kIdMovss : Inst::kIdMovsd;
    const x86::Mem target = out.frame.pointee(valueRegister, sizeof(Real));
    const x86::Xmm sum = out.frame.freshReal();
    out.code.emit(move, sum, target);
    out.code.emit(sizeof(Real) == 4 ? Inst::kIdAddss : Inst::kIdAddsd, sum, out.code.pooled(patternOf(change)));
    out.code.emit(move, target, sum);
}

template <class Real>
Real remainderOf(Real dividend, Real divisor) {
    return std::fmod(dividend, divisor);
}

template <class Real, class Exponent>
Real powerOf(Real base, Exponent exponent) {
    return std::pow(base, static_cast<Real>(exponent));
}

/// An infinite result is the interpreter's to judge.
template <class Real, class Second>
void callLibrary(Emitter& out, Real (*function)(Real, Second)) {
    out.frame.spillForCall();
    out.frame.copyTo(firstRealId, out.read(0));
    out.frame.copyTo(std::is_integral_v<Second> ? wholeArguments[0] : firstRealId + 1, out.read(1));
    out.code.callFunction(bitsOf(function));
    out.frame.loseRegisters();
    out.code.emit(sizeof(Real) == 4 ? Inst::kIdUcomiss : Inst::kIdUcomisd, x86::xmm0,
                  out.code.pooled(patternOf(std::numeric_limits<Real>::infinity())));
    out.leaveIf(Condition::kEqual);
    out.frame.set(out.written(), Value::in(x86::xmm0));
}

} // namespace

void requireDivisor(Emitter& out, Place divisor) {
    const Value known = out.frame.peek(divisor);
    const std::int64_t magnitudeBits = divisor.bytes == 4 ? INT32_MAX : INT64_MAX;
    if (known.isConstant() && (known.number & magnitudeBits) != 0) return;
    out.code.emit(divisor.bytes == 4 ? Inst::kIdUcomiss : Inst::kIdUcomisd, out.frame.real(divisor),
                  out.code.pooled(0));
    out.leaveIf(Condition::kEqual);
}

bool emitReal(Emitter& out) {
    const asEBCInstr op = out.now().op;
    const auto binary = [&](Inst::Id operation) { combineReals(out, operation, out.frame.realOperand(out.read(1))); };
    const auto withLiteral = [&](Inst::Id operation) {
        combineReals(out, operation, out.code.pooled(asBC_INTARG(out.now().code + 1)));
    };
    if (op == asBC_DIVf || op == asBC_DIVd || op == asBC_MODf || op == asBC_MODd) requireDivisor(out, out.read(1));
    switch (op) {
    case asBC_ADDf: binary(Inst::kIdAddss); break;
    case asBC_SUBf: binary(Inst::kIdSubss); break;
    case asBC_MULf: binary(Inst::kIdMulss); break;
    case asBC_DIVf: binary(Inst::kIdDivss); break;
    case asBC_ADDd: binary(Inst::kIdAddsd); break;
    case asBC_SUBd: binary(Inst::kIdSubsd); break;
    case asBC_MULd: binary(Inst::kIdMulsd); break;
    case asBC_DIVd: binary(Inst::kIdDivsd); break;
    case asBC_ADDIf: withLiteral(Inst::kIdAddss); break;
    case asBC_SUBIf: withLiteral(Inst::kIdSubss); break;
    case asBC_MULIf: withLiteral(Inst::kIdMulss); break;
    case asBC_NEGf: combineReals(out, Inst::kIdXorps, out.code.pooled(patternOf(-0.0F))); break;
    case asBC_NEGd: combineReals(out, Inst::kIdXorps, out.code.pooled(patternOf(-0.0))); break;
    case asBC_INCf: addThroughRegister(out, 1.0F); break;
    case asBC_DECf: addThroughRegister(out, -1.0F); break;
    case asBC_INCd: addThroughRegister(out, 1.0); break;
    case asBC_DECd: addThroughRegister(out, -1.0); break;
    case asBC_MODf: callLibrary(out, remainderOf<float>); break;
    case asBC_MODd: callLibrary(out, remainderOf<double>); break;
    case asBC_POWf: callLibrary(out, powerOf<float, float>); break;
    case asBC_POWd: callLibrary(out, powerOf<double, double>); break;
    case asBC_POWdi: callLibrary(out, powerOf<double, int>); break;
    default: return false;
    }
    return true;
}

} // namespace fulcrum::script::jit
