#include "api/handles.hpp"
#include "api/topics.hpp"
#include "script/heap/container.hpp"
#include "sim/ai_player.hpp"
#include "sim/group.hpp"

namespace fulcrum::api {
namespace {

using script::TypeBinder;
using sim::AIPlayer;
using sim::Player;
using sim::SimObject;

constexpr int stepsPerRay = 4;

void bindSenses(TypeBinder type) {
    type.method("bool get_isMoving() const property", "Whether it has a destination that it has not reached.",
                [](const AIPlayer& self) { return alive(self).isMoving(); });
    type.method("Vec2 get_moveDestination() const property", "Its own position when it is not moving.",
                [](const AIPlayer& self) { return alive(self).moveDestination(); });
    type.method("double get_moveSpeed() const property", "As a fraction of maxSpeed.",
                [](const AIPlayer& self) { return alive(self).moveSpeed(); });
    type.method("SimObject@+ get_aimObject() const property", "Null when it has none, or that one is deleted.",
                [](const AIPlayer& self) { return alive(self).aimObject(); });
    type.method("bool checkInLos(const SimObject@+ target) const",
                "Whether no solid StaticShape is between the centres.",
                [](const AIPlayer& self, const SimObject* target) {
                    script::chargeItems(stepsPerRay);
                    return alive(self).checkInLos(alive(target, "the target"));
                });
    type.method("bool checkInFoV(const SimObject@+ target, double fieldOfView) const",
                "Whether the target is in a cone of that whole width, in radians, about the way it faces.",
                [](const AIPlayer& self, const SimObject* target, double fieldOfView) {
                    return alive(self).checkInFoV(alive(target, "the target"), fieldOfView);
                });
}

void bindSteering(TypeBinder type) {
    type.method("void setMoveDestination(const Vec2&in destination, bool slowDown = true)",
                "Walks straight there, then stops and calls onReachDestination.",
                [](AIPlayer& self, const Vec2& destination, bool slowDown) {
                    commanded(self).setMoveDestination(destination, slowDown);
                });
    type.method("void followPoints(const array<Vec2>&in points, bool isLooping = false)",
                "Walks through them in order.", [](AIPlayer& self, const script::Array& points, bool isLooping) {
                    commanded(self).followPoints(points.toVector<Vec2>(), isLooping);
                });
    type.method("void followPath(const Path@+ path)", "Walks through its markers, for ever if it loops.",
                [](AIPlayer& self, const sim::Path* path) {
                    script::chargeItems(alive(path, "the path").members().size());
                    commanded(self).followPoints(path->points(), path->isLooping());
                });
    type.method("void stop()", "Forgets its destination.", [](AIPlayer& self) { commanded(self).stop(); });
    type.method("void setMoveSpeed(double fraction)", "Of maxSpeed, from 0 to 1.",
                [](AIPlayer& self, double fraction) { commanded(self).setMoveSpeed(fraction); });
    type.method("void setAimLocation(const Vec2&in location)", "Faces that point, wherever it walks.",
                [](AIPlayer& self, const Vec2& location) { commanded(self).setAimLocation(location); });
    type.method("void setAimObject(SimObject@+ target)", "Faces it, and reports when it comes into sight or goes out.",
                [](AIPlayer& self, SimObject* target) { commanded(self).setAimObject(alive(target, "the target")); });
    type.method("void clearAim()", "Faces the way it walks again.", [](AIPlayer& self) { commanded(self).clearAim(); });
}

} // namespace

void bindCharacters(script::Catalog& catalog) {
    catalog.begin("world");
    bindWithSubclasses(catalog, "Player", [](TypeBinder type) {
        type.method("double get_maxSpeed() const property", "In metres per second.",
                    [](const Player& self) { return alive(self).maxSpeed(); });
    });
    bindSenses(catalog.extend("AIPlayer"));

    catalog.begin("steering");
    bindSteering(catalog.extend("AIPlayer"));

    catalog.begin("edit");
    bindWithSubclasses(catalog, "Player", [](TypeBinder type) {
        type.method(
            "void setMove(const Vec2&in direction)",
            "Walks that way until told otherwise. A length of 1 is full speed. An AIPlayer's orders override it.",
            [](Player& self, const Vec2& direction) { alive(self).setMove({direction}); });
    });
}

} // namespace fulcrum::api
