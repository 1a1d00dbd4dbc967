#pragma once

#include "api/handles.hpp"
#include "api/runtime.hpp"
#include "script/heap/container.hpp"

// Between what scripts pass and get, and what the engine works on. Whatever checks throws InputError.
namespace fulcrum::api {

Vec2 checkedPoint(Vec2 point);
double checkedRadius(double radius);
std::vector<Vec2> pointsIn(const script::Array& points);
Polygon polygonIn(const script::Array& corners);
/// Also refuses one with no inside, or that crosses itself. `what` names it: "the floor".
Polygon simplePolygonIn(const script::Array& corners, std::string_view what);
/// Charges for testing each edge against every `power` corners, eight to a step.
std::vector<Polygon> obstaclesIn(const script::Array& polygons, int power, std::size_t extraPoints = 0);
/// The same, where each must be simple.
std::vector<Polygon> simplePolygonsIn(const script::Array& polygons);
Bounds roomBetween(Vec2 corner, Vec2 opposite);

/// Throws InputError for a null handle. `what` names the argument: "the walls".
template <class Thing>
const Thing& thingIn(const Handle<Thing>* handle, std::string_view what) {
    if (!handle) refuseNull(what);
    return handle->thing;
}

/// For a native that returns array<T@>.
template <class Thing>
script::Array* handlesTo(std::vector<Thing> things) {
    script::chargeItems(things.size());
    script::Array::Owned result = script::Array::makeResult();
    for (Thing& thing : things) {
        const Ref<Handle<Thing>> held = makeRef<Handle<Thing>>(std::move(thing));
        const Handle<Thing>* handle = held.get();
        result->items.append(&handle);
    }
    return result.release();
}

/// Reads a file, and blames the user's call for a fault in one that the user named.
auto parseFile(const std::string& path, const auto& parse) {
    Runtime& runtime = Runtime::current();
    try {
        return parse(runtime.readFile(path));
    } catch (const InputError& error) {
        if (runtime.isNamedByUser(path)) runtime.refuseCall(error.diagnostic());
        throw;
    }
}

/// It costs the same whether or not anyone is looking, so that a budget does not depend on that.
inline void addFigure(draw::Figure figure) {
    script::chargeItems(1);
    Runtime::current().canvas().add(std::move(figure));
}

} // namespace fulcrum::api
