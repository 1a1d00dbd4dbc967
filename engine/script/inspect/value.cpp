#include "script/inspect/value.hpp"

#include <fmt/core.h>

#include <cstring>

namespace fulcrum::script {
namespace {

template <class Number>
std::string numberAt(const void* address) {
    Number number{};
    std::memcpy(&number, address, sizeof number);
    return fmt::format("{}", +number);
}

} // namespace

Value Value::keep(asIScriptEngine& engine, void* address, int typeId) {
    const Value seen{&engine, address, typeId};
    if (!seen.isObject() || !seen.object()) {
        const auto bytes = std::make_shared<std::uint64_t>(0);
        if (!seen.isObject() && typeId != asTYPEID_VOID)
            std::memcpy(bytes.get(), address, engine.GetSizeOfPrimitiveType(typeId));
        return {&engine, bytes.get(), typeId, bytes};
    }
    asITypeInfo* type = engine.GetTypeInfoById(typeId);
    const bool isCounted = seen.isCounted();
    if (isCounted) engine.AddRefScriptObject(seen.object(), type);
    const std::shared_ptr<void*> held(
        new void*(isCounted ? seen.object() : engine.CreateScriptObjectCopy(address, type)),
        [&engine, type](void** object) {
            engine.ReleaseScriptObject(*object, type);
            delete object;
        });
    return {&engine, (typeId & asTYPEID_OBJHANDLE) != 0 ? held.get() : *held, typeId, held};
}

void* Value::object() const {
    if (!address || !isObject()) return nullptr;
    return (typeId & asTYPEID_OBJHANDLE) != 0 ? *static_cast<void**>(address) : address;
}

asITypeInfo* Value::type() const {
    const bool isScripts = (typeId & asTYPEID_SCRIPTOBJECT) != 0 && object();
    return isScripts ? static_cast<asIScriptObject*>(object())->GetObjectType() : engine->GetTypeInfoById(typeId);
}

std::string Value::typeName() const {
    const char* name = engine->GetTypeDeclaration(typeId, true);
    return name ? name : "";
}

std::string Value::scalarText() const {
    switch (typeId) {
    case asTYPEID_VOID: return "null";
    case asTYPEID_BOOL: return *static_cast<char*>(address) != 0 ? "true" : "false";
    case asTYPEID_INT8: return numberAt<std::int8_t>(address);
    case asTYPEID_INT16: return numberAt<std::int16_t>(address);
    case asTYPEID_INT64: return numberAt<std::int64_t>(address);
    case asTYPEID_UINT8: return numberAt<std::uint8_t>(address);
    case asTYPEID_UINT16: return numberAt<std::uint16_t>(address);
    case asTYPEID_UINT32: return numberAt<std::uint32_t>(address);
    case asTYPEID_UINT64: return numberAt<std::uint64_t>(address);
    case asTYPEID_FLOAT: return numberAt<float>(address);
    case asTYPEID_DOUBLE: return numberAt<double>(address);
    default: break;
    }
    for (asUINT index = 0; type() && index < type()->GetEnumValueCount(); ++index) {
        int number = 0;
        const char* name = type()->GetEnumValueByIndex(index, &number);
        if (number == *static_cast<int*>(address)) return name;
    }
    return numberAt<int>(address);
}

} // namespace fulcrum::script
