#include "script/vm/bytecode.hpp"

#include "script/vm/internals.hpp"

#include <algorithm>
#include <array>

namespace fulcrum::script {
namespace {

/// Of three dwords, the last two of which are a type that it holds on to.
void replaceAssignment(asDWORD* assignment, const std::array<asDWORD, 3>& replacement) {
    internals::releaseFromCode(internals::Field<asITypeInfo*>{sizeof(asDWORD)}.of(assignment));
    std::ranges::copy(replacement, assignment);
}

} // namespace

std::span<asDWORD> bytecodeOf(asIScriptFunction& function) {
    asUINT length = 0;
    asDWORD* start = function.GetByteCode(&length);
    return {start, length};
}

void dropSelfAssignments(asIScriptFunction& function) {
    const std::span<asDWORD> code = bytecodeOf(function);
    for (asDWORD* at = code.data(); at < code.data() + code.size(); at += dwordsOf(opAt(at))) {
        asDWORD* const next = at + 1;
        const auto namesSameVariable = [&](asEBCInstr first, asEBCInstr second) {
            return opAt(at) == first && opAt(next) == second && asBC_SWORDARG0(at) == asBC_SWORDARG0(next);
        };
        if (namesSameVariable(asBC_PshVPtr, asBC_RefCpyV)) replaceAssignment(next, {asBC_JitEntry, 0, 0});
        // As it is under the debugger, with no optimiser.
        if (namesSameVariable(asBC_VAR, asBC_PSF) && opAt(at + 2) == asBC_GETOBJREF && opAt(at + 3) == asBC_REFCPY)
            replaceAssignment(at + 3, {asBC_PopPtr, asBC_JMP, 0});
    }
}

} // namespace fulcrum::script
