#include "script/heap/element_type.hpp"

#include "script/call.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstring>

namespace fulcrum::script {
namespace {

template <class T>
const T& as(const void* value) {
    return *static_cast<const T*>(value);
}

bool isObject(int typeId) {
    return (typeId & asTYPEID_MASK_OBJECT) != 0;
}

bool isString(const asITypeInfo* type) {
    return type && (type->GetFlags() & asOBJ_VALUE) != 0 && std::string_view(type->GetName()) == "string";
}

} // namespace

ElementType::ElementType(asIScriptEngine& engine, int typeId)
    : m_engine(&engine), m_info(engine.GetTypeInfoById(typeId)), m_typeId(typeId) {
    if (!isObject(typeId)) {
        m_slotSize = engine.GetSizeOfPrimitiveType(typeId);
        m_isReal = typeId == asTYPEID_DOUBLE;
    } else if (typeId & asTYPEID_OBJHANDLE) {
        m_kind = Kind::Handle;
    } else if ((m_info->GetFlags() & asOBJ_POD) && m_info->GetSize() <= largestSlot) {
        m_slotSize = m_info->GetSize();
        m_isReal = (m_info->GetFlags() & asOBJ_APP_CLASS_ALLFLOATS) != 0;
    } else {
        m_kind = Kind::Object;
        m_isString = isString(m_info);
    }
    if (m_kind != Kind::Plain) m_referent = referentOf(*m_info);
}

bool ElementType::isStorable(asIScriptEngine& engine, int typeId) {
    if (!isObject(typeId) || (typeId & asTYPEID_OBJHANDLE)) return typeId != asTYPEID_VOID;
    const asITypeInfo& type = *engine.GetTypeInfoById(typeId);
    if (type.GetFlags() & (asOBJ_VALUE | asOBJ_TEMPLATE_SUBTYPE)) return true;
    for (asUINT index = 0; index < type.GetFactoryCount(); ++index) {
        if (type.GetFactoryByIndex(index)->GetParamCount() == 0) return true;
    }
    return false;
}

bool ElementType::canFormCycles(asIScriptEngine& engine, int typeId) {
    if (!isObject(typeId)) return false;
    const asDWORD flags = engine.GetTypeInfoById(typeId)->GetFlags();
    const bool mayBeSubclass = (typeId & asTYPEID_OBJHANDLE) && (flags & asOBJ_SCRIPT_OBJECT);
    return mayBeSubclass || (flags & (asOBJ_GC | asOBJ_FUNCDEF)) != 0;
}

bool ElementType::isKey(asIScriptEngine& engine, int typeId) {
    if (!isObject(typeId) || (typeId & asTYPEID_OBJHANDLE)) return true;
    const asITypeInfo* type = engine.GetTypeInfoById(typeId);
    return isString(type) || (type->GetFlags() & (asOBJ_POD | asOBJ_TEMPLATE_SUBTYPE)) != 0;
}

ElementType::Slot ElementType::make(const void* value) const {
    Slot slot{};
    if (m_kind != Kind::Object) {
        if (value) copySlot(slot.data(), value);
        if (value && m_kind == Kind::Handle && as<void*>(value)) addOwner(as<void*>(value), m_referent, *m_info);
        return slot;
    }
    if (value && m_isString) chargeBytes(as<std::string>(value).size());
    void* object = value ? m_engine->CreateScriptObjectCopy(const_cast<void*>(value), m_info)
                         : m_engine->CreateScriptObject(m_info);
    if (!object) {
        Host::current().unwindIfFailed();
        throw InputError(fmt::format("a {} could not be made", m_info->GetName()));
    }
    std::memcpy(slot.data(), &object, sizeof object);
    return slot;
}

const void* ElementType::objectOf(const void* value) const {
    return m_kind == Kind::Handle ? as<void*>(value) : value;
}

long double ElementType::numberOf(const void* value) const {
    switch (m_typeId) {
    case asTYPEID_BOOL:
    case asTYPEID_UINT8: return as<std::uint8_t>(value);
    case asTYPEID_INT8: return as<std::int8_t>(value);
    case asTYPEID_INT16: return as<std::int16_t>(value);
    case asTYPEID_UINT16: return as<std::uint16_t>(value);
    case asTYPEID_UINT32: return as<std::uint32_t>(value);
    case asTYPEID_INT64: return as<std::int64_t>(value);
    case asTYPEID_UINT64: return as<std::uint64_t>(value);
    case asTYPEID_FLOAT: return as<float>(value);
    case asTYPEID_DOUBLE: return as<double>(value);
    default: return as<std::int32_t>(value);
    }
}

asIScriptFunction* ElementType::comparison(const char* name, int returnTypeId) const {
    for (asUINT index = 0; index < m_info->GetMethodCount(); ++index) {
        asIScriptFunction* method = m_info->GetMethodByIndex(index);
        if (std::strcmp(method->GetName(), name) != 0 || method->GetParamCount() != 1) continue;
        int parameter = 0;
        asDWORD passing = 0;
        asDWORD returning = 0;
        method->GetParam(0, &parameter, &passing);
        const asITypeInfo* taken = m_engine->GetTypeInfoById(parameter);
        const bool isHandleReference = (parameter & asTYPEID_OBJHANDLE) && (passing & asTM_INOUTREF);
        if (method->GetReturnTypeId(&returning) != returnTypeId || returning != 0 || isHandleReference) continue;
        if (taken == m_info || (taken && m_info->DerivesFrom(taken))) return method;
    }
    return nullptr;
}

bool ElementType::equals(const void* a, const void* b) const {
    if (!isObject(m_typeId)) return numberOf(a) == numberOf(b);
    if (m_kind != Kind::Object || m_isString) return keyOf(a) == keyOf(b);
    if (asIScriptFunction* method = comparison("opEquals", asTYPEID_BOOL)) {
        Call call(Host::current(), method, const_cast<void*>(a));
        if (call.withObject(b).run()) return call.result<bool>();
    }
    Host::current().unwindIfFailed();
    throw InputError(
        fmt::format("two values of {} cannot be compared", m_info->GetName()),
        fmt::format("give the class a method 'bool opEquals(const {}&in other) const'", m_info->GetName()));
}

bool ElementType::isLess(const void* a, const void* b) const {
    if (!isObject(m_typeId)) return numberOf(a) < numberOf(b);
    if (m_isString) return as<std::string>(a) < as<std::string>(b);
    if (!objectOf(a) || !objectOf(b)) throw InputError("a null handle cannot be put in order");
    if (asIScriptFunction* method = comparison("opCmp", asTYPEID_INT32)) {
        Call call(Host::current(), method, const_cast<void*>(objectOf(a)));
        if (call.withObject(objectOf(b)).run()) return call.result<int>() < 0;
    }
    Host::current().unwindIfFailed();
    throw InputError(fmt::format("values of {} have no order", m_info->GetName()),
                     "pass a comparison, as in sort(function(a, b) { return a.cost < b.cost; }), or write opCmp");
}

std::string ElementType::keyOf(const void* value) const {
    if (m_isString) {
        chargeBytes(as<std::string>(value).size());
        return as<std::string>(value);
    }
    std::string key(static_cast<const char*>(value), m_slotSize);
    for (std::size_t offset = 0; m_isReal && offset < m_slotSize; offset += sizeof(double)) {
        const double number = as<double>(static_cast<const char*>(value) + offset);
        // There are two zeros, and the sign of a NaN depends on the order of a processor's operands.
        const double standard = std::isnan(number) ? std::numeric_limits<double>::quiet_NaN() : number + 0.0;
        std::memcpy(&key[offset], &standard, sizeof standard);
    }
    return key;
}

} // namespace fulcrum::script
