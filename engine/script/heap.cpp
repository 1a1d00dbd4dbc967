#include "script/heap.hpp"

#include "script/internals.hpp"
#include "script/memory.hpp"

#include <cstring>
#include <string_view>

namespace fulcrum::script {
namespace {

constexpr asPWORD heapKey = 1;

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

Heap::Heap(asIScriptEngine& engine) : m_engine(engine) {
    engine.SetUserData(this, heapKey);
}

Heap::~Heap() {
    while (!m_tracked.empty()) {
        const Tracked last = m_tracked.back();
        m_tracked.pop_back();
        letGo(last);
    }
}

Heap& Heap::of(const asIScriptEngine& engine) {
    return *static_cast<Heap*>(engine.GetUserData(heapKey));
}

const ClassShape& Heap::shapeOf(asITypeInfo& type) {
    if (m_latestShape && m_latestShape->type == &type) return *m_latestShape;
    auto found = m_shapes.find(&type);
    if (found == m_shapes.end()) {
        const Untallied untallied; // Machine code asks sooner than the interpreter does.
        const ClassShape shape{this,
                               &type,
                               (type.GetSize() + 3) / 4 * 4,
                               (type.GetFlags() & asOBJ_GC) != 0,
                               hasDestructor(&type),
                               ownedMembersOf(type)};
        found = m_shapes.emplace(&type, shape).first;
    }
    return *(m_latestShape = &found->second);
}

void* Heap::make(const ClassShape& shape) {
    void* object = std::memset(allocateBlock(shape.size), 0, shape.size);
    internals::object::virtualTable.of(object) = internals::objectVirtuals + 2; // After the offset and the type.
    internals::object::type.of(object) = shape.type;
    internals::object::owners.of(object) = shape.canFormCycles ? 2 : 1;
    ++internals::type::owners.of(shape.type);
    if (shape.canFormCycles) shape.heap->m_tracked.push_back({object, Referent::Object});
    return object;
}

void Heap::release(void* object) {
    int& owners = internals::object::owners.of(object);
    if (owners > 1) return void(--owners);
    const ClassShape& shape = shapeOf(*internals::object::type.of(object));
    if (shape.hasDestructor) return void(static_cast<asIScriptObject*>(object)->Release());
    for (auto member = shape.members.rbegin(); member != shape.members.rend(); ++member) {
        if (void* held = internals::Field<void*>{member->offset}.of(object))
            m_engine.ReleaseScriptObject(held, member->type);
    }
    shape.type->Release();
    freeBlock(object);
}

void Heap::track(void* object, asITypeInfo& type) {
    m_engine.AddRefScriptObject(object, &type);
    m_tracked.push_back({object, referentOf(type)});
}

} // namespace fulcrum::script

/// The linker sends AngelScript's new objects here instead of to its own collector; see Dependencies.cmake.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __wrap__ZN11AngelScript19asCGarbageCollector19AddScriptObjectToGCEPvPNS_13asCObjectTypeE(
    void* /*collector*/, void* object, AngelScript::asITypeInfo* type) {
    fulcrum::script::Heap::of(*type->GetEngine()).track(object, *type);
    return 0;
}
