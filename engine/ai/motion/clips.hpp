#pragma once

#include "ai/maps/walls.hpp"

#include <memory>
#include <string>

namespace fulcrum::ai {

/// Where a body is in one frame of a clip: an upright box, from the point where the clip began.
struct Pose {
    Vec2 offset;
    Vec2 halfSize{0.25, 0.25};
    double bottom = 0;
    double top = 1.8;
};

/// A motion, one pose to a tick. It can follow any clip that ends in the posture that it starts in.
struct Clip {
    std::string name;
    double energy;
    std::string from;
    std::string to;
    std::vector<Pose> poses;
    std::vector<int> next{};

    int length() const { return static_cast<int>(poses.size()); }
    /// Between 0 and 1: the cheaper, the higher.
    double basePriority() const { return 1 / (1 + energy); }
};

class MotionGraph {
public:
    /// Returns its number. Throws InputError for an energy that is not positive, a bad pose, or too many.
    int add(Clip clip);
    /// Throws InputError for an unknown one.
    const Clip& clip(int index) const;
    int size() const { return static_cast<int>(m_clips.size()); }

private:
    std::vector<Clip> m_clips;
};

/// A clip that starts at some place and tick.
struct Motion {
    int clip;
    Vec2 position;
    int start;
};

/// What a motion must miss: walls, and shots that fly straight.
class FiringRange {
public:
    static constexpr int never = INT32_MAX;

    struct Shot {
        Vec2 from;
        double height;
        Vec2 velocity;
        double climb; ///< m/s.
        double radius;
        int firedAt;
        int lastTick;
    };

    /// The walls may be null.
    FiringRange(MotionGraph graph, std::shared_ptr<const Walls> walls)
        : m_graph(std::move(graph)), m_walls(std::move(walls)) {}

    const MotionGraph& graph() const { return m_graph; }
    const std::vector<Shot>& shots() const { return m_shots; }
    /// It ends at the first wall, or after that many seconds.
    void fire(Shot shot, double seconds);

    /// Whether a shot passes through the pose that the motion has in that tick. A shot is a cube, so that none tunnels.
    bool strikes(const Shot& shot, const Motion& motion, int tick) const;
    /// The first tick of the motion in which it is struck by a shot from `firstShot` on, or `never`.
    int firstStrike(const Motion& motion, std::size_t firstShot = 0) const;
    bool staysOffWalls(const Motion& motion) const;
    std::size_t takeWork() const { return std::exchange(m_work, 0) + (m_walls ? m_walls->takeWork() : 0); }

private:
    MotionGraph m_graph;
    std::shared_ptr<const Walls> m_walls;
    std::vector<Shot> m_shots;
    std::vector<int> m_latestEnds; ///< Of each shot and all before it, so that those long gone can be skipped.
    mutable std::size_t m_work = 0;
};

} // namespace fulcrum::ai
