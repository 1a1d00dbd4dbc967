// The part of Crowd that follows Helbing, Farkas and Vicsek: people as discs that push, squeeze and rub.

#include "ai/motion/crowd.hpp"

namespace fulcrum::ai {
namespace {

/// In ranges of the repulsion. Past it, the push is under 1/3000 of that at a touch.
constexpr double heededRanges = 8;
/// Nobody is thrown faster than this, in m/s, even from the very spot of another.
constexpr double fastestThrow = 10;
/// How long the lists of who is near whom are kept, in seconds.
constexpr double listLifetime = 0.035;

struct Person {
    Vec2 position;
    Vec2 velocity;
    Vec2 wanted;
    Vec2 force{};
    double squeeze = 0;
};

struct Push {
    Vec2 force;
    double squeeze;
};

/// On a body, from one that is `away` behind it and moves at `sliding` relative to it.
Push pushBetween(const Crowd::Settings& settings, Vec2 away, double reach, Vec2 sliding, double seconds) {
    const double farthest = reach + heededRanges * settings.repulsionRange;
    if (away.lengthSquared() > farthest * farthest) return {};
    const double gap = away.length();
    const double depth = reach - gap;
    const Vec2 normal = gap > 0 ? away * (1 / gap) : Vec2{1, 0};
    const double repulsion = settings.repulsion * std::exp(std::min(depth / settings.repulsionRange, 20.0));
    if (depth <= 0) return {normal * repulsion, 0};
    const double squeeze = settings.stiffness * depth; // The repulsion is in the mind, and hurts nobody.
    // Any more drag, from a ring of neighbours at once, would reverse the sliding within one substep.
    const double drag = std::min(settings.friction * depth, settings.mass / seconds / 4);
    const Vec2 along = normal.perpendicular();
    return {normal * (repulsion + squeeze) + along * (drag * dot(sliding, along)), squeeze};
}

} // namespace

void Crowd::stepByForces(double seconds, const Meter& meter) {
    const int rounds = static_cast<int>(std::ceil(seconds / listLifetime));
    const int substeps = static_cast<int>(std::ceil(seconds / rounds / settings.substep));
    const double dt = seconds / rounds / substeps;
    const std::vector<int> present = numbers();
    const std::vector<Agent> before = m_agents;
    try {
        for (const int number : present) m_agents[number].pressure = 0;
        for (int round = 0; round < rounds; ++round) pushFor(substeps, dt, present, meter);
    } catch (...) {
        m_agents = before;
        throw;
    }
    for (const int number : present) m_agents[number].pressure /= rounds * substeps * 2 * pi * m_agents[number].radius;
}

void Crowd::pushFor(int substeps, double dt, const std::vector<int>& present, const Meter& meter) {
    double fastest = 0;
    for (const int number : present) fastest = std::max(fastest, m_agents[number].velocity.length());
    const double margin = heededRanges * settings.repulsionRange + 2 * (fastest + 1) * substeps * dt;
    sortIntoBuckets(2 * largestRadius() + margin);

    std::vector<Person> people(m_agents.size());
    std::vector<std::pair<int, int>> pairs;
    std::vector<std::pair<int, std::vector<int>>> byWalls;
    std::vector<Vec2> nearest;
    for (const int number : present) {
        const Agent& each = m_agents[number];
        people[number] = {each.position, each.velocity, wantedBy(each, settings.relaxation)};
        const std::size_t known = pairs.size();
        const std::size_t work = forEachNear(number, [&](Neighbor near) {
            const double reach = each.radius + m_agents[near.number].radius + margin;
            if (number < near.number && near.gapSquared < reach * reach) pairs.emplace_back(number, near.number);
        });
        meter(work + (2 + 2 * (pairs.size() - known)) * substeps + (walls ? walls->takeWork() : 0));
        if (!walls || each.isHeedless) continue;
        walls->facing(each.position, each.radius + margin, m_nearWalls);
        if (!m_nearWalls.empty()) byWalls.emplace_back(number, m_nearWalls);
    }

    const auto bear = [&](int number, Vec2 force, double squeeze) {
        people[number].force = people[number].force + force;
        people[number].squeeze += squeeze;
    };
    for (int substep = 0; substep < substeps; ++substep) {
        for (const auto& [first, second] : pairs) {
            const Push push = pushBetween(settings, people[first].position - people[second].position,
                                          m_agents[first].radius + m_agents[second].radius,
                                          people[second].velocity - people[first].velocity, dt);
            bear(first, push.force, push.squeeze);
            bear(second, -push.force, push.squeeze);
        }
        for (const auto& [number, near] : byWalls) {
            walls->nearestPoints(people[number].position, near, nearest);
            for (const Vec2 point : nearest) {
                const Push push = pushBetween(settings, people[number].position - point, m_agents[number].radius,
                                              -people[number].velocity, dt);
                bear(number, push.force, push.squeeze);
            }
        }
        for (const int number : present) {
            Person& person = people[number];
            const Vec2 acceleration = (person.wanted - person.velocity) / settings.relaxation +
                                      std::exchange(person.force, {}) / settings.mass;
            const double limit = std::max(fastestThrow, m_agents[number].maxSpeed);
            person.velocity =
                m_agents[number].isHeedless ? person.wanted : (person.velocity + acceleration * dt).limited(limit);
            person.position = person.position + person.velocity * dt;
        }
    }

    for (const auto& [number, near] : byWalls) {
        // No crush puts anyone's centre through a wall.
        if (!walls->castRay(m_agents[number].position, people[number].position)) continue;
        people[number].position = m_agents[number].position;
        people[number].velocity = {};
    }
    for (const int number : present) {
        m_agents[number].position = people[number].position;
        m_agents[number].velocity = people[number].velocity;
        m_agents[number].pressure += people[number].squeeze;
    }
}

} // namespace fulcrum::ai
