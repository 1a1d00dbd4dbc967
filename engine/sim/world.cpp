#include "sim/world.hpp"

#include "core/spelling.hpp"
#include "core/text.hpp"
#include "sim/object_builder.hpp"
#include "sim/trigger.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::sim {

World::~World() {
    // Behaviours and events hold their objects, so these circles must be broken by hand. Everything is marked
    // first, because freeing them can run a script's destructor.
    for (const auto& [id, object] : m_objects) {
        object->m_life = SimObject::Life::Deleted;
        m_deleted.push_back(object);
    }
    m_physics.removeAll();
    for (const auto& [id, object] : std::exchange(m_objects, {})) object->onLeave();
    m_byLowercaseName.clear();
    m_timers.clear();
    for (const Ref<SimObject>& object : std::exchange(m_deleted, {})) object->m_behavior.reset();
}

void World::tick() {
    if (m_busyness > 0) throw InputError("the world cannot be advanced from inside one of its callbacks");
    const Busy busy(*this);
    ++m_now;
    startNewborns();
    m_listener.onInput();
    m_timers.runDue(m_now);
    think();
    m_physics.step(m_triggers);
    deliverCollisions();
    m_triggers.deliver();
    const std::optional<Diagnostic> failure = runMissionChanges();
    freeDeleted();
    m_listener.onSnapshot();
    for (const Ref<SimObject>& object : m_changes) object->m_changes = 0;
    m_changes.clear();
    m_effects.clear();
    if (failure) throw InputError(*failure);
}

void World::startNewborns() {
    for (const Ref<SimObject>& object : std::exchange(m_newborns, {})) {
        if (object->isDeleted()) continue;
        object->m_life = SimObject::Life::Acting;
        object->onStart();
        if (object->wantsToThink()) wake(*object);
    }
}

void World::wake(SimObject& object) {
    if (!std::exchange(object.m_isThinking, true)) m_newThinkers.emplace_back(&object);
}

void World::think() {
    m_listener.onThink();
    if (!m_newThinkers.empty()) {
        std::ranges::sort(m_newThinkers, byId);
        const auto firstNew = m_thinkers.insert(m_thinkers.end(), m_newThinkers.begin(), m_newThinkers.end());
        std::inplace_merge(m_thinkers.begin(), firstNew, m_thinkers.end(), byId);
        m_newThinkers.clear();
    }
    for (Ref<SimObject>& object : m_thinkers) {
        if (object->m_life == SimObject::Life::Newborn) continue;
        if (object->isActing()) object->think();
        if (object->isActing() && object->wantsToThink()) continue;
        object->m_isThinking = false;
        object = {};
    }
    std::erase(m_thinkers, Ref<SimObject>{});
}

void World::deliverCollisions() {
    const auto tell = [](Body& receiver, Body& sender) {
        if (receiver.isActing() && sender.isActing() && receiver.receivesCollisions() && sender.sendsCollisions()) {
            receiver.notify({.callback = Callback::Collision, .other = &sender});
        }
    };
    for (const auto& [first, second] : m_physics.takeCollisions()) {
        tell(*first, *second);
        tell(*second, *first);
    }
}

void World::freeDeleted() {
    while (!m_deleted.empty()) {
        m_triggers.deliverFarewells();
        for (const Ref<SimObject>& object : std::exchange(m_deleted, {})) object->m_behavior.reset();
    }
}

void World::noteChange(SimObject& object) {
    m_changes.emplace_back(&object);
}

void World::play(Effect effect) {
    if (m_effects.size() < mostEffectsInATick) m_effects.push_back(std::move(effect));
}

Ref<SimObject> World::spawn(const Datablock& datablock, Vec2 position, double angle, SimGroup* parent) {
    const ObjectClass* objectClass = findClassForDatablock(datablock.className);
    if (!objectClass) throw InputError(fmt::format("no class of object takes a {}", datablock.className));
    checked(position, "the position");
    mission::Mission additions;
    additions.objects.push_back(
        {.className = std::string(objectClass->name),
         .fields = {{"dataBlock", datablock.name}, {"position", fmt::format("{} {}", position.x, position.y)}}});
    if (angle != 0) additions.objects.back().fields.push_back({"angle", fmt::format("{}", angle)});
    return create(additions, parent);
}

void World::admit(SimObject& object) {
    if (m_objects.size() >= mostObjects) {
        throw InputError(fmt::format("the world already holds {} objects, which is the limit", withCommas(mostObjects)),
                         "is something creating objects without end?");
    }
    if (const SimObject* namesake = find(object.name())) {
        throw InputError(fmt::format("the name '{}' is taken by {}", object.name(), namesake->describe()));
    }
    object.m_world = this;
    object.onJoin();
    object.m_id = ++m_lastId;
    m_objects.emplace_hint(m_objects.end(), object.id(), &object);
    if (!object.name().empty()) m_byLowercaseName[lowercase(object.name())] = &object;
    m_newborns.emplace_back(&object);
    object.restyle();
}

Ref<SimObject> World::create(const mission::Mission& additions, SimGroup* parent) {
    ObjectBuilder builder(*this);
    builder.declare(additions);
    Ref<SimObject> last;
    for (const mission::Declaration& declaration : additions.objects) {
        last = &builder.build(declaration, parent ? parent : &cleanupGroup());
    }
    builder.finish();
    return last;
}

void World::remove(SimObject& object) {
    if (object.m_life >= SimObject::Life::Dying) return;
    const Busy busy(*this);
    object.m_life = SimObject::Life::Dying;
    m_deleted.emplace_back(&object);
    if (object.m_isAdded) object.notify({Callback::Remove});
    if (auto* group = dynamic_cast<SimGroup*>(&object)) removeMembers(*group);

    object.m_life = SimObject::Life::Deleted;
    object.onLeave();
    while (!object.m_sets.empty()) object.m_sets.back()->drop(object);
    m_byLowercaseName.erase(lowercase(object.name()));
    if (find(missionGroupName) == &object) m_byLowercaseName.erase(lowercase(missionGroupName));
    object.restyle();
    m_objects.erase(object.id());
}

// What an onRemove adds to the group, such as dropped loot, goes in the next round. The last round takes no more.
void World::removeMembers(SimGroup& group) {
    constexpr int rounds = 10;
    for (int round = 1; round <= rounds && !group.members().empty(); ++round) {
        group.m_isClosed = round == rounds;
        std::vector<Ref<SimObject>> members(group.members().begin(), group.members().end());
        std::ranges::sort(members, byId);
        for (; !members.empty(); members.pop_back()) {
            if (members.back()->group() == &group) remove(*members.back());
        }
    }
}

SimObject* World::find(ObjectId id) const {
    const auto found = m_objects.find(id);
    return found == m_objects.end() ? nullptr : found->second.get();
}

SimObject* World::find(std::string_view name) const {
    const auto found = m_byLowercaseName.find(lowercase(name));
    return found == m_byLowercaseName.end() ? nullptr : found->second;
}

SimObject& World::require(std::string_view name) const {
    if (SimObject* object = find(name)) return *object;
    std::vector<std::string> names;
    for (const auto& [id, object] : m_objects) {
        if (!object->name().empty()) names.push_back(object->name());
    }
    throw InputError(fmt::format("there is no object named '{}'", name), suggestOrList(name, names));
}

} // namespace fulcrum::sim
