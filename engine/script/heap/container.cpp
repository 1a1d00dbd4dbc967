#include "script/heap/container.hpp"

#include "script/vm/internals.hpp"

#include <fmt/core.h>

namespace fulcrum::script {
namespace {

bool refuse(const asITypeInfo& type, const std::string& message) {
    type.GetEngine()->WriteMessage("", 0, 0, asMSGTYPE_INFORMATION, message.c_str());
    return false;
}

bool acceptsSubtypes(asITypeInfo* type, bool& skipsCollector) {
    asIScriptEngine& engine = *type->GetEngine();
    skipsCollector = true;
    for (asUINT index = 0; index < type->GetSubTypeCount(); ++index) {
        const int subtype = type->GetSubTypeId(index);
        if (!ElementType::isStorable(engine, subtype)) {
            return refuse(*type, fmt::format("hold handles, as in {0}@, or give {0} a constructor with no parameters",
                                             engine.GetTypeDeclaration(subtype)));
        }
        if (ElementType::canFormCycles(engine, subtype)) skipsCollector = false;
    }
    return true;
}

bool acceptsKeyedSubtypes(asITypeInfo* type, bool& skipsCollector) {
    if (ElementType::isKey(*type->GetEngine(), type->GetSubTypeId())) return acceptsSubtypes(type, skipsCollector);
    return refuse(*type, "a key must be a number, a string, a Cell, a Vec2 or a handle");
}

bool acceptsHandles(asITypeInfo* type, bool& skipsCollector) {
    if (type->GetSubTypeId() & asTYPEID_OBJHANDLE) return acceptsSubtypes(type, skipsCollector);
    return refuse(*type, fmt::format("it holds handles to objects, as in {}<Agent@>", type->GetName()));
}

} // namespace

Container::Shared& Container::sharedBy(asITypeInfo& type) {
    if (void* known = internals::type::soleUserData(type)) return *static_cast<Shared*>(known);
    auto* shared = new Shared{&type, &Heap::of(*type.GetEngine())};
    for (asUINT index = 0; index < type.GetSubTypeCount(); ++index) {
        shared->subtypes.emplace_back(*type.GetEngine(), type.GetSubTypeId(index));
    }
    type.SetUserData(shared);
    type.GetEngine()->SetTypeInfoUserDataCleanupCallback(
        [](asITypeInfo* freed) { delete static_cast<Shared*>(freed->GetUserData()); });
    return *shared;
}

Container::Container(asITypeInfo& type) : m_shared(sharedBy(type)) {
    ++internals::type::owners.of(&type);
}

Container::~Container() {
    releaseType(*m_shared.type);
}

void Container::meetCollector() {
    if (internals::type::flags.of(&type()) & asOBJ_GC) m_shared.heap->watch(*this);
}

void Container::release() const {
    if (--m_owners != 0) return;
    // First, since its elements' destructors may start a collection.
    if (m_placeInHeap >= 0) m_shared.heap->stopWatching(*this);
    delete this;
}

Container* Container::from(void* object, const asITypeInfo& type) {
    return (type.GetFlags() & asOBJ_TEMPLATE) != 0 ? static_cast<Container*>(object) : nullptr;
}

TypeBinder Container::bind(Catalog& catalog, const char* declaration, const char* doc, Subtype first) {
    TypeBinder type = catalog.type(declaration, doc, asOBJ_REF | asOBJ_GC | asOBJ_TEMPLATE);
    type.behaviour(asBEHAVE_TEMPLATE_CALLBACK, "bool f(int&in, bool&out)",
                   first == Subtype::Key      ? acceptsKeyedSubtypes
                   : first == Subtype::Handle ? acceptsHandles
                                              : acceptsSubtypes);
    type.behaviour(asBEHAVE_ADDREF, "void f()", [](Container& self) { self.addRef(); });
    type.behaviour(asBEHAVE_RELEASE, "void f()", [](Container& self) { self.release(); });
    // AngelScript insists on these for its own collector, which Heap replaces.
    for (const auto& [behaviour, signature] : {std::pair{asBEHAVE_GETREFCOUNT, "int f()"},
                                               {asBEHAVE_SETGCFLAG, "void f()"},
                                               {asBEHAVE_GETGCFLAG, "bool f()"},
                                               {asBEHAVE_ENUMREFS, "void f(int&in)"},
                                               {asBEHAVE_RELEASEREFS, "void f(int&in)"}}) {
        type.behaviour(behaviour, signature, [] { std::abort(); });
    }
    return type;
}

Array::Owned Array::makeResult() {
    const asIScriptFunction* native = asGetActiveContext()->GetSystemFunction();
    return make<Array>(native->GetEngine()->GetTypeInfoById(native->GetReturnTypeId()));
}

std::vector<Container::Listing> Container::list() {
    const Storage* items = storages().front();
    std::vector<Listing> listed;
    for (std::size_t place = 0; place < items->size(); ++place)
        listed.push_back({'[' + std::to_string(place) + ']', items, place});
    return listed;
}

} // namespace fulcrum::script
