#pragma once

#include "sim/player.hpp"

#include <optional>

namespace fulcrum::sim {

/// A Player that makes its own Move each tick, from a destination and an aim. With neither it costs nothing.
class AIPlayer final : public Player {
public:
    /// It is stuck when it has barely moved for this many ticks in a row.
    static constexpr int ticksUntilStuck = 30;

    AIPlayer() : Player(mask::aiPlayers) {}

    /// Heads straight there. `slowDown` brakes in time, which matters when its acceleration is limited.
    void setMoveDestination(Vec2 destination, bool slowDown);
    /// Walks through the points in order, and for ever if they loop.
    void followPoints(std::vector<Vec2> points, bool isLooping);
    /// Keeps to it, as far as its speed allows, until it is given a destination or stopped.
    void setMoveVelocity(Vec2 velocity);
    void stop();
    bool isMoving() const { return m_nextPoint < m_route.size(); }
    /// Its own position when it is not moving.
    Vec2 moveDestination() const { return isMoving() ? m_route[m_nextPoint] : position(); }

    /// A fraction of maxSpeed, clamped to 0..1.
    void setMoveSpeed(double fraction);
    double moveSpeed() const { return m_moveSpeed; }

    void setAimLocation(Vec2 location);
    void setAimObject(SimObject& target);
    void clearAim();
    /// Null when it has none, or that one is deleted.
    SimObject* aimObject() const;

    /// Whether no solid StaticShape lies between the two centres.
    bool checkInLos(const SimObject& target) const;
    /// `fieldOfView` is the whole width of the cone, in radians.
    bool checkInFoV(const SimObject& target, double fieldOfView) const;

private:
    void readSettings() override;
    Color defaultColor() const override { return palette::red; }
    void onLeave() override;
    bool wantsToThink() const override;
    void think() override;

    void setOut(std::vector<Vec2> route, bool isLooping, bool slowsDown);
    void watchTarget();
    void watchProgress();
    Move chooseMove() const;
    double wantedSpeed() const;

    std::vector<Vec2> m_route;
    std::size_t m_nextPoint = 0;
    Vec2 m_wantedVelocity; ///< For when it has no route.
    bool m_isLooping = false;
    bool m_slowsDown = true;
    double m_moveSpeed = 1;
    double m_moveTolerance = 0;
    Vec2 m_lastPosition;
    int m_ticksWithoutProgress = 0;

    std::optional<Vec2> m_aimLocation;
    Ref<SimObject> m_aimObject;
    bool m_seesTarget = false;
};

} // namespace fulcrum::sim
