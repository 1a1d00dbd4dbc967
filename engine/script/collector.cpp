#include "script/collector.hpp"

#include "script/container.hpp"
#include "script/memory.hpp"

#include <algorithm>

namespace fulcrum::script {
namespace {

constexpr asUINT fewestNewObjects = 20'000;
constexpr std::int64_t fewestNewBytes = 16'000'000;
/// Garbage must not be what takes a class to AngelScript's limit of a million objects.
constexpr asUINT crowded = 950'000;

bool isScriptObject(const asITypeInfo& type) {
    return (type.GetFlags() & asOBJ_SCRIPT_OBJECT) != 0;
}

/// Zero for a type whose count we cannot read.
int ownersOf(void* object, const asITypeInfo& type) {
    if (const Container* container = Container::from(object, type)) return container->owners();
    if (!isScriptObject(type)) return 0;
    static_cast<asIScriptObject*>(object)->AddRef();
    return static_cast<asIScriptObject*>(object)->Release();
}

bool hasDestructor(const asITypeInfo* type) {
    for (; type; type = type->GetBaseType()) {
        for (asUINT index = 0; index < type->GetBehaviourCount(); ++index) {
            asEBehaviours which = asBEHAVE_MAX;
            type->GetBehaviourByIndex(index, &which);
            if (which == asBEHAVE_DESTRUCT) return true;
        }
    }
    return false;
}

} // namespace

asUINT Collector::trackedObjects() const {
    asUINT count = 0;
    m_engine.GetGCStatistics(&count);
    return count;
}

void Collector::collectIfDue(std::int64_t bytesInUse) {
    const asUINT tracked = trackedObjects();
    const asUINT due = std::max(std::min(2 * m_survivors, crowded), m_survivors + m_survivors / 16) + fewestNewObjects;
    const bool hasGrown =
        tracked > m_survivors && bytesInUse > m_survivingBytes + m_survivingBytes / 2 + fewestNewBytes;
    if (m_isCollecting || (tracked < due && !hasGrown)) return;
    const std::int64_t before = script::bytesInUse();
    collect();
    m_survivingBytes = bytesInUse + script::bytesInUse() - before;
}

void Collector::collect() {
    m_isCollecting = true;
    cutChains();
    m_engine.GarbageCollect(asGC_FULL_CYCLE);
    m_survivors = trackedObjects();
    m_isCollecting = false;
}

/// An object that only the collector holds is dead, and letting go of what it holds may kill more. Following that
/// at once leaves a whole chain for AngelScript to free in one pass.
void Collector::cutChains() {
    std::vector<Object> dead;
    Object object{};
    for (asUINT index = 0; m_engine.GetObjectInGC(index, nullptr, &object.address, &object.type) >= 0; ++index) {
        if (ownersOf(object.address, *object.type) == 1) dead.push_back(object);
    }
    while (!dead.empty()) {
        object = dead.back();
        dead.pop_back();
        cutLinksFrom(object, dead);
    }
}

void Collector::cutLinksFrom(const Object& dead, std::vector<Object>& newlyDead) {
    if (Container* container = Container::from(dead.address, *dead.type)) {
        for (const Storage* storage : container->storages()) {
            for (std::size_t index = 0; !storage->type().isPlain() && index < storage->size(); ++index) {
                cut(*static_cast<void**>(storage->slot(index)), *storage->type().info(), newlyDead);
            }
        }
        return;
    }
    if (hasDestructor(dead.type)) return; // It must find its members as they were.
    auto& object = *static_cast<asIScriptObject*>(dead.address);
    for (asUINT index = 0; index < object.GetPropertyCount(); ++index) {
        const int typeId = object.GetPropertyTypeId(index);
        if ((typeId & (asTYPEID_SCRIPTOBJECT | asTYPEID_TEMPLATE)) == 0) continue;
        asITypeInfo& type = *m_engine.GetTypeInfoById(typeId);
        void* member = object.GetAddressOfProperty(index);
        if (typeId & asTYPEID_OBJHANDLE) {
            cut(*static_cast<void**>(member), type, newlyDead);
        } else if (member && (type.GetFlags() & asOBJ_GC) && ownersOf(member, type) == 2) {
            newlyDead.push_back({member, &type});
        }
    }
}

void Collector::cut(void*& handle, asITypeInfo& declaredType, std::vector<Object>& newlyDead) {
    if (!handle) return;
    asITypeInfo& type =
        isScriptObject(declaredType) ? *static_cast<asIScriptObject*>(handle)->GetObjectType() : declaredType;
    if ((type.GetFlags() & asOBJ_GC) == 0) return;
    void* object = std::exchange(handle, nullptr);
    if (ownersOf(object, type) == 2) newlyDead.push_back({object, &type});
    m_engine.ReleaseScriptObject(object, &type);
}

} // namespace fulcrum::script
