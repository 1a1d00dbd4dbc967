#include "ai/motion/clips.hpp"

#include "ai/limits.hpp"
#include "core/diagnostic.hpp"
#include "core/tick.hpp"

#include <fmt/core.h>

namespace fulcrum::ai {

int MotionGraph::add(Clip clip) {
    requireWithin(size() + 1, 1, 200, "the number of clips");
    requireWithin(clip.energy, 0.001, 1e6, "a clip's energy");
    requireWithin(clip.length(), 1, 1000, "the number of a clip's poses");
    for (const Pose& pose : clip.poses) {
        for (const double size : {pose.halfSize.x, pose.halfSize.y, pose.top - pose.bottom})
            requireWithin(size, 0, 1000, "a pose's size");
        for (const double place : {pose.offset.x, pose.offset.y, pose.bottom})
            requireWithin(place, -1000, 1000, "a pose's offset or bottom");
    }
    const int index = size();
    m_clips.push_back(std::move(clip));
    for (int other = 0; other <= index; ++other) {
        if (m_clips[other].from == m_clips[index].to) m_clips[index].next.push_back(other);
        if (other < index && m_clips[other].to == m_clips[index].from) m_clips[other].next.push_back(index);
    }
    return index;
}

const Clip& MotionGraph::clip(int index) const {
    if (index >= 0 && index < size()) return m_clips[index];
    throw InputError(fmt::format("there is no clip {}: the graph has {}, numbered from 0", index, size()));
}

void FiringRange::fire(Shot shot, double seconds) {
    const auto hit = m_walls ? m_walls->castRay(shot.from, shot.from + shot.velocity * seconds) : std::nullopt;
    if (hit) seconds = distance(shot.from, hit->point) / shot.velocity.length();
    shot.lastTick = shot.firedAt + static_cast<int>(ticksFor(seconds)) - 1;
    m_latestEnds.push_back(std::max(shot.lastTick, m_latestEnds.empty() ? 0 : m_latestEnds.back()));
    m_shots.push_back(shot);
}

bool FiringRange::strikes(const Shot& shot, const Motion& motion, int tick) const {
    const Clip& clip = m_graph.clip(motion.clip);
    if (tick < std::max(shot.firedAt, motion.start) || tick > shot.lastTick || tick >= motion.start + clip.length())
        return false;
    const Pose& pose = clip.poses[tick - motion.start];
    const Vec2 gap = motion.position + pose.offset - shot.from;
    double enters = (tick - shot.firedAt) * tickSeconds;
    double leaves = enters + tickSeconds;
    const auto isWithin = [&](double center, double half, double speed) {
        half += shot.radius;
        if (speed == 0) return std::abs(center) <= half;
        enters = std::max(enters, (center - std::copysign(half, speed)) / speed);
        leaves = std::min(leaves, (center + std::copysign(half, speed)) / speed);
        return enters <= leaves;
    };
    return isWithin(gap.x, pose.halfSize.x, shot.velocity.x) && isWithin(gap.y, pose.halfSize.y, shot.velocity.y) &&
           isWithin((pose.bottom + pose.top) / 2 - shot.height, (pose.top - pose.bottom) / 2, shot.climb);
}

int FiringRange::firstStrike(const Motion& motion, std::size_t firstShot) const {
    const int end = motion.start + m_graph.clip(motion.clip).length();
    const auto firstAloft =
        static_cast<std::size_t>(std::ranges::lower_bound(m_latestEnds, motion.start) - m_latestEnds.begin());
    int first = never;
    for (std::size_t shot = std::max(firstShot, firstAloft); shot < m_shots.size(); ++shot) {
        for (int tick = motion.start; tick < std::min(end, first); ++tick, ++m_work) {
            if (strikes(m_shots[shot], motion, tick)) first = tick;
        }
    }
    return first;
}

bool FiringRange::staysOffWalls(const Motion& motion) const {
    const Vec2 end = motion.position + m_graph.clip(motion.clip).poses.back().offset;
    return !m_walls || m_walls->isClear(motion.position, end);
}

} // namespace fulcrum::ai
