#pragma once

#include "sim/body.hpp"
#include "sim/group.hpp"

namespace fulcrum::sim {

/// A zone that reports who enters, stays and leaves, to its own behaviour and then to the rest of its group.
class Trigger final : public SimObject {
public:
    /// In order of entry, without any that are deleted. Empty once the trigger itself is deleted.
    std::vector<Body*> occupants() const;
    bool hasOccupants() const;
    bool contains(const SimObject& object) const;
    bool isVisual() const override { return true; }

private:
    friend class TriggerWatch;

    struct Visit {
        Ref<Body> visitor;
        /// The others who heard the enter. They hear the leave even if they are no longer in the group.
        std::vector<ObjectId> informed{};
        /// Those who missed the enter because a callback deleted the visitor or the trigger; they miss the leave too.
        std::vector<ObjectId> uninformed{};
    };

    void readPlacement() override;
    void readSettings() override;
    Color defaultColor() const override { return palette::orange; }
    void onStart() override { onPlaced(); }
    void onPlaced() override;
    void onLeave() override;

    void enter(Body& visitor);
    void leave(Body& visitor);
    void tick();
    /// Itself, then the others of its group that handle `callback`, in order of id.
    std::vector<Ref<SimObject>> audience(Callback callback);
    std::vector<Ref<SimObject>> audienceForLeave(const Visit& visit);

    std::vector<Visit> m_visits;
    Mask m_mask = mask::players;
    Tick m_period = 1;
    Tick m_nextTick = 0;
    bool m_forwards = true;
    Ref<SimGroup> m_lastGroup; ///< Kept from its deletion until its last leave.
};

} // namespace fulcrum::sim
