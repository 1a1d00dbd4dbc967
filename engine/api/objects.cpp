#include "api/behaviors.hpp"
#include "api/handles.hpp"
#include "api/runtime.hpp"
#include "api/strings.hpp"
#include "api/topics.hpp"
#include "script/heap/container.hpp"
#include "sim/ai_player.hpp"
#include "sim/trigger.hpp"
#include "sim/world.hpp"

#include <fmt/core.h>

#include "sim/projectile.hpp"
#include "sim/tile_layer.hpp"
#include <algorithm>

namespace fulcrum::api {
namespace {

using script::Array;
using script::TypeBinder;
using sim::SimObject;
using Text = const std::string&;

struct ScriptClass {
    const char* name;
    std::string_view parent;
    const char* doc;
    SimObject* (*downcast)(SimObject&);
};

/// Every class has SimObject at its start, so the pointer stays the same.
template <class Object>
SimObject* castTo(SimObject& object) {
    return dynamic_cast<Object*>(&object);
}

constexpr std::array<ScriptClass, 12> classes{{
    {"SimObject", "", "Anything in the world. cast<Player>(object) gives null unless it is one.", nullptr},
    {"SimSet", "SimObject", "A SimObject that lists others, without owning them.", castTo<sim::SimSet>},
    {"SimGroup", "SimSet", "A SimSet that owns its members: deleting it deletes them.", castTo<sim::SimGroup>},
    {"Path", "SimGroup", "A SimGroup of Markers that make a route.", castTo<sim::Path>},
    {"Marker", "SimObject", "A SimObject that names a place.", castTo<sim::Marker>},
    {"Trigger", "SimObject", "A SimObject that reports who enters, stays in and leaves a zone.", castTo<sim::Trigger>},
    {"StaticShape", "SimObject", "A SimObject such as a wall or a crate.", castTo<sim::StaticShape>},
    {"Item", "SimObject", "A SimObject to pick up.", castTo<sim::Item>},
    {"Projectile", "SimObject", "A SimObject that flies straight until it hits something.", castTo<sim::Projectile>},
    {"TileLayer", "SimGroup", "A SimGroup that is drawn as a grid of tiles, and owns their walls.",
     castTo<sim::TileLayer>},
    {"Player", "SimObject", "A SimObject that walks as a person or a script tells it.", castTo<sim::Player>},
    {"AIPlayer", "Player", "A Player that walks and aims by itself.", castTo<sim::AIPlayer>},
}};

bool derivesFrom(const ScriptClass& derived, std::string_view base) {
    if (derived.parent.empty()) return false;
    return derived.parent == base || derivesFrom(*std::ranges::find(classes, derived.parent, &ScriptClass::name), base);
}

void bindCasts(script::Catalog& catalog, const ScriptClass& derived, const ScriptClass& base) {
    const auto declare = [&](const char* pattern, const char* to) {
        return catalog.keep(fmt::format(fmt::runtime(pattern), to));
    };
    const auto same = [](SimObject& self) { return &self; };
    catalog.extend(derived.name).method(declare("{}@+ opImplCast()", base.name), "", same);
    catalog.extend(derived.name).method(declare("const {}@+ opImplCast() const", base.name), "", same);
    catalog.extend(base.name).method(declare("{}@+ opCast()", derived.name), "", derived.downcast, derived.name);
    catalog.extend(base.name).method(declare("const {}@+ opCast() const", derived.name), "", derived.downcast,
                                     derived.name);
}

const mission::Field& fieldOf(const SimObject& object, Text key) {
    return alive(object).fields().require(key, object.describe());
}

void bindIdentity(TypeBinder type) {
    type.method("int get_id() const property", "Never reused. It can still be read after deletion.",
                [](const SimObject& self) { return self.id(); });
    type.method("string get_name() const property", "Empty if it has none. It can still be read after deletion.",
                [](const SimObject& self) { return self.name(); });
    type.method("string get_className() const property", "Such as \"AIPlayer\".",
                [](const SimObject& self) { return self.className(); });
    type.method("string get_dataBlock() const property", "The name of its datablock; empty if it has none.",
                [](const SimObject& self) { return alive(self).datablock() ? self.datablock()->name : ""; });
    type.method("SimGroup@+ get_group() const property", "The group that owns it.",
                [](const SimObject& self) { return alive(self).group(); });
    type.method("Behavior@+ get_behavior() const property", "The script object that drives it, or null.",
                [](const SimObject& self) { return Runtime::current().behaviors().scriptObjectOf(alive(self)); });
    type.method("Vec2 get_position() const property", "Of its centre, in metres.",
                [](const SimObject& self) { return alive(self).position(); });
    type.method("double get_angle() const property", "Which way it faces, counter-clockwise from +x.",
                [](const SimObject& self) { return alive(self).angle(); });
    type.method("Vec2 get_velocity() const property", "In metres per second.",
                [](const SimObject& self) { return alive(self).velocity(); });
    type.method("double get_damageLevel() const property", "All the damage that it has taken.",
                [](const SimObject& self) { return alive(self).damageLevel(); });
    type.method("double distanceTo(const SimObject@+ other) const", "Between the centres.",
                [](const SimObject& self, const SimObject* other) {
                    return distance(alive(self).position(), alive(other, "the other object").position());
                });

    type.method("bool hasField(const string&in key) const", "Whether it or its datablock sets that field.",
                [](const SimObject& self, Text key) { return alive(self).fields().find(key) != nullptr; });
    type.method("string getField(const string&in key) const", "Its own value, else its datablock's, else an error.",
                [](const SimObject& self, Text key) { return fieldOf(self, key).value; });
    type.method("double getNumber(const string&in key) const", "A field, as a number.",
                [](const SimObject& self, Text key) { return mission::asNumber(fieldOf(self, key)); });
    type.method("int getInt(const string&in key) const", "A field, as a whole number.",
                [](const SimObject& self, Text key) { return mission::asInteger(fieldOf(self, key)); });
    type.method("bool getFlag(const string&in key) const", "A field, as true or false.",
                [](const SimObject& self, Text key) { return mission::asFlag(fieldOf(self, key)); });
    type.method("Vec2 getVec2(const string&in key) const", "A field, as two numbers.",
                [](const SimObject& self, Text key) { return mission::asVector(fieldOf(self, key)); });
}

void setField(SimObject& self, Text key, Text value) {
    script::chargeItems(4);
    script::chargeBytes(key.size() + value.size());
    alive(self).setField(key, value);
}

void bindEditing(TypeBinder type) {
    type.method("void setPosition(const Vec2&in position)", "Jumps there.",
                [](SimObject& self, const Vec2& position) { alive(self).place(position, self.angle()); });
    type.method("void setAngle(double angle)", "Turns at once.",
                [](SimObject& self, double angle) { alive(self).place(self.position(), angle); });
    type.method("void setVelocity(const Vec2&in velocity)", "For a body. One without mass then glides through walls.",
                [](SimObject& self, const Vec2& velocity) {
                    auto* body = dynamic_cast<sim::Body*>(&alive(self));
                    if (!body) throw InputError(fmt::format("{} has no body to move", self.describe()));
                    body->setVelocity(velocity);
                });
    type.method("void setField(const string&in key, const string&in value)",
                "Sets its own value. A built-in field, such as color or label, takes effect at once.", setField);
    type.method("void setField(const string&in key, double value)", "The same, for a number.",
                [](SimObject& self, Text key, double value) { setField(self, key, fmt::format("{}", value)); });
    type.method("void setField(const string&in key, bool value)", "The same, for a flag.",
                [](SimObject& self, Text key, bool value) { setField(self, key, value ? "true" : "false"); });
    type.method("void setField(const string&in key, const Vec2&in value)", "The same, for a point.",
                [](SimObject& self, Text key, const Vec2& value) {
                    setField(self, key, fmt::format("{} {}", value.x, value.y));
                });
    type.method("void delete()", "Calls onRemove and removes it at once. Deleting it again does nothing.",
                [](SimObject& self) {
                    Runtime::current().world().remove(self);
                    script::Host::current().unwindIfFailed();
                });
}

void bindSet(TypeBinder type) {
    type.method("array<SimObject@>@ get_members() const property", "A copy of the list, in the order they were added.",
                [](const sim::SimSet& self) { return Array::resultOf(alive(self).members()); });
    type.method(
        "bool contains(const SimObject@+ object) const", "Whether it is a member.",
        [](const sim::SimSet& self, const SimObject* object) { return object && alive(self).contains(*object); });
}

void bindSetEditing(TypeBinder type) {
    type.method("void add(SimObject@+ object)", "A SimGroup takes it from its old group.",
                [](sim::SimSet& self, SimObject* object) { alive(self).add(alive(object, "the object")); });
    type.method("void remove(SimObject@+ object)", "A SimGroup hands it to MissionCleanup.",
                [](sim::SimSet& self, SimObject* object) { alive(self).remove(alive(object, "the object")); });
}

void bindZones(script::Catalog& catalog) {
    TypeBinder trigger = catalog.extend("Trigger");
    trigger.method("array<SimObject@>@ get_occupants() const property",
                   "Who is inside, in order of entry. In onLeaveTrigger the visitor is already gone from it.",
                   [](const sim::Trigger& self) { return Array::resultOf(self.occupants()); });
    trigger.method("bool contains(const SimObject@+ object) const", "Whether it is one of the occupants.",
                   [](const sim::Trigger& self, const SimObject* object) { return object && self.contains(*object); });
    TypeBinder path = catalog.extend("Path");
    path.method("array<Vec2>@ get_points() const property", "Where its markers are, in order.",
                [](const sim::Path& self) { return Array::resultOf(alive(self).points()); });
    path.method("bool get_isLooping() const property", "Whether the last point leads back to the first.",
                [](const sim::Path& self) { return alive(self).isLooping(); });
}

} // namespace

void bindWithSubclasses(script::Catalog& catalog, std::string_view className, void (*bind)(TypeBinder)) {
    for (const ScriptClass& each : classes) {
        if (each.name == className) bind(catalog.extend(each.name));
        if (derivesFrom(each, className)) bind(catalog.extend(each.name).undocumented());
    }
}

void bindObjects(script::Catalog& catalog) {
    catalog.begin("world");
    for (const ScriptClass& each : classes) bindHandleType(catalog, each.name, each.doc);
    for (const ScriptClass& derived : classes) {
        for (const ScriptClass& base : classes) {
            if (derivesFrom(derived, base.name)) bindCasts(catalog, derived, base);
        }
    }
    catalog.function("bool isObject(const SimObject@+ object)",
                     "False for null, and for an object that has been deleted.",
                     [](const SimObject* object) { return object && !object->isDeleted(); });
    bindWithSubclasses(catalog, "SimObject", bindIdentity);
    bindWithSubclasses(catalog, "SimSet", bindSet);
    bindZones(catalog);

    catalog.begin("edit");
    bindWithSubclasses(catalog, "SimObject", bindEditing);
    bindWithSubclasses(catalog, "SimSet", bindSetEditing);
}

} // namespace fulcrum::api
