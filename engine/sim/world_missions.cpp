// The part of World that loads, resets and ends missions.

#include "core/text.hpp"
#include "sim/object_builder.hpp"
#include "sim/world.hpp"

namespace fulcrum::sim {
namespace {

bool isRoot(const mission::Declaration& declaration) {
    return equalsIgnoringCase(declaration.className, "Scene") ||
           (equalsIgnoringCase(declaration.className, "SimGroup") &&
            equalsIgnoringCase(declaration.name, missionGroupName));
}

} // namespace

SimGroup& World::cleanupGroup() {
    if (!m_cleanupGroup || m_cleanupGroup->isDeleted()) {
        ObjectBuilder builder(*this);
        m_cleanupGroup = static_cast<SimGroup*>(&builder.build({"SimGroup", "MissionCleanup"}, nullptr));
        builder.finish();
    }
    return *m_cleanupGroup;
}

void World::changeMission(std::function<void()> change) {
    if (m_busyness > 0) return m_missionChanges.push_back(std::move(change));
    const Busy busy(*this);
    change();
}

void World::loadMission(mission::Mission mission) {
    changeMission([this, mission = std::move(mission)] {
        tearDownMission();
        buildMission(mission);
        m_hasMission = true;
        m_listener.onMissionLoaded();
    });
}

void World::buildMission(const mission::Mission& mission) {
    ObjectBuilder builder(*this);
    builder.declare(mission.datablocks);
    SimGroup* root = nullptr;
    if (mission.objects.empty() || !isRoot(mission.objects.front())) {
        root = static_cast<SimGroup*>(&builder.build({"SimGroup", missionGroupName}, nullptr));
    }
    for (const mission::Declaration& declaration : mission.objects) {
        SimObject& object = builder.build(declaration, root);
        if (!root) root = static_cast<SimGroup*>(&object);
    }
    m_byLowercaseName.emplace(lowercase(missionGroupName), root); // A Scene has a name of its own as well.
    cleanupGroup();
    builder.finish();
}

void World::resetMission() {
    changeMission([this] {
        remove(cleanupGroup());
        cleanupGroup();
        m_listener.onMissionReset();
    });
}

void World::endMission() {
    changeMission([this] { tearDownMission(); });
}

void World::tearDownMission() {
    if (std::exchange(m_hasMission, false)) {
        m_listener.onMissionEnded();
        m_timers.clear();
    }
    if (SimObject* root = find(missionGroupName)) remove(*root);
    if (m_cleanupGroup) remove(*m_cleanupGroup);
}

} // namespace fulcrum::sim
