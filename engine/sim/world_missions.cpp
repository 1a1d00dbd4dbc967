// The part of World that loads, resets and ends missions.

#include "core/text.hpp"
#include "sim/object_builder.hpp"
#include "sim/world.hpp"

#include <algorithm>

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
        m_cleanupGroup = static_cast<SimGroup*>(&builder.build({"SimGroup", cleanupGroupName}, nullptr));
        builder.finish();
    }
    return *m_cleanupGroup;
}

void World::changeMission(std::function<void()> change) {
    if (m_busyness > 0) return m_missionChanges.push_back(std::move(change));
    const Busy busy(*this);
    change();
}

std::optional<Diagnostic> World::runMissionChanges() {
    std::optional<Diagnostic> failure;
    for (const std::function<void()>& change : std::exchange(m_missionChanges, {})) {
        try {
            change();
        } catch (const InputError& error) {
            if (!failure) failure = error.diagnostic();
        }
    }
    return failure;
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
    builder.declare(mission);

    // The root comes first wherever it is written, since an included file may declare objects above it.
    const auto written = std::ranges::find_if(mission.objects, isRoot);
    mission::Declaration emptyRoot{"SimGroup", missionGroupName};
    if (written != mission.objects.end()) {
        emptyRoot = {written->className, written->name, written->parent, written->fields, {}, written->origin};
    }
    auto* root = static_cast<SimGroup*>(&builder.build(emptyRoot, nullptr));
    m_byLowercaseName.emplace(lowercase(missionGroupName), root); // A Scene has a name of its own as well.

    for (auto declaration = mission.objects.begin(); declaration != mission.objects.end(); ++declaration) {
        if (declaration != written) {
            builder.build(*declaration, root);
            continue;
        }
        for (const mission::Declaration& child : declaration->children) builder.build(child, root);
    }
    cleanupGroup();
    builder.finish();
}

void World::resetMission() {
    changeMission([this] {
        remove(cleanupGroup());
        m_triggers.deliverFarewells();
        cleanupGroup();
        m_listener.onMissionReset();
    });
}

void World::endMission() {
    changeMission([this] { tearDownMission(); });
}

void World::tearDownMission() {
    ++m_missionSerial;
    const bool hadMission = std::exchange(m_hasMission, false);
    if (hadMission) m_listener.onMissionEnded();
    if (SimObject* root = find(missionGroupName)) remove(*root);
    if (m_cleanupGroup) remove(*m_cleanupGroup);
    m_triggers.deliverFarewells();
    // Nothing that those callbacks created or scheduled may reach the next mission.
    if (m_cleanupGroup) remove(*m_cleanupGroup);
    if (hadMission) m_timers.clear();
}

} // namespace fulcrum::sim
