#include "api/handles.hpp"
#include "client/bounds.hpp"
#include "client/obstacles.hpp"
#include "core/text.hpp"
#include "frontend/frontend.hpp"
#include "script/heap/container.hpp"

#include <fmt/core.h>

namespace fulcrum::frontend {
namespace {

using Text = const std::string&;
using GhostHandle = const api::Handle<ObjectId>;

const client::Replica& seen() {
    return Frontend::current().replica();
}

const client::Ghost& ghostOf(GhostHandle& handle) {
    if (const client::Ghost* ghost = seen().find(handle.thing)) return *ghost;
    throw InputError(fmt::format("the ghost of object {} has gone", handle.thing),
                     "it was deleted or left the scope: test `exists` before using one that you have kept");
}

GhostHandle* handleFor(ObjectId id) {
    return seen().find(id) ? new GhostHandle(id) : nullptr;
}

std::optional<mission::Field> findField(GhostHandle& handle, Text key) {
    const client::Ghost& ghost = ghostOf(handle);
    if (const auto own = ghost.shared.find(lowercase(key)); own != ghost.shared.end())
        return mission::Field{key, own->second};
    const mission::Fields* datablock = seen().library().fields(ghost.identity.datablock);
    const mission::Field* field = datablock ? datablock->find(key) : nullptr;
    return field ? std::optional(*field) : std::nullopt;
}

mission::Field requireField(GhostHandle& handle, Text key) {
    if (std::optional<mission::Field> field = findField(handle, key)) return std::move(*field);
    throw InputError(fmt::format("the ghost of object {} has no field '{}'", handle.thing, key),
                     "a client sees the datablock's fields, and those that the object's sharedFields names");
}

script::Array* findGhosts(Text kind) {
    std::vector<Ref<GhostHandle>> kept;
    std::vector<GhostHandle*> found;
    for (const auto& [id, ghost] : seen().ghosts()) {
        if (!kind.empty() && ghost.identity.className != kind && ghost.identity.datablock != kind) continue;
        found.push_back(kept.emplace_back(handleFor(id)).get());
    }
    return script::Array::resultOf(found);
}

GhostHandle* findNamed(Text name) {
    for (const auto& [id, ghost] : seen().ghosts()) {
        if (!name.empty() && equalsIgnoringCase(ghost.identity.name, name)) return handleFor(id);
    }
    return nullptr;
}

bool isWayClear(const Vec2& from, const Vec2& to, double radius) {
    Bounds area;
    area.include(mission::checked(from, "the first point"), mission::checked(radius, "the radius"));
    area.include(mission::checked(to, "the second point"), radius);
    return client::Obstacles(seen().world(), area).isClear(from, to, radius);
}

void bindGhost(script::TypeBinder type) {
    type.method("bool get_exists() const property",
                "False once it is deleted or out of scope. Only its id can then be read.",
                [](GhostHandle& self) { return seen().find(self.thing) != nullptr; });
    type.method("int get_id() const property", "That of the server's object. Compare these, and not handles.",
                [](GhostHandle& self) { return self.thing; });
    type.method("string get_name() const property", "Empty if it has none.",
                [](GhostHandle& self) { return ghostOf(self).identity.name; });
    type.method("string get_className() const property", "Such as \"AIPlayer\".",
                [](GhostHandle& self) { return ghostOf(self).identity.className; });
    type.method("string get_dataBlock() const property", "Empty if it has none.",
                [](GhostHandle& self) { return ghostOf(self).identity.datablock; });
    type.method("string get_label() const property", "Its `label` field.",
                [](GhostHandle& self) { return ghostOf(self).appearance.label; });
    type.method("string get_animation() const property", "Its `animation` field.",
                [](GhostHandle& self) { return ghostOf(self).appearance.costume.animation; });
    type.method("bool get_isHidden() const property", "Its `hidden` field.",
                [](GhostHandle& self) { return ghostOf(self).appearance.isHidden; });
    type.method("Vec2 get_position() const property",
                "As it is shown: predicted for the client's own, and a little late for others.",
                [](GhostHandle& self) { return ghostOf(self).current.position; });
    type.method("double get_angle() const property", "Which way it faces.",
                [](GhostHandle& self) { return ghostOf(self).current.angle; });
    type.method("Vec2 get_velocity() const property", "Over the last tick.", [](GhostHandle& self) {
        return (ghostOf(self).current.position - ghostOf(self).previous.position) / tickSeconds;
    });
    type.method("Vec2 get_size() const property", "Of the upright box round its shape.",
                [](GhostHandle& self) { return ghostOf(self).boundsAt(ghostOf(self).current).size(); });
    type.method("double get_health() const property", "From 0 to maxHealth.",
                [](GhostHandle& self) { return ghostOf(self).gauges.health.level; });
    type.method("double get_maxHealth() const property", "0 for one that has no health.",
                [](GhostHandle& self) { return ghostOf(self).gauges.health.most; });
    type.method("double get_energy() const property", "From 0 to maxEnergy.",
                [](GhostHandle& self) { return ghostOf(self).gauges.energy.level; });
    type.method("double get_maxEnergy() const property", "0 for one that has no energy.",
                [](GhostHandle& self) { return ghostOf(self).gauges.energy.most; });
    type.method("bool get_isDead() const property", "Whether its health has run out.",
                [](GhostHandle& self) { return ghostOf(self).isDead(); });
    type.method("bool hasField(const string&in key) const", "Whether it shares that field, or its datablock sets it.",
                [](GhostHandle& self, Text key) { return findField(self, key).has_value(); });
    type.method("string getField(const string&in key) const", "Its shared value, else its datablock's, else an error.",
                [](GhostHandle& self, Text key) { return requireField(self, key).value; });
    type.method("double getNumber(const string&in key) const", "A field, as a number.",
                [](GhostHandle& self, Text key) { return asNumber(requireField(self, key)); });
    type.method("int getInt(const string&in key) const", "A field, as a whole number.",
                [](GhostHandle& self, Text key) { return asInteger(requireField(self, key)); });
    type.method("bool getFlag(const string&in key) const", "A field, as true or false.",
                [](GhostHandle& self, Text key) { return asFlag(requireField(self, key)); });
    type.method("Vec2 getVec2(const string&in key) const", "A field, as two numbers.",
                [](GhostHandle& self, Text key) { return asVector(requireField(self, key)); });
    type.method("string tileAt(const Vec2&in point) const", "For a TileLayer, the symbol there; otherwise a space.",
                [](GhostHandle& self, const Vec2& point) {
                    return std::string(1,
                                       ghostOf(self).appearance.tiles.symbolAt(point - ghostOf(self).current.position));
                });
}

} // namespace

void bindGhosts(script::Catalog& catalog) {
    catalog.begin("ghosts", "ghosts");
    bindGhost(
        api::bindHandleType(catalog, "Ghost", "A client's copy of one of the server's objects. It can only be read."));
    catalog.function("Ghost@+ own()", "The client's control object, or null.",
                     [] { return handleFor(seen().controlled()); });
    catalog.function("Ghost@+ find(int id)", "Null when it is not in scope.", handleFor);
    catalog.function("Ghost@+ find(const string&in name)", "The same, by name.", findNamed);
    catalog.function("array<Ghost@>@ findAll(const string&in kind = \"\")",
                     "Those whose className or dataBlock is `kind`, or else all, in order of id.", findGhosts);
    catalog.function("bool isClear(const Vec2&in from, const Vec2&in to, double radius = 0)",
                     "Whether a disc could go straight there without touching a solid body of mass 0.", isWayClear);
    catalog.function("string dataField(const string&in dataBlock, const string&in key)",
                     "A field of any datablock, once the game is entered.", [](Text datablock, Text key) {
                         const mission::Fields* fields = seen().library().fields(datablock);
                         if (!fields)
                             throw InputError(fmt::format("the server has sent no datablock '{}'", datablock),
                                              "they have all come by the time of onEnterGame");
                         return fields->require(key, datablock).value;
                     });
}

} // namespace fulcrum::frontend
