#pragma once

#include "script/catalog/catalog.hpp"
#include "sim/object.hpp"

namespace fulcrum::api {

/// Lets scripts hold a plain value by handle.
template <class Thing>
struct Handle : RefCounted {
    explicit Handle(Thing made) : thing(std::move(made)) {}
    Thing thing;
};

/// Declares a type that scripts hold by handle, for a class derived from RefCounted.
script::TypeBinder bindHandleType(script::Catalog& catalog, const char* name, const char* doc);

/// Calls `bind` for a class of object and each that derives from it. AngelScript knows of no inheritance between
/// native types, so each needs the members of its bases; only the first gets their documentation.
void bindWithSubclasses(script::Catalog& catalog, std::string_view className, void (*bind)(script::TypeBinder));

[[noreturn]] void refuseDeleted(const sim::SimObject& object);
[[noreturn]] void refuseNull(std::string_view what);

/// Throws InputError for an object that has been deleted.
template <class Object>
Object& alive(Object& object) {
    if (object.isDeleted()) refuseDeleted(object);
    return object;
}

/// Throws InputError for a null handle too. `what` names the argument: "the target".
template <class Object>
Object& alive(Object* handle, std::string_view what) {
    if (!handle) refuseNull(what);
    return alive(*handle);
}

/// As alive, but also refuses an object that the running script may not command.
void checkCommand(const sim::SimObject& object);

template <class Object>
Object& commanded(Object& object) {
    checkCommand(object);
    return object;
}

} // namespace fulcrum::api
