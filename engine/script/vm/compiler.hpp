// What Fulcrum knows of the inside of AngelScript's compiler, for compiler_mends.cpp. tests/jit/mends_test.cpp checks
// it.

#pragma once

#include "script/vm/internals.hpp"

#include <array>

namespace fulcrum::script::internals {

/// An asCDataType.
struct DataType {
    int token;
    asITypeInfo* info;
    bool isReference : 1;
    bool isReadOnly : 1;
    bool isHandle : 1;
    std::uint8_t otherFlags : 5;

    /// Of a type that can have handles, and not a function.
    bool isObject() const {
        return info && (info->GetFlags() & asOBJ_REF) && !(info->GetFlags() & asOBJ_FUNCDEF) && !isHandle;
    }
};

/// The start of an asCExprContext: an expression's code, and where that leaves its value.
struct Expression {
    std::array<std::byte, 0x68> code;
    DataType type;
    bool isAssignable : 1;
    bool isTemporary : 1;
    bool isConstant : 1;
    bool isVariable : 1;
    std::uint8_t otherFlags : 4;
    std::uint8_t unused;
    short slot;
};

/// An asCScriptNode.
struct SyntaxNode {
    static constexpr int assignment = 26;
    static constexpr int condition = 27;

    int kind;
    int token;
    std::size_t start;
    std::size_t length;
    const SyntaxNode* parent;
    const SyntaxNode* next;
    const SyntaxNode* previous;
    const SyntaxNode* firstChild;
};

struct Compiler;
/// Slots that the compiler will not choose for a temporary.
inline constexpr Field<List<int>> reservedSlots{0x1b8};

void listSlotsUsed(const Expression*, List<int>&) asm("_ZN11AngelScript11asCByteCode11GetVarsUsedERNS_8asCArrayIiEE");
int makeHandle(DataType*, bool, bool) asm("_ZN11AngelScript11asCDataType10MakeHandleEbb");
int makeHandleToConst(DataType*, bool) asm("_ZN11AngelScript11asCDataType17MakeHandleToConstEb");
/// Gives a value that has failed to compile a type, so that the compiler can go on.
void makeDummy(DataType*) asm("_ZN11AngelScript12asCExprValue8SetDummyEv");
/// Does nothing unless the expression is a property that has yet to be read.
int callGetter(Compiler*, Expression*, const SyntaxNode*) asm(
    "_ZN11AngelScript11asCCompiler26ProcessPropertyGetAccessorEPNS_14asCExprContextEPNS_13asCScriptNodeE");
unsigned
convert(Compiler*, Expression*, const DataType& to, const SyntaxNode*, int how = 0, bool makesCode = true,
        bool mayConstruct = true) asm("_ZN11AngelScript11asCCompiler18ImplicitConversionEPNS_14asCExprContextERKNS_"
                                      "11asCDataTypeEPNS_13asCScriptNodeENS_13EImplicitConvEbb");

// Each of these is ours. cmake/AngelScript.cmake gives AngelScript's own the name that follows it.

int compileCondition(Compiler*, const SyntaxNode*, Expression*) asm(
    "_ZN11AngelScript11asCCompiler16CompileConditionEPNS_13asCScriptNodeEPNS_14asCExprContextE");
extern "C" decltype(compileCondition) stockCompileCondition;

int prepareArgument(Compiler*, DataType*, Expression*, const SyntaxNode*, bool, int, bool) asm(
    "_ZN11AngelScript11asCCompiler15PrepareArgumentEPNS_11asCDataTypeEPNS_14asCExprContextEPNS_13asCScriptNodeEbib");
extern "C" decltype(prepareArgument) stockPrepareArgument;

int prepareFunctionCall(Compiler*, int, void*, List<Expression*>&) asm(
    "_ZN11AngelScript11asCCompiler19PrepareFunctionCallEiPNS_11asCByteCodeERNS_8asCArrayIPNS_14asCExprContextEEE");
extern "C" decltype(prepareFunctionCall) stockPrepareFunctionCall;

void prepareTemporaryVariable(Compiler*, const SyntaxNode*, Expression*, bool) asm(
    "_ZN11AngelScript11asCCompiler24PrepareTemporaryVariableEPNS_13asCScriptNodeEPNS_14asCExprContextEb");
extern "C" decltype(prepareTemporaryVariable) stockPrepareTemporaryVariable;

} // namespace fulcrum::script::internals
