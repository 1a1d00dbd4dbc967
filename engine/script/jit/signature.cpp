#include "script/jit/signature.hpp"

#include "script/vm/internals.hpp"

#include <string_view>

namespace fulcrum::script::jit {
namespace {

Signature::Result resultOf(const asIScriptFunction& function) {
    asDWORD flags = 0;
    const int typeId = function.GetReturnTypeId(&flags);
    if (typeId == asTYPEID_VOID) return Signature::Result::Nothing;
    if ((flags & asTM_INOUTREF) || !(typeId & asTYPEID_MASK_OBJECT)) return Signature::Result::Value;
    const bool isValueType = (function.GetEngine()->GetTypeInfoById(typeId)->GetFlags() & asOBJ_VALUE) != 0;
    return isValueType ? Signature::Result::AtAddress : Signature::Result::Handle;
}

} // namespace

bool takesObject(const asIScriptFunction& function) {
    // A native factory has an object type too.
    const void* native = internals::function::native.of(&function);
    return function.GetObjectType() &&
           (!native || internals::native::convention.of(native) != internals::native::plainConvention);
}

Signature::Signature(const asIScriptFunction& function) {
    using enum Argument::Kind;
    const auto add = [&](Argument::Kind kind, int size, int typeId = 0) {
        arguments.push_back({kind, size, dwords, typeId});
        dwords += size;
    };
    // AngelScript's own maker of delegates takes a method and an object. Asking for their types would abort.
    if (std::string_view(function.GetName()) == "$dlgte") {
        add(Reference, 2);
        add(Reference, 2);
        result = Result::Handle;
        return;
    }
    result = resultOf(function);
    resultTypeId = function.GetReturnTypeId();
    if (takesObject(function)) add(This, 2);
    if (result == Result::AtAddress) add(ResultAddress, 2);
    for (asUINT index = 0; index < function.GetParamCount(); ++index) {
        int typeId = 0;
        asDWORD flags = 0;
        function.GetParam(index, &typeId, &flags);
        if (typeId == -1) {
            add(AnyType, 3);
        } else if (flags & asTM_INOUTREF) {
            add(Reference, 2, typeId);
        } else if (typeId & asTYPEID_MASK_OBJECT) {
            add(Owned, 2, typeId);
        } else {
            const bool isWide = typeId == asTYPEID_DOUBLE || typeId == asTYPEID_INT64 || typeId == asTYPEID_UINT64;
            add(typeId == asTYPEID_DOUBLE || typeId == asTYPEID_FLOAT ? Real : Integer, isWide ? 2 : 1, typeId);
        }
    }
}

} // namespace fulcrum::script::jit
