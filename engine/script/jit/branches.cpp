// Comparisons, truth values, jumps and the step that each loop takes.

#include "script/jit/emitter.hpp"

namespace fulcrum::script::jit {
namespace {

using enum x86::CondCode;

/// By relation, in the order of TZ, TNZ, TS, TNS, TP and TNP.
using Conditions = std::array<Condition, 6>;
constexpr Conditions signedConditions{kE, kNE, kL, kGE, kG, kLE};
constexpr Conditions unsignedConditions{kE, kNE, kB, kAE, kA, kBE};
/// With the operands exchanged, so that NaN comes out greater, as it does in the interpreter.
constexpr Conditions realConditions{kNE, kE, kA, kBE, kB, kAE};

bool hasLiteral(const Instruction& comparison) {
    return comparison.op >= asBC_CMPIi && comparison.op <= asBC_CMPIu;
}

void compareWholes(Emitter& out, const Conditions& conditions) {
    const asmjit::Operand second =
        hasLiteral(out.now()) ? asmjit::Imm(asBC_INTARG(out.now().code)) : out.frame.wholeOperand(out.read(1));
    out.code.emit(x86::Inst::kIdCmp, out.frame.whole(out.read()), second);
    out.frame.set(valueRegister, Value::flags(conditions[out.now().relation - asBC_TZ]));
}

void compareReals(Emitter& out) {
    const x86::Xmm second = hasLiteral(out.now()) ? out.frame.freshReal() : out.frame.real(out.read(1));
    if (hasLiteral(out.now())) out.code.movss(second, out.code.pooled(asBC_INTARG(out.now().code)));
    out.code.emit(out.read().bytes == 4 ? x86::Inst::kIdUcomiss : x86::Inst::kIdUcomisd, second,
                  out.frame.realOperand(out.read()));
    if (out.now().relation <= asBC_TNZ) {
        const x86::Gp isOrdered = out.frame.freshWhole().r8();
        out.code.setnp(isOrdered);
        out.code.sete(scratch.r8());
        out.code.test(isOrdered, scratch.r8());
    }
    out.frame.set(valueRegister, Value::flags(realConditions[out.now().relation - asBC_TZ]));
}

/// Compares the low bytes of a place with zero.
Condition conditionOf(Emitter& out, Place place, int bytes, asEBCInstr relation) {
    const Value value = out.frame.peek(place);
    if (value.isFlags() && relation <= asBC_TNZ)
        return relation == asBC_TNZ ? value.condition() : x86::negateCond(value.condition());
    out.frame.keepFlags();
    const x86::Gp tested = partOf(out.frame.whole(place), bytes);
    out.code.test(tested, tested);
    return signedConditions[relation - asBC_TZ];
}

void jump(Emitter& out) {
    const Instruction& now = out.now();
    out.frame.settle();
    std::optional<Condition> condition;
    if (now.op == asBC_JLowZ || now.op == asBC_JLowNZ) {
        condition = conditionOf(out, valueRegister, 1, now.op == asBC_JLowZ ? asBC_TZ : asBC_TNZ);
    } else if (now.op != asBC_JMP) {
        condition = conditionOf(out, valueRegister, 4, static_cast<asEBCInstr>(asBC_TZ + now.op - asBC_JZ));
    }
    out.frame.end();
    out.frame.prepareFor(out.program.code[now.target].liveBefore);
    if (condition) return void(out.code.j(*condition, out.labelAt(now.target)));
    out.code.jmp(out.labelAt(now.target));
    out.endBlock();
}

/// AngelScript has already checked that the case is among the jumps that follow.
void jumpByTable(Emitter& out) {
    constexpr int jumpBytes = 5;
    Assembly& code = out.code;
    out.frame.settle();
    out.frame.copyTo(static_cast<int>(x86::rcx.id()), out.read());
    out.frame.prepareFor(out.now().liveAfter);
    const Label table = code.newLabel();
    code.imul(x86::edx, x86::ecx, jumpBytes);
    code.lea(scratch, x86::ptr(table));
    code.add(scratch, x86::rdx);
    code.jmp(scratch);
    code.bind(table);
    for (const int line : out.program.successorsOf(out.now())) code.long_().jmp(out.labelAt(line));
    out.endBlock();
}

void clearHighBytes(Emitter& out) {
    if (out.frame.peek(valueRegister).isFlags()) return;
    const x86::Gp source = out.frame.whole(valueRegister);
    const x86::Gp result = out.frame.wholeResult(valueRegister);
    out.code.movzx(result.r32(), source.r8());
    out.frame.set(valueRegister, Value::in(result));
}

} // namespace

bool emitBranch(Emitter& out) {
    const asEBCInstr op = out.now().op;
    // clang-format off
    switch (op) {
    case asBC_CMPi: case asBC_CMPIi: case asBC_CMPi64: compareWholes(out, signedConditions); break;
    case asBC_CMPu: case asBC_CMPIu: case asBC_CMPu64: case asBC_CmpPtr: compareWholes(out, unsignedConditions); break;
    case asBC_CMPf: case asBC_CMPIf: case asBC_CMPd: compareReals(out); break;
    case asBC_TZ: case asBC_TNZ: case asBC_TS: case asBC_TNS: case asBC_TP: case asBC_TNP:
        out.frame.set(valueRegister, Value::flags(conditionOf(out, valueRegister, 4, op)));
        break;
    case asBC_NOT: out.frame.set(out.written(), Value::flags(conditionOf(out, out.read(), 1, asBC_TZ))); break;
    case asBC_ClrHi: clearHighBytes(out); break;
    case asBC_JMPP: jumpByTable(out); break;
    case asBC_SUSPEND: out.step(out.now().next()); break;
    default:
        if (!out.now().isJump()) return false;
        jump(out);
    }
    // clang-format on
    return true;
}

} // namespace fulcrum::script::jit
