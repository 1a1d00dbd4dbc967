#include "script/jit/program.hpp"

#include "script/jit/signature.hpp"
#include "script/vm/internals.hpp"

#include <algorithm>
#include <unordered_map>

namespace fulcrum::script::jit {
namespace {

/// The passes take more than linear time, and no budget pays for them.
constexpr std::size_t mostInstructions = 20'000;

bool isComparison(asEBCInstr op) {
    return (op >= asBC_CMPd && op <= asBC_CMPIu) || op == asBC_CMPi64 || op == asBC_CMPu64 || op == asBC_CmpPtr;
}

void readInstructions(Program& program) {
    asDWORD* const start = bytecodeOf(program.function).data();
    const std::size_t length = bytecodeOf(program.function).size();
    std::vector<int> lineAt(length + 1);
    for (asDWORD* at = start; at < start + length; at = program.code.back().next()) {
        if (program.code.size() == mostInstructions) throw Unsupported{};
        Instruction read{opAt(at), at};
        read.line = lineAt[at - start] = static_cast<int>(program.code.size());
        if (read.op != asBC_LoadThisR) read.slots[0] = asBC_SWORDARG0(at);
        if (read.next() > at + 1) read.slots = {read.slots[0], asBC_SWORDARG1(at), asBC_SWORDARG2(at)};
        program.code.push_back(read);
    }

    for (Instruction& each : program.code) {
        if (each.op == asBC_RET && each.next() != start + length) throw Unsupported{};
        if (each.isJump()) each.target = lineAt[each.next() + asBC_INTARG(each.code) - start];
    }
    for (const auto& block : internals::body::tries.of(internals::function::script.of(&program.function)).items())
        program.tries.push_back({lineAt[block.start], lineAt[block.handler]});
}

/// `a && b` sets a flag and jumps to a test of that flag. This goes straight to where the test would.
void threadJumps(std::vector<Instruction>& code) {
    for (Instruction& jump : code) {
        if (jump.op != asBC_JMP || jump.line == 0 || jump.isLabel) continue;
        const Instruction& set = code[jump.line - 1];
        const Instruction& load = code[jump.target];
        if ((set.op != asBC_SetV1 && set.op != asBC_SetV4) || load.op != asBC_CpyVtoR4) continue;
        const Instruction& test = code[jump.target + 1];
        if (load.slots[0] != set.slots[0] || (test.op != asBC_JLowZ && test.op != asBC_JLowNZ)) continue;
        const bool isZero = (asBC_DWORDARG(set.code) & 0xff) == 0;
        jump.target = isZero == (test.op == asBC_JLowZ) ? test.target : test.line + 1;
    }
}

void markLabels(Program& program) {
    for (Instruction& each : program.code) each.isLabel = false;
    for (const Program::Try& block : program.tries) program.code[block.handler].isLabel = true;
    for (const Instruction& each : program.code) {
        if (each.isJump()) program.code[each.target].isLabel = true;
        if (each.op != asBC_JMPP) continue;
        for (const int line : program.successorsOf(each)) program.code[line].isLabel = true;
    }
}

void fuseComparisons(std::vector<Instruction>& code) {
    for (Instruction& comparison : code) {
        if (!isComparison(comparison.op)) continue;
        Instruction& test = code[comparison.line + 1];
        if (test.isLabel) throw Unsupported{};
        if (test.op >= asBC_TZ && test.op <= asBC_TNP) {
            comparison.relation = std::exchange(test.op, doNothing);
        } else if (test.op >= asBC_JZ && test.op <= asBC_JNP) {
            comparison.relation = static_cast<asEBCInstr>(asBC_TZ + std::exchange(test.op, asBC_JLowNZ) - asBC_JZ);
        } else {
            throw Unsupported{};
        }
    }
}

asIScriptFunction* calleeOf(const Instruction& call, const std::unordered_map<int, asITypeInfo*>& ownedTypes,
                            const asIScriptEngine& engine) {
    switch (call.op) {
    case asBC_CALL:
    case asBC_CALLINTF:
    case asBC_CALLSYS:
    case asBC_Thiscall1: return engine.GetFunctionById(asBC_INTARG(call.code));
    case asBC_ALLOC: return asBC_INTARG(call.code + 2) ? engine.GetFunctionById(asBC_INTARG(call.code + 2)) : nullptr;
    case asBC_CALLBND:
        return internals::imports::signature.of(
            internals::imports::all.of(&engine).first[asBC_INTARG(call.code) & ~internals::imports::idFlag]);
    case asBC_CallPtr: {
        const auto type = ownedTypes.find(call.slots[0]);
        if (type == ownedTypes.end() || !type->second || !type->second->GetFuncdefSignature()) throw Unsupported{};
        return type->second->GetFuncdefSignature();
    }
    default: return nullptr;
    }
}

void findOwnersAndCallees(Program& program) {
    const asIScriptEngine& engine = *program.function.GetEngine();
    const void* body = internals::function::script.of(&program.function);
    std::unordered_map<int, asITypeInfo*> ownedTypes;
    for (asUINT index = 0; index < internals::body::pointerCount.of(body); ++index) {
        program.localOwners.push_back(internals::body::objectSlots.of(body).first[index]);
        ownedTypes[program.localOwners.back()] = internals::body::objectTypes.of(body).first[index];
    }
    for (const Signature::Argument& parameter : Signature(program.function).arguments) {
        if (parameter.kind != Signature::Argument::Kind::Owned) continue;
        program.parameterOwners.push_back(-parameter.offset);
        ownedTypes[-parameter.offset] = engine.GetTypeInfoById(parameter.typeId);
    }
    for (Instruction& each : program.code) each.callee = calleeOf(each, ownedTypes, engine);
}

} // namespace

bool Instruction::isJump() const {
    return (op >= asBC_JMP && op <= asBC_JNP) || op == asBC_JLowZ || op == asBC_JLowNZ;
}

bool Instruction::callsScript() const {
    return callee && callee->GetFuncType() != asFUNC_SYSTEM;
}

Program::Program(asIScriptFunction& source)
    : function(source), variableDwords(internals::body::variableDwords.of(internals::function::script.of(&source))) {
    decode(*this);
    measureStack(*this);
    chooseVariables(*this);
    findNulls(*this);
    findLiveness(*this);
    assignRegisters(*this);
}

std::vector<int> Program::successorsOf(const Instruction& instruction) const {
    if (instruction.op == asBC_RET) return {};
    if (instruction.op == asBC_JMP) return {instruction.target};
    if (instruction.isJump()) return {instruction.line + 1, instruction.target};
    std::vector<int> lines{instruction.line + 1};
    while (instruction.op == asBC_JMPP && lines.back() + 1 < std::ssize(code) && code[lines.back() + 1].op == asBC_JMP)
        lines.push_back(lines.back() + 1);
    return lines;
}

void decode(Program& program) {
    readInstructions(program);
    markLabels(program);
    threadJumps(program.code);
    markLabels(program);
    fuseComparisons(program.code);
    findOwnersAndCallees(program);
}

} // namespace fulcrum::script::jit
