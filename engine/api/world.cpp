#include "sim/world.hpp"

#include "api/handles.hpp"
#include "api/runtime.hpp"
#include "api/topics.hpp"
#include "script/heap/container.hpp"

#include <fmt/core.h>

namespace fulcrum::api {
namespace {

using script::Array;
using sim::SimObject;
using Text = const std::string&;

constexpr int stepsPerQuery = 4;
constexpr int stepsPerObject = 50;

sim::World& world() {
    return Runtime::current().world();
}

struct RayHit : RefCounted {
    Ref<SimObject> object;
    Vec2 point;
    Vec2 normal;
};

RayHit* castRay(const Vec2& from, const Vec2& to, sim::Mask mask, const SimObject* ignored) {
    script::chargeItems(stepsPerQuery);
    const std::optional<sim::RayHit> hit = world().physics().castRay(from, to, mask, ignored);
    if (!hit) return nullptr;
    auto* result = new RayHit;
    result->object = hit->body;
    result->point = hit->point;
    result->normal = hit->normal;
    return result;
}

Array* overlapping(const Shape& shape, Vec2 center, sim::Mask mask) {
    script::chargeItems(stepsPerQuery);
    return Array::resultOf(world().physics().overlapping(shape, center, 0, mask));
}

double checkedSize(double size, std::string_view what) {
    if (mission::checked(size, what) > 0) return size;
    throw InputError(fmt::format("{} is {:g}; it must be positive", what, size));
}

Array* findAll(Text kind) {
    script::chargeItems(world().objects().size(), 4);
    std::vector<SimObject*> found;
    for (const auto& [id, object] : world().objects()) {
        const sim::Datablock* datablock = object->datablock();
        if (object->className() == kind || (datablock && datablock->name == kind)) found.push_back(object.get());
    }
    return Array::resultOf(found);
}

void chargeFor(const mission::Mission& mission) {
    for (const auto& [className, count] : mission::countByClass(mission)) script::chargeItems(count * stepsPerObject);
}

SimObject* create(const mission::Mission& additions, sim::SimGroup* parent) {
    chargeFor(additions);
    const Ref<SimObject> object = world().create(additions, parent ? &alive(*parent) : nullptr);
    script::Host::current().unwindIfFailed();
    return object.get(); // The world holds it until the end of the tick, even if it is deleted.
}

SimObject* spawn(Text datablockName, const Vec2& position, sim::SimGroup* parent) {
    const sim::Datablock& datablock = world().datablocks().require(datablockName);
    script::chargeItems(stepsPerObject);
    const Ref<SimObject> object = world().spawn(datablock, position, 0, parent ? &alive(*parent) : nullptr);
    script::Host::current().unwindIfFailed();
    return object.get();
}

void loadMission(Text path) {
    Runtime& runtime = Runtime::current();
    mission::Mission mission = mission::parseMission(runtime.readFile(path), path, runtime.files());
    chargeFor(mission);
    world().loadMission(std::move(mission));
    runtime.host().unwindIfFailed();
}

SimObject* createSubmitted(Text file, sim::SimGroup* parent) {
    const FileSource* files = Runtime::current().guestFiles();
    if (!files) throw InputError("there is no submission");
    if (parent) alive(*parent);
    try {
        return create(mission::readMission(file, *files), parent);
    } catch (const InputError& error) {
        script::Host::current().fail({script::Failure::Kind::Compile, script::Role::Guest, {error.diagnostic()}});
    }
    script::Host::current().stop();
}

void bindQueries(script::Catalog& catalog) {
    catalog.begin("world", "mask");
    catalog.constant("const uint staticShapes", "Kinds of body for a query. Join them with |.",
                     &sim::mask::staticShapes);
    catalog.constant("const uint items", "Items.", &sim::mask::items);
    catalog.constant("const uint players", "Players that are not AIPlayers.", &sim::mask::players);
    catalog.constant("const uint aiPlayers", "AIPlayers.", &sim::mask::aiPlayers);
    catalog.constant("const uint all", "Every body.", &sim::mask::all);

    catalog.begin("world", "sim");
    script::TypeBinder hit = bindHandleType(catalog, "RayHit", "Where a ray met a body.");
    hit.method("SimObject@+ get_object() const property", "The body.",
               [](const RayHit& self) { return self.object.get(); });
    hit.method("Vec2 get_point() const property", "On its surface.", [](const RayHit& self) { return self.point; });
    hit.method("Vec2 get_normal() const property", "Out of the surface, with length 1.",
               [](const RayHit& self) { return self.normal; });
    catalog.function("RayHit@+ castRay(const Vec2&in from, const Vec2&in to, uint kinds = mask::all, "
                     "const SimObject@+ ignored = null)",
                     "The nearest hit, or null. A body that contains `from` is not hit.", castRay);
    catalog.function("bool isClear(const Vec2&in from, const Vec2&in to)",
                     "Whether no solid StaticShape is between them.", [](const Vec2& from, const Vec2& to) {
                         script::chargeItems(stepsPerQuery);
                         return world().physics().isClear(from, to, nullptr);
                     });
    catalog.function("array<SimObject@>@ findInCircle(const Vec2&in center, double radius, uint kinds = mask::all)",
                     "The bodies that overlap it, in order of id.",
                     [](const Vec2& center, double radius, sim::Mask mask) {
                         return overlapping({.radius = checkedSize(radius, "the radius")}, center, mask);
                     });
    catalog.function("array<SimObject@>@ findInBox(const Vec2&in center, const Vec2&in size, uint kinds = mask::all)",
                     "The bodies that overlap it, in order of id.",
                     [](const Vec2& center, const Vec2& size, sim::Mask mask) {
                         const Vec2 sides{checkedSize(size.x, "the width"), checkedSize(size.y, "the height")};
                         return overlapping({.corners = boxPolygon(sides)}, center, mask);
                     });
}

} // namespace

void bindWorld(script::Catalog& catalog) {
    catalog.begin("world", "sim");
    catalog.constant("const double tickSeconds", "The length of a tick: 0.032.", &tickSeconds);
    catalog.function("int tick()", "How many ticks have begun.", [] { return static_cast<int>(world().now()); });
    catalog.function("double time()", "The same, in seconds.",
                     [] { return static_cast<double>(world().now()) * tickSeconds; });
    catalog.function("SimObject@+ find(const string&in name)", "The object of that name, or null.",
                     [](Text name) { return world().find(name); });
    catalog.function("SimObject@+ find(int id)", "The object with that id, or null.",
                     [](int id) { return world().find(id); });
    catalog.function("SimObject@+ get(const string&in name)", "As find, but a missing one is an error.",
                     [](Text name) { return &world().require(name); });
    catalog.function("array<SimObject@>@ findAll(const string&in kind)",
                     "The objects whose className or dataBlock is `kind`, in order of id.", findAll);
    bindQueries(catalog);

    catalog.begin("edit", "sim");
    catalog.function("SimObject@+ spawn(const string&in dataBlock, const Vec2&in position, SimGroup@+ group = null)",
                     "Creates an object from a datablock, by default in MissionCleanup. It acts from the next tick.",
                     spawn);
    catalog.function(
        "SimObject@+ create(const string&in missionText, SimGroup@+ group = null)",
        "Adds datablocks and objects that are written as in a mission file. Returns the last outer object.",
        [](Text text, sim::SimGroup* parent) {
            script::chargeItems(text.size(), 16);
            return create(mission::parseMission(text, "sim::create", Runtime::current().files()), parent);
        });

    catalog.begin("missions", "sim");
    catalog.function("void loadMission(const string&in path)",
                     "Ends the mission and loads this one. From a callback, that happens at the end of the tick.",
                     loadMission);
    catalog.function("void resetMission()", "Deletes what is in MissionCleanup, then calls onMissionReset.",
                     [] { world().resetMission(); });
    catalog.function("void endMission()", "Calls onMissionEnded, then deletes every object and event.",
                     [] { world().endMission(); });
    catalog.function("void quit()", "Ends the run after this tick. A window stays open on the last picture.",
                     [] { Runtime::current().wantsToQuit = true; });
    catalog.function("SimObject@+ createSubmitted(const string&in file, SimGroup@+ group = null)",
                     "As sim::create, from a mission file that is handed in. A fault in it is the submission's.",
                     createSubmitted);
    catalog.function("bool hasWindow()", "False for a headless run, even one that saves a screenshot.",
                     [] { return Runtime::current().hasWindow(); });
    catalog.function("void limitSubmission(int64 steps)",
                     "From now, the run stops with the student's line if the submission takes more steps than this.",
                     [](std::int64_t steps) { script::Host::current().limitGuest(steps); });
    catalog.function("bool hasSubmission()", "Whether there is a student's code, or a solution, to import from.",
                     [] { return script::Host::current().module(script::Role::Guest) != nullptr; });
    catalog.function("bool hasStudentCode()", "The same, but false for the assignment's own solution.", [] {
        return Runtime::current().guestFiles() != nullptr && !Runtime::current().isGuestTheSolution();
    });
}

} // namespace fulcrum::api
