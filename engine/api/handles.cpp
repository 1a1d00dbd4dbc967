#include "api/handles.hpp"

#include "api/behaviors.hpp"
#include "api/runtime.hpp"

#include <fmt/core.h>

namespace fulcrum::api {

script::TypeBinder bindHandleType(script::Catalog& catalog, const char* name, const char* doc) {
    script::TypeBinder type = catalog.type(name, doc, asOBJ_REF);
    type.behaviour(asBEHAVE_ADDREF, "void f()", [](const RefCounted& self) { self.addRef(); })
        .inlineAs(script::Shortcut::CountedAddRef);
    type.behaviour(asBEHAVE_RELEASE, "void f()", [](const RefCounted& self) { self.release(); });
    return type;
}

void refuseDeleted(const sim::SimObject& object) {
    throw InputError(fmt::format("{} has been deleted", object.describe()),
                     "a handle outlives its object: test isObject(handle) before using one that you have kept");
}

void refuseNull(std::string_view what) {
    throw InputError(fmt::format("{} is null", what));
}

void checkCommand(const sim::SimObject& object) {
    if (Runtime::current().behaviors().mayCommand(alive(object))) return;
    throw InputError(fmt::format("{} is not yours to command", object.describe()),
                     "a submission commands only the objects that its own classes drive");
}

} // namespace fulcrum::api
