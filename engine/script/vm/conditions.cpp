// Given `c ? view : handle`, where `view` is a constant object, AngelScript converts the handle to the other's type. It
// takes the result for the address of a variable, and so reads the object's first bytes as a pointer. Converting to the
// same type, but not as a reference, gives correct code. The compiler's calls come here; see AngelScript.cmake.

#include "script/vm/internals.hpp"

namespace internals = fulcrum::script::internals;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

unsigned fulcrumStockConversion(void* compiler, void* value, const internals::DataType& to, const void* node, int how,
                                bool makesCode, bool mayConstruct);

unsigned
_ZN11AngelScript11asCCompiler18ImplicitConversionEPNS_14asCExprContextERKNS_11asCDataTypeEPNS_13asCScriptNodeENS_13EImplicitConvEbb(
    void* compiler, void* value, const internals::DataType& to, const void* node, int how, bool makesCode,
    bool mayConstruct) {
    const void* parent = node ? internals::node::parent.of(node) : nullptr;
    const bool isBranch = parent && internals::node::kind.of(parent) == internals::node::condition &&
                          internals::node::kind.of(node) == internals::node::assignment;
    const bool isToObject = to.info && (to.info->GetFlags() & AngelScript::asOBJ_REF) && !to.isHandle;
    if (!isBranch || !makesCode || !isToObject)
        return fulcrumStockConversion(compiler, value, to, node, how, makesCode, mayConstruct);
    internals::DataType object = to;
    object.isReference = false;
    return fulcrumStockConversion(compiler, value, object, node, how, makesCode, mayConstruct);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
