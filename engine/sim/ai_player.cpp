#include "sim/ai_player.hpp"

#include "sim/world.hpp"

#include <algorithm>

namespace fulcrum::sim {

void AIPlayer::readSettings() {
    Player::readSettings();
    m_moveTolerance = fields().number("moveTolerance", 0.25, 0.01, 1000);
}

void AIPlayer::onLeave() {
    m_aimObject = {}; // Two that aim at each other would never be freed.
    Player::onLeave();
}

void AIPlayer::setMoveDestination(Vec2 destination, bool slowDown) {
    setOut({checked(destination, "the destination")}, false, slowDown);
}

void AIPlayer::followPoints(std::vector<Vec2> points, bool isLooping) {
    for (const Vec2 point : points) checked(point, "a point of the path");
    setOut(std::move(points), isLooping, true);
}

void AIPlayer::setOut(std::vector<Vec2> route, bool isLooping, bool slowsDown) {
    // A change of destination does not restart the count, or one that chases would never be stuck.
    if (!isMoving()) {
        m_lastPosition = position();
        m_ticksWithoutProgress = -1; // It thinks once before its first step.
    }
    m_route = std::move(route);
    m_wantedVelocity = {};
    m_nextPoint = 0;
    m_isLooping = isLooping;
    m_slowsDown = slowsDown;
    world().wake(*this);
}

void AIPlayer::setMoveVelocity(Vec2 velocity) {
    m_wantedVelocity = checked(velocity, "the velocity");
    m_route.clear();
    setMove(chooseMove());
}

void AIPlayer::stop() {
    setMoveVelocity({});
}

void AIPlayer::setMoveSpeed(double fraction) {
    m_moveSpeed = std::clamp(checked(fraction, "the speed"), 0.0, 1.0);
}

void AIPlayer::setAimLocation(Vec2 location) {
    checked(location, "the aim");
    clearAim();
    m_aimLocation = location;
}

void AIPlayer::setAimObject(SimObject& target) {
    if (m_aimObject.get() == &target) return;
    clearAim();
    m_aimObject = &target;
}

void AIPlayer::clearAim() {
    m_aimLocation.reset();
    m_aimObject = {};
    m_seesTarget = false;
    world().wake(*this);
}

SimObject* AIPlayer::aimObject() const {
    return m_aimObject && !m_aimObject->isDeleted() ? m_aimObject.get() : nullptr;
}

bool AIPlayer::checkInLos(const SimObject& target) const {
    return world().physics().isClear(position(), target.position(), &target);
}

bool AIPlayer::checkInFoV(const SimObject& target, double fieldOfView) const {
    const Vec2 toTarget = target.position() - position();
    const double halfWidth = checked(fieldOfView, "the field of view") / 2;
    return toTarget == Vec2{} || std::abs(wrapAngle(toTarget.angle() - angle())) <= halfWidth;
}

bool AIPlayer::wantsToThink() const {
    return isMoving() || m_aimObject || Player::wantsToThink();
}

void AIPlayer::think() {
    // Any callback may delete it.
    Player::think();
    if (isActing() && m_aimObject) watchTarget();
    if (isActing() && isMoving()) watchProgress();
    if (isActing()) setMove(chooseMove());
}

void AIPlayer::watchTarget() {
    const Ref<SimObject> target = m_aimObject;
    if (target->isDeleted()) m_aimObject = {};
    if (!handles(Callback::TargetEnterLos) && !handles(Callback::TargetExitLos)) return;
    const bool sees = !target->isDeleted() && checkInLos(*target);
    if (std::exchange(m_seesTarget, sees) == sees) return;
    notify({.callback = sees ? Callback::TargetEnterLos : Callback::TargetExitLos, .other = target.get()});
}

void AIPlayer::watchProgress() {
    const double moved = distance(std::exchange(m_lastPosition, position()), position());
    if (distance(position(), moveDestination()) <= m_moveTolerance) {
        m_ticksWithoutProgress = 0;
        ++m_nextPoint;
        if (m_isLooping) m_nextPoint %= m_route.size();
        if (!isMoving()) notify({Callback::ReachDestination});
        return;
    }
    // Torque's centimetre a tick, or less for one that means to creep or is slow to gather speed.
    const double attainable = acceleration() > 0 ? acceleration() * ticksUntilStuck * tickSeconds : HUGE_VAL;
    const double leastProgress = std::min(0.01, std::min(wantedSpeed(), attainable) * tickSeconds / 4);
    m_ticksWithoutProgress = moved < leastProgress ? m_ticksWithoutProgress + 1 : 0;
    if (m_ticksWithoutProgress < ticksUntilStuck) return;
    m_ticksWithoutProgress = 0;
    notify({Callback::MoveStuck});
}

double AIPlayer::wantedSpeed() const {
    const double left = distance(position(), moveDestination());
    const double speed = std::min(m_moveSpeed * maxSpeed(), left / tickSeconds);
    const bool brakes = m_slowsDown && acceleration() > 0 && !m_isLooping && m_nextPoint + 1 == m_route.size();
    return brakes ? std::min(speed, std::sqrt(acceleration() * left)) : speed;
}

Move AIPlayer::chooseMove() const {
    Move move;
    if (isMoving() && maxSpeed() > 0) {
        move.direction = (moveDestination() - position()).normalized() * (wantedSpeed() / maxSpeed());
    } else if (maxSpeed() > 0) {
        move.direction = (m_wantedVelocity / maxSpeed()).limited(m_moveSpeed);
    }
    const std::optional<Vec2> aim = aimObject() ? m_aimObject->position() : m_aimLocation;
    if (aim && *aim != position()) move.facing = (*aim - position()).angle();
    return move;
}

} // namespace fulcrum::sim
