#pragma once

#include "script/vm/angelscript.hpp"

#include <span>

namespace fulcrum::script {

inline asEBCInstr opAt(const asDWORD* instruction) {
    return static_cast<asEBCInstr>(*reinterpret_cast<const asBYTE*>(instruction));
}

inline int dwordsOf(asEBCInstr op) {
    return asBCTypeSize[asBCInfo[op].type];
}

/// Empty for a native. If the function can return, the last dword is its only RET.
std::span<asDWORD> bytecodeOf(asIScriptFunction& function);

/// Takes out each `@a = a`. AngelScript would release the object before it took it again, and so might free it.
void dropSelfAssignments(asIScriptFunction& function);

} // namespace fulcrum::script
