// Vec2, Cell and the commonest functions of numbers, with the same operations in the same order as their C++.

#include "script/jit/emitter.hpp"

namespace fulcrum::script::jit {
namespace {

namespace Inst = x86::Inst;

Place lastArgument(const Emitter& out) {
    return out.placeOf(Signature(*out.now().callee).arguments.back());
}

/// Vec2 and Cell are both two numbers, which lie side by side in one register.
x86::Xmm loadPair(Emitter& out, Place address, int bytes = 16) {
    const x86::Mem source = out.frame.pointee(address);
    const x86::Xmm pair = out.frame.freshReal();
    out.code.movsd(pair, source);
    // Apart, since the processor cannot forward two narrow stores to one wide load.
    if (bytes == 16) out.code.movhps(pair, source.cloneAdjusted(8));
    return pair;
}

x86::Xmm pairOf(Emitter& out, Place first, Place second) {
    const x86::Xmm low = out.frame.real(first);
    const x86::Xmm high = out.frame.real(second);
    const x86::Xmm pair = out.frame.freshReal();
    out.code.movaps(pair, low);
    out.code.emit(first.bytes == 8 ? Inst::kIdUnpcklpd : Inst::kIdUnpcklps, pair, high);
    return pair;
}

/// To the result's address or else, as constructors and `+=` do, to the object.
void returnPair(Emitter& out, const x86::Xmm& pair, int bytes = 16) {
    const Signature::Result result = Signature(*out.now().callee).result;
    const Place target = out.argument(result == Signature::Result::AtAddress ? 1 : 0);
    out.code.emit(bytes == 16 ? Inst::kIdMovups : Inst::kIdMovsd, out.frame.pointee(target), pair);
    if (result == Signature::Result::Value) out.frame.set(valueRegister, out.frame.fetch(target));
}

x86::Xmm combinedWithSelf(Emitter& out, Inst::Id operation, const asmjit::Operand& other, int bytes = 16) {
    const x86::Xmm self = loadPair(out, out.argument(0), bytes);
    out.code.emit(operation, self, other);
    return self;
}

/// Of the two halves.
void returnFolded(Emitter& out, Inst::Id operation, const x86::Xmm& pair, bool takesRoot = false) {
    const x86::Xmm high = out.frame.freshReal();
    out.code.pshufd(high, pair, 0b1110'1110);
    out.code.emit(operation, pair, high);
    if (takesRoot) out.code.sqrtsd(pair, pair);
    out.frame.set(valueRegister, Value::in(pair));
}

void returnLength(Emitter& out, const x86::Xmm& vector, bool takesRoot) {
    out.code.mulpd(vector, vector);
    returnFolded(out, Inst::kIdAddsd, vector, takesRoot);
}

bool emitPairShortcut(Emitter& out, Shortcut shortcut) {
    using enum Shortcut;
    const auto withOther = [&](Inst::Id operation, int bytes = 16) {
        return combinedWithSelf(out, operation, loadPair(out, lastArgument(out), bytes), bytes);
    };
    const auto withNumber = [&](Inst::Id operation) {
        return combinedWithSelf(out, operation, pairOf(out, lastArgument(out), lastArgument(out)));
    };
    switch (shortcut) {
    case Zero: {
        const x86::Xmm zeros = out.frame.freshReal();
        out.code.xorps(zeros, zeros);
        returnPair(out, zeros, static_cast<int>(out.now().callee->GetObjectType()->GetSize()));
        break;
    }
    case VecMake:
    case CellMake: returnPair(out, pairOf(out, out.argument(1), out.argument(2)), 2 * out.argument(1).bytes); break;
    case VecAdd: returnPair(out, withOther(Inst::kIdAddpd)); break;
    case VecSubtract: returnPair(out, withOther(Inst::kIdSubpd)); break;
    case VecMultiply: returnPair(out, withNumber(Inst::kIdMulpd)); break;
    case VecDivide:
        requireDivisor(out, lastArgument(out));
        returnPair(out, withNumber(Inst::kIdDivpd));
        break;
    case VecNegate:
        returnPair(out, combinedWithSelf(out, Inst::kIdXorps, out.code.pooled(INT64_MIN, INT64_MIN)));
        break;
    case VecLength:
    case VecLengthSquared: returnLength(out, loadPair(out, out.argument(0)), shortcut == VecLength); break;
    case VecDistance: returnLength(out, withOther(Inst::kIdSubpd), true); break;
    case VecDot: returnFolded(out, Inst::kIdAddsd, withOther(Inst::kIdMulpd)); break;
    case VecCross: {
        const x86::Xmm exchanged = loadPair(out, lastArgument(out));
        out.code.shufpd(exchanged, exchanged, 1);
        returnFolded(out, Inst::kIdSubsd, combinedWithSelf(out, Inst::kIdMulpd, exchanged));
        break;
    }
    case CellAdd: returnPair(out, withOther(Inst::kIdPaddd, 8), 8); break;
    case CellSubtract: returnPair(out, withOther(Inst::kIdPsubd, 8), 8); break;
    case CellEquals: {
        const x86::Xmm difference = withOther(Inst::kIdPxor, 8);
        out.code.ptest(difference, difference);
        out.frame.set(valueRegister, Value::flags(Condition::kZero));
        break;
    }
    default: return false;
    }
    return true;
}

void realFunction(Emitter& out, Shortcut shortcut) {
    constexpr int roundDown = 9;
    constexpr int roundUp = 10;
    const x86::Xmm first = out.frame.real(out.argument(0));
    const x86::Xmm last = out.frame.real(lastArgument(out));
    if (shortcut == Shortcut::Min || shortcut == Shortcut::Max) {
        out.code.ucomisd(first, last);
        out.leaveIf(Condition::kParityEven); // NaN.
    }
    const x86::Xmm result = out.frame.realResult(valueRegister, last);
    switch (shortcut) {
    case Shortcut::Min: out.code.minsd(result, first); break;
    case Shortcut::Max: out.code.maxsd(result, first); break;
    case Shortcut::Abs: out.code.andps(result, out.code.pooled(INT64_MAX)); break;
    case Shortcut::Sqrt: out.code.sqrtsd(result, result); break;
    default: out.code.roundsd(result, result, shortcut == Shortcut::Floor ? roundDown : roundUp);
    }
    out.frame.set(valueRegister, Value::in(result));
}

void wholeFunction(Emitter& out, Shortcut shortcut, bool isSigned) {
    using enum x86::CondCode;
    const x86::Gp first = out.frame.whole(out.argument(0));
    const x86::Gp last = out.frame.whole(lastArgument(out));
    const x86::Gp result = partOf(out.frame.freshWhole(), out.argument(0).bytes);
    out.code.mov(result, first);
    if (shortcut == Shortcut::Abs) {
        out.code.neg(result);
        out.code.cmovs(result, first);
    } else {
        out.code.cmp(last, first);
        out.code.cmov(shortcut == Shortcut::Min ? (isSigned ? kL : kB) : (isSigned ? kG : kA), result, last);
    }
    out.frame.set(valueRegister, Value::in(result));
}

} // namespace

bool emitMathsShortcut(Emitter& out, Shortcut shortcut) {
    // The functions of numbers come last in the enum.
    if (shortcut < Shortcut::Abs) return emitPairShortcut(out, shortcut);
    const int typeId = out.now().callee->GetReturnTypeId();
    if (typeId == asTYPEID_DOUBLE) {
        realFunction(out, shortcut);
    } else {
        wholeFunction(out, shortcut, typeId == asTYPEID_INT32 || typeId == asTYPEID_INT64);
    }
    return true;
}

} // namespace fulcrum::script::jit
