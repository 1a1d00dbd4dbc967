#pragma once

#include "sim/physics.hpp"

namespace fulcrum::sim {

/// Finds who has entered and left each trigger. Its work follows what has moved, so idle triggers cost nothing.
class TriggerWatch {
public:
    explicit TriggerWatch(const Physics& physics);
    ~TriggerWatch();

    /// The trigger is new or has moved.
    void place(Trigger& trigger);
    void remove(Trigger& trigger);
    /// The body is new, has moved or is deleted.
    void noteMoved(Body& body);

    /// Every leave, then every enter, then every tick that is due; each by trigger id, then visitor id.
    void deliver();
    /// Only the leaves that deletions have caused, until there are no more.
    void deliverFarewells();

private:
    struct Zones;
    struct Crossing;

    void findCrossings(Body& body, std::vector<Crossing>& leaves, std::vector<Crossing>& enters);
    void deliverLeaves(std::vector<Crossing>& leaves);

    const Physics& m_physics;
    std::unique_ptr<Zones> m_zones;
    Mask m_watchedKinds = 0;
    std::vector<Ref<Body>> m_toCheck;
    std::map<ObjectId, Ref<Trigger>> m_occupied;
};

} // namespace fulcrum::sim
