#pragma once

#include "sim/group.hpp"
#include "sim/timers.hpp"
#include "sim/trigger_watch.hpp"

#include "core/random.hpp"
#include <unordered_map>

namespace fulcrum::sim {

inline constexpr const char* missionGroupName = "MissionGroup";
inline constexpr const char* cleanupGroupName = "MissionCleanup";

/// One authoritative simulation. Functions that take a user's values throw InputError.
class World {
public:
    static constexpr std::size_t mostObjects = 200'000;
    static constexpr std::size_t mostEffectsInATick = 500;

    /// While one exists, a change of mission waits for the end of the tick, and tick may not be called.
    class Busy {
    public:
        explicit Busy(World& world) : m_world(world) { ++m_world.m_busyness; }
        ~Busy() { --m_world.m_busyness; }

    private:
        World& m_world;
    };

    /// The listener must outlive the world.
    explicit World(WorldListener& listener) : m_listener(listener) {}
    /// Calls no callbacks.
    ~World();

    /// Input, timers, think, physics, collisions, triggers, deletion, snapshot. If a mission that was waiting for
    /// the deletion phase fails to load, the tick is completed and then throws that InputError.
    void tick();
    /// The tick that is running, or else the last one; 0 before the first.
    Tick now() const { return m_now; }

    /// Ends the mission, if there is one, and builds this one under MissionGroup. A failure leaves no mission.
    void loadMission(mission::Mission mission);
    /// Replaces MissionCleanup, and so deletes all that was created since loading.
    void resetMission();
    /// Deletes everything but the datablocks, and cancels every event.
    void endMission();
    /// Rises whenever a mission ends or is loaded, which is when clients must start afresh.
    int missionSerial() const { return m_missionSerial; }

    /// Adds datablocks and objects; returns the last top-level object, if any. `parent` defaults to MissionCleanup.
    Ref<SimObject> create(const mission::Mission& additions, SimGroup* parent = nullptr);
    Ref<SimObject> spawn(const Datablock& datablock, Vec2 position, double angle = 0, SimGroup* parent = nullptr);
    /// Calls onRemove, deletes a group's members, and marks the object. It is freed at the end of the tick.
    void remove(SimObject& object);

    /// Null when there is none. Names ignore case.
    SimObject* find(ObjectId id) const;
    SimObject* find(std::string_view name) const;
    SimObject& require(std::string_view name) const;
    const std::map<ObjectId, Ref<SimObject>>& objects() const { return m_objects; }
    SimGroup& cleanupGroup();

    /// What has been created, moved, restyled or deleted since the last snapshot phase.
    const std::vector<Ref<SimObject>>& changes() const { return m_changes; }
    /// Has clients show it, in the next snapshot phase.
    void play(Effect effect);
    const std::vector<Effect>& effects() const { return m_effects; }
    /// For hits, misses and spread. It is apart from the scripts' numbers, so that a shot does not shift those.
    Random& random() { return m_random; }

    Datablocks& datablocks() { return m_datablocks; }
    const Datablocks& datablocks() const { return m_datablocks; }
    Timers& timers() { return m_timers; }
    Physics& physics() { return m_physics; }
    TriggerWatch& triggers() { return m_triggers; }
    WorldListener& listener() { return m_listener; }

    /// Has the object think from the next think phase, for as long as it wants to.
    void wake(SimObject& object);

private:
    friend class SimObject;
    friend class ObjectBuilder;

    void admit(SimObject& object);
    void noteChange(SimObject& object);

    void startNewborns();
    void think();
    void deliverCollisions();
    void removeMembers(SimGroup& group);
    void freeDeleted();

    /// Runs `change` now or, when busy, in the deletion phase.
    void changeMission(std::function<void()> change);
    /// Runs every change that has waited, and returns the first failure.
    std::optional<Diagnostic> runMissionChanges();
    void buildMission(const mission::Mission& mission);
    void tearDownMission();

    WorldListener& m_listener;
    Tick m_now = 0;
    ObjectId m_lastId = 0;
    int m_busyness = 0;

    Datablocks m_datablocks;
    std::map<ObjectId, Ref<SimObject>> m_objects;
    std::unordered_map<std::string, SimObject*> m_byLowercaseName;
    Physics m_physics;
    TriggerWatch m_triggers{m_physics};
    Timers m_timers;

    bool m_hasMission = false;
    int m_missionSerial = 0;
    Ref<SimGroup> m_cleanupGroup;
    std::vector<std::function<void()>> m_missionChanges;

    std::vector<Ref<SimObject>> m_newborns;
    std::vector<Ref<SimObject>> m_thinkers; ///< In order of id.
    std::vector<Ref<SimObject>> m_newThinkers;
    std::vector<Ref<SimObject>> m_deleted;
    std::vector<Ref<SimObject>> m_changes;
    std::vector<Effect> m_effects;
    Random m_random;
};

} // namespace fulcrum::sim
