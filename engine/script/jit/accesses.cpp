// Which variables each instruction reads and writes.

#include "script/jit/program.hpp"
#include "script/jit/signature.hpp"

#include <cctype>
#include <string_view>

namespace fulcrum::script::jit {
namespace {

/// A letter for each variable that an instruction names, in capitals if it is written: `i` and `l` are whole numbers
/// or pointers of four and eight bytes, `f` and `d` are reals, `n` and `w` are four and eight bytes of anything, and
/// `a` has its address taken. After `=`, the letter is for the same variable again. `v` is the value register.
std::string_view usageOf(asEBCInstr op) {
    // clang-format off
    switch (op) {
    case asBC_PshV4: case asBC_CpyVtoG4: return "n";
    case asBC_PshV8: return "w";
    case asBC_PshVPtr: case asBC_ChkNullV: case asBC_GETOBJREF: case asBC_CallPtr: case asBC_SetListSize:
    case asBC_PshListElmnt: case asBC_SetListType: return "l";
    case asBC_PSF: case asBC_GETREF: return "a";
    case asBC_LDV: case asBC_LoadVObjR: return "aV";
    case asBC_LoadThisR: case asBC_LoadRObjR: return "lV";
    case asBC_LDG: case asBC_PopRPtr: return "V";
    case asBC_LdGRdR4: return "NV";
    case asBC_SetV1: case asBC_SetV2: case asBC_SetV4: case asBC_CpyGtoV4: return "N";
    case asBC_SetV8: return "W";
    case asBC_ClrVPtr: case asBC_STOREOBJ: case asBC_AllocMem: return "L";
    case asBC_FREE: case asBC_LOADOBJ: case asBC_GETOBJ: case asBC_RefCpyV: case asBC_NEGi64: case asBC_BNOT64:
        return "l=L";
    case asBC_CpyVtoV4: return "Nn";
    case asBC_CpyVtoV8: return "Ww";
    case asBC_CpyVtoR4: return "nV";
    case asBC_CpyVtoR8: return "wV";
    case asBC_CpyRtoV4: case asBC_RDR1: case asBC_RDR2: case asBC_RDR4: return "Nv";
    case asBC_CpyRtoV8: case asBC_RDR8: return "Wv";
    case asBC_WRTV1: case asBC_WRTV2: case asBC_WRTV4: return "nv";
    case asBC_WRTV8: return "wv";

    case asBC_JZ: case asBC_JNZ: case asBC_JS: case asBC_JNS: case asBC_JP: case asBC_JNP: case asBC_JLowZ:
    case asBC_JLowNZ: case asBC_PshRPtr: case asBC_INCi8: case asBC_INCi16: case asBC_INCi: case asBC_INCi64:
    case asBC_INCf: case asBC_INCd: case asBC_DECi8: case asBC_DECi16: case asBC_DECi: case asBC_DECi64:
    case asBC_DECf: case asBC_DECd: return "v";
    case asBC_TZ: case asBC_TNZ: case asBC_TS: case asBC_TNS: case asBC_TP: case asBC_TNP: case asBC_ClrHi: return "vV";
    case asBC_JMPP: return "i";
    case asBC_CMPIi: case asBC_CMPIu: return "iV";
    case asBC_CMPIf: return "fV";
    case asBC_CMPi: case asBC_CMPu: return "iiV";
    case asBC_CMPi64: case asBC_CMPu64: case asBC_CmpPtr: return "llV";
    case asBC_CMPf: return "ffV";
    case asBC_CMPd: return "ddV";

    case asBC_NOT: case asBC_NEGi: case asBC_BNOT: case asBC_IncVi: case asBC_DecVi: case asBC_sbTOi: case asBC_swTOi:
    case asBC_ubTOi: case asBC_uwTOi: case asBC_iTOb: case asBC_iTOw: return "i=I";
    case asBC_ADDIi: case asBC_SUBIi: case asBC_MULIi: return "Ii";
    case asBC_ADDi: case asBC_SUBi: case asBC_MULi: case asBC_DIVi: case asBC_MODi: case asBC_DIVu: case asBC_MODu:
    case asBC_BAND: case asBC_BOR: case asBC_BXOR: case asBC_BSLL: case asBC_BSRL: case asBC_BSRA: case asBC_POWi:
    case asBC_POWu: return "Iii";
    case asBC_ADDi64: case asBC_SUBi64: case asBC_MULi64: case asBC_DIVi64: case asBC_MODi64: case asBC_DIVu64:
    case asBC_MODu64: case asBC_BAND64: case asBC_BOR64: case asBC_BXOR64: case asBC_POWi64: case asBC_POWu64:
        return "Lll";
    case asBC_BSLL64: case asBC_BSRL64: case asBC_BSRA64: return "Lli";

    case asBC_NEGf: return "f=F";
    case asBC_NEGd: return "d=D";
    case asBC_ADDIf: case asBC_SUBIf: case asBC_MULIf: return "Ff";
    case asBC_ADDf: case asBC_SUBf: case asBC_MULf: case asBC_DIVf: case asBC_MODf: case asBC_POWf: return "Fff";
    case asBC_ADDd: case asBC_SUBd: case asBC_MULd: case asBC_DIVd: case asBC_MODd: case asBC_POWd: return "Ddd";
    case asBC_POWdi: return "Ddi";

    case asBC_iTOf: case asBC_uTOf: return "i=F";
    case asBC_fTOi: case asBC_fTOu: return "f=I";
    case asBC_i64TOd: case asBC_u64TOd: return "l=D";
    case asBC_dTOi64: case asBC_dTOu64: return "d=L";
    case asBC_dTOi: case asBC_dTOu: return "Id";
    case asBC_iTOd: case asBC_uTOd: return "Di";
    case asBC_dTOf: return "Fd";
    case asBC_fTOd: return "Df";
    case asBC_i64TOi: return "Il";
    case asBC_iTOi64: case asBC_uTOi64: return "Li";
    case asBC_fTOi64: case asBC_fTOu64: return "Lf";
    case asBC_i64TOf: case asBC_u64TOf: return "Fl";
    default: return "";
    }
    // clang-format on
}

Access accessBy(char letter, int slot) {
    const auto type = static_cast<char>(std::tolower(letter));
    const auto isAmong = [&](std::string_view types) { return types.find(type) != std::string_view::npos; };
    return {type == 'v' ? valueRegister : Place{slot, isAmong("ifn") ? 4 : 8}, type != letter, type == 'a',
            int{isAmong("fd")} - int{isAmong("il")}};
}

} // namespace

std::vector<Access> accessesOf(const Instruction& instruction, const Program& program) {
    std::vector<Access> accesses;
    std::size_t named = 0;
    for (const char letter : usageOf(instruction.op)) {
        if (letter == '=') {
            --named;
        } else {
            accesses.push_back(accessBy(letter, instruction.slots.at(named++)));
        }
    }
    if (instruction.callee) accesses.push_back({valueRegister, true});
    if (instruction.op == asBC_RET && Signature(program.function).result == Signature::Result::Value)
        accesses.push_back({valueRegister});
    return accesses;
}

} // namespace fulcrum::script::jit
