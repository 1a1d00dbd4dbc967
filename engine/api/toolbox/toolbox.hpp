#pragma once

#include "ai/limits.hpp"
#include "ai/maps/tiling.hpp"
#include "api/arguments.hpp"

#include <memory>

// What the bindings of navigation, steering, crowds, senses and decisions share.
namespace fulcrum::api {

using WallsHandle = Handle<std::shared_ptr<const ai::Walls>>;
/// Behind every kind of map, so that each converts to nav::Map as it is.
using MapHandle = Handle<std::shared_ptr<ai::Map>>;

inline const ai::Walls& wallsIn(const WallsHandle* handle) {
    return *thingIn(handle, "the walls");
}

inline std::shared_ptr<ai::Tiling> tilingIn(const MapHandle* handle) {
    return std::static_pointer_cast<ai::Tiling>(thingIn(handle, "the tiling"));
}

/// Charges for what walls or a map have done.
void payFor(const auto& worker) {
    script::chargeItems(worker.takeWork(), 8);
}

/// The same, on the way to returning a result.
auto paid(const auto& worker, auto result) {
    payFor(worker);
    return result;
}

inline ai::Place checkedPlace(Vec2 point, double height) {
    return {checkedPoint(point), ai::requireWithin(height, -1e5, 1e5, "the height")};
}

inline double checkedSeconds(double seconds) {
    return ai::requireWithin(seconds, 0, 1e6, "the time");
}

/// Declares a plain struct that scripts copy, with a constructor that gives its defaults.
template <class Value>
script::TypeBinder bindValueType(script::Catalog& catalog, const char* name, const char* doc) {
    script::TypeBinder type = catalog.type(name, doc,
                                           asOBJ_VALUE | asOBJ_POD | asOBJ_APP_CLASS_ALLFLOATS |
                                               asOBJ_APP_CLASS_ALIGN8 | asGetTypeTraits<Value>(),
                                           sizeof(Value));
    type.constructor("void f()", "", [](Value* memory) { *memory = {}; });
    return type;
}

/// The map, with a NavMesh's tiles rebuilt if they wait for it.
ai::Map& upToDate(const MapHandle& handle);
/// Declares a type of map, with all that nav::Map has.
script::TypeBinder bindMapType(script::Catalog& catalog, const char* name, const char* doc);
/// Adds a method that is only for scripts that may draw, and goes back to `topic`.
void bindDraw(script::Catalog& catalog, const char* topic, const char* space, const char* type, const char* declaration,
              const char* doc, auto native) {
    catalog.begin("draw", space);
    catalog.extend(type).method(declaration, doc, native);
    catalog.begin(topic, space);
}

} // namespace fulcrum::api
