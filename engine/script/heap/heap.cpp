#include "script/heap/heap.hpp"

#include "script/heap/container.hpp"
#include "script/heap/memory.hpp"
#include "script/vm/internals.hpp"

#include <string_view>

namespace fulcrum::script {
namespace {

constexpr asPWORD heapKey = 1;
constexpr asPWORD shapeKey = 2;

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

std::vector<ClassShape::Member> ownedMembersOf(const asITypeInfo& type) {
    std::vector<ClassShape::Member> members;
    for (asUINT index = 0; index < type.GetPropertyCount(); ++index) {
        int typeId = 0;
        int offset = 0;
        bool isPointer = false;
        type.GetProperty(index, nullptr, &typeId, nullptr, nullptr, &offset, &isPointer);
        asITypeInfo* held = type.GetEngine()->GetTypeInfoById(typeId);
        if (held && (isPointer || (held->GetFlags() & asOBJ_REF))) members.push_back({offset, referentOf(*held), held});
    }
    return members;
}

} // namespace

Referent referentOf(const asITypeInfo& type) {
    const asDWORD flags = type.GetFlags();
    if (flags & asOBJ_SCRIPT_OBJECT) return Referent::Object;
    if (flags & asOBJ_TEMPLATE) return Referent::Container;
    return (flags & asOBJ_FUNCDEF) || std::string_view(type.GetName()) == "$func" ? Referent::Function
                                                                                  : Referent::Other;
}

void addOwnerToNative(void* object, Referent referent, const asITypeInfo& type) {
    if (referent == Referent::Container) return static_cast<Container*>(object)->addRef();
    type.GetEngine()->AddRefScriptObject(object, &type);
}

void releaseNative(void* object, Referent referent, const asITypeInfo& type) {
    if (referent == Referent::Container) return static_cast<Container*>(object)->release();
    type.GetEngine()->ReleaseScriptObject(object, &type);
}

void freeObject(void* object) {
    const ClassShape& shape = Heap::shapeOf(*internals::object::type.of(object));
    if (shape.hasDestructor) return void(static_cast<asIScriptObject*>(object)->Release());
    for (std::size_t index = shape.members.size(); index-- > 0;) {
        const ClassShape::Member& member = shape.members[index];
        if (void* held = internals::Field<void*>{member.offset}.of(object))
            release(held, member.referent, *member.type);
    }
    releaseType(*shape.type);
    freeBlock(object);
}

void releaseType(const asITypeInfo& type) {
    int& owners = internals::type::owners.of(&type);
    if (owners > 1) return void(--owners);
    type.Release();
}

Heap::Heap(asIScriptEngine& engine) {
    engine.SetUserData(this, heapKey);
    engine.SetTypeInfoUserDataCleanupCallback(
        [](asITypeInfo* type) { delete static_cast<ClassShape*>(type->GetUserData(shapeKey)); }, shapeKey);
}

Heap::~Heap() {
    holdContainers();
    while (!m_tracked.empty()) {
        const Tracked last = m_tracked.back();
        m_tracked.pop_back();
        letGo(last);
    }
}

Heap& Heap::of(const asIScriptEngine& engine) {
    return *static_cast<Heap*>(engine.GetUserData(heapKey));
}

const ClassShape& Heap::measure(asITypeInfo& type) {
    auto* shape = new ClassShape{&of(*type.GetEngine()),       &type,
                                 (type.GetSize() + 3) / 4 * 4, (type.GetFlags() & asOBJ_GC) != 0,
                                 hasDestructor(&type),         ownedMembersOf(type)};
    type.SetUserData(shape, shapeKey);
    return *shape;
}

void* Heap::make(const ClassShape& shape) {
    void* object = allocateBlock(shape.size);
    // Blocks are whole words, and most objects are too few of them for memset to pay.
    for (asUINT at = 16; at < shape.size; at += 8)
        internals::Field<volatile asQWORD>{static_cast<int>(at)}.of(object) = 0;
    internals::object::virtualTable.of(object) = internals::objectVirtuals + 2; // After the offset and the type.
    internals::object::type.of(object) = shape.type;
    internals::object::owners.of(object) = shape.canFormCycles ? 2 : 1;
    ++internals::type::owners.of(shape.type);
    if (shape.canFormCycles) shape.heap->m_tracked.push_back({object, Referent::Object});
    return object;
}

void Heap::track(void* object, asITypeInfo& type) {
    m_tracked.push_back({object, referentOf(type)});
    addOwner(object, m_tracked.back().referent, type);
}

void Heap::watch(Container& container) {
    m_watched.push_back(&container);
    container.m_placeInHeap = static_cast<int>(m_watched.size() - 1);
}

void Heap::stopWatching(const Container& container) {
    m_watched.back()->m_placeInHeap = container.m_placeInHeap;
    m_watched[container.m_placeInHeap] = m_watched.back();
    m_watched.pop_back();
}

} // namespace fulcrum::script

/// The linker sends AngelScript's new objects here instead of to its own collector; see AngelScript.cmake.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __wrap__ZN11AngelScript19asCGarbageCollector19AddScriptObjectToGCEPvPNS_13asCObjectTypeE(
    void* /*collector*/, void* object, AngelScript::asITypeInfo* type) {
    fulcrum::script::Heap::of(*type->GetEngine()).track(object, *type);
    return 0;
}
