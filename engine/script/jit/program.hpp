// One function's bytecode, decoded, with all that is worked out about it before any machine code is written.

#pragma once

#include "script/vm/bytecode.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include <utility>
#include <vector>

namespace fulcrum::script::jit {

/// Thrown for bytecode that is better left to the interpreter.
struct Unsupported {};

/// Four or eight bytes of the frame, `slot` dwords below the frame pointer. Parameters have slots from 0 down. Locals
/// come next, and the operand stack after them.
struct Place {
    int slot;
    int bytes;
};

/// AngelScript's value register is treated as one more variable.
inline constexpr Place valueRegister{-100'000, 8};

/// A bit for each of Program::variables.
using VariableSet = std::uint64_t;

struct Access {
    Place place;
    bool isWritten = false;
    bool isAddressTaken = false;
    int realness = 0; ///< 1 if it is used as a float or a double, -1 as a whole number, and 0 if it is only moved.
};

struct Instruction {
    static constexpr int unreached = INT32_MIN;

    asEBCInstr op;
    asDWORD* code;
    int line = 0;                        ///< Its index in the program.
    std::array<int, 3> slots{};          ///< The variables that it names.
    int target = 0;                      ///< Of a jump.
    asEBCInstr relation = asBC_TZ;       ///< A comparison does the test that follows it, and leaves true or false.
    asIScriptFunction* callee = nullptr; ///< As it is declared.
    std::vector<Access> accesses{};

    int depth = unreached; ///< Of the operand stack before it, in dwords.
    int growth = 0;
    bool isLabel = false;
    VariableSet liveBefore = 0;
    VariableSet liveAfter = 0;
    VariableSet nulls = 0; ///< The owners that are surely null before it.

    asDWORD* next() const { return code + dwordsOf(opAt(code)); }
    bool isReached() const { return depth != unreached; }
    bool isJump() const;
    bool callsScript() const;
};

/// What takes the place of an instruction that is not needed.
inline constexpr asEBCInstr doNothing = asBC_LINE;

/// One whose address is never taken, so that it can be kept in a register.
struct Variable {
    static constexpr int inMemory = -1;

    Place place;
    bool isReal = false;
    bool isOwner = false;        ///< An error frees what it points to.
    int registerId = inMemory;   ///< Where it is at each label.
    bool isSavedAtLabels = true; ///< The frame has it there as well.
};

struct Program {
    /// Throws Unsupported.
    explicit Program(asIScriptFunction& source);

    const Variable* find(int slot) const {
        if (slot == valueRegister.slot) return variables.data();
        const auto at = static_cast<std::size_t>(variableDwords - slot);
        return at < indexBySlot.size() && indexBySlot[at] != 0 ? &variables[indexBySlot[at]] : nullptr;
    }
    VariableSet bitOf(int slot) const {
        const Variable* variable = find(slot);
        return variable ? VariableSet{1} << (variable - variables.data()) : 0;
    }
    void forEach(VariableSet set, auto visit) const {
        for (; set != 0; set &= set - 1) visit(variables[std::countr_zero(set)]);
    }
    std::vector<int> successorsOf(const Instruction& instruction) const;

    struct Try {
        int first;
        int handler;
    };

    asIScriptFunction& function;
    int variableDwords;
    std::vector<Instruction> code;
    std::vector<Try> tries;
    std::vector<int> localOwners; ///< Slots, which start null.
    std::vector<int> parameterOwners;
    std::vector<int> weights;              ///< For each instruction, a guess at how often it runs.
    std::vector<Variable> variables;       ///< The value register comes first.
    std::vector<std::uint8_t> indexBySlot; ///< From the last local down. It has 0 where there is no variable.
};

// The passes, in their order.
void decode(Program& program);
void measureStack(Program& program);
void chooseVariables(Program& program);
void findNulls(Program& program);
void findLiveness(Program& program);
void assignRegisters(Program& program);

std::vector<Access> accessesOf(const Instruction& instruction, const Program& program);

} // namespace fulcrum::script::jit
