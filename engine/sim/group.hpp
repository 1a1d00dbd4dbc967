#pragma once

#include "sim/object.hpp"

namespace fulcrum::sim {

/// Objects in the order they were added. It does not own them, and deleted ones drop out.
class SimSet : public SimObject {
public:
    const std::vector<SimObject*>& members() const { return m_members; }
    bool contains(const SimObject& object) const;

    /// Adding a member again does nothing. Throws InputError if either is deleted.
    virtual void add(SimObject& object);
    virtual void remove(SimObject& object) { drop(object); }

    bool isVisual() const override { return false; }

protected:
    void drop(SimObject& object);
    void onLeave() override;
    virtual void onMembersChanged() {}

private:
    friend class World;

    std::vector<SimObject*> m_members;
};

/// Owns its members: an object is in one group, and deleting the group deletes them.
class SimGroup : public SimSet {
public:
    /// Takes the object from its old group. Throws InputError if a group would contain itself or nest too deep.
    void add(SimObject& object) override;
    /// Hands the object to MissionCleanup, since everything needs an owner.
    void remove(SimObject& object) override;

private:
    friend class World;

    int height() const;

    bool m_isClosed = false; ///< Its deletion has gone too far to take another member along.
};

/// A route through its Markers, in the order of their `seqNum`.
class Path final : public SimGroup {
public:
    std::vector<Vec2> points() const;
    bool isLooping() const { return m_isLooping; }
    bool isVisual() const override { return true; }

    /// Its picture is redrawn in the next think phase, once however many markers changed.
    void markStale();

private:
    void readPlacement() override { m_appearance.look = Look::Route; }
    void readSettings() override;
    Color defaultColor() const override { return palette::purple; }
    void onMembersChanged() override { markStale(); }
    bool wantsToThink() const override { return m_isStale || SimGroup::wantsToThink(); }
    void think() override;

    bool m_isLooping = false;
    bool m_isStale = false;
};

} // namespace fulcrum::sim
