#include "ai/motion/crowd.hpp"

#include "ai/limits.hpp"
#include "ai/motion/steering.hpp"
#include "core/diagnostic.hpp"

#include <fmt/core.h>
#include <numbers>

namespace fulcrum::ai {
namespace {

// In radians. From a tight ring, the only way out is nearly backwards.
constexpr double slightLean = 0.05;
constexpr double mostImpatience = 3;

/// It grows while an agent goes at under a tenth of the speed that it wants, and else ebbs. No two have the same
/// temper.
double impatienceAfter(const Crowd::Agent& agent, int number, Vec2 wanted, double seconds) {
    const bool isHeldUp = agent.velocity.lengthSquared() < wanted.lengthSquared() / 100;
    const double perSecond = isHeldUp ? 0.25 + std::fmod(number * std::numbers::phi, 1) / 2 : -1;
    return std::clamp(agent.impatience + perSecond * seconds, 0.0, mostImpatience);
}

} // namespace

void Crowd::Settings::check() const {
    requireWithin(range, 0.01, 1e5, "the crowd's range");
    requireWithin(maxNeighbors, 1, 200, "the crowd's maxNeighbors");
    requireWithin(horizon, 0.001, 1000, "the crowd's horizon");
    requireWithin(wallHorizon, 0.001, 1000, "the crowd's wallHorizon");
    for (const double weight : {separation, cohesion, alignment})
        requireWithin(weight, 0, 1000, "a weight of the boids");
    requireWithin(maxAcceleration, 0, 1e6, "the crowd's maxAcceleration");
    requireWithin(mass, 1, 1e6, "the crowd's mass");
    requireWithin(relaxation, 0.05, 1000, "the crowd's relaxation");
    requireWithin(repulsion, 0, 1e6, "the crowd's repulsion");
    requireWithin(repulsionRange, 0.01, 10, "the crowd's repulsionRange");
    requireWithin(stiffness, 0, 1e8, "the crowd's stiffness");
    requireWithin(friction, 0, 1e8, "the crowd's friction");
    requireWithin(substep, 1e-5, 0.05, "the crowd's substep");
}

int Crowd::add(const Agent& agent) {
    if (m_freeNumbers.empty()) {
        if (m_agents.size() == mostAgents) throw InputError("a crowd holds at most 200,000 agents");
        // Doubling would leave up to half of a large crowd's memory unused.
        if (m_agents.size() == m_agents.capacity()) m_agents.reserve(m_agents.size() + m_agents.size() / 8 + 8);
        m_agents.push_back(agent);
        return static_cast<int>(m_agents.size() - 1);
    }
    const int number = m_freeNumbers.back();
    m_freeNumbers.pop_back();
    m_agents[number] = agent;
    return number;
}

void Crowd::remove(int number) {
    agent(number).field = {};
    agent(number).isPresent = false;
    m_freeNumbers.push_back(number);
}

Crowd::Agent& Crowd::agent(int number) {
    if (number >= 0 && number < std::ssize(m_agents) && m_agents[number].isPresent) return m_agents[number];
    throw InputError(fmt::format("the crowd has no agent {}", number), "agents() lists those that it has");
}

std::vector<int> Crowd::numbers() const {
    std::vector<int> present;
    for (int number = 0; number < std::ssize(m_agents); ++number) {
        if (m_agents[number].isPresent) present.push_back(number);
    }
    return present;
}

double Crowd::largestRadius() const {
    double largest = 0;
    for (const Agent& each : m_agents) largest = std::max(largest, each.isPresent ? each.radius : 0);
    return largest;
}

void Crowd::sortIntoBuckets(double range) {
    const int side = static_cast<int>(std::sqrt(m_agents.size())) + 3;
    m_buckets = Buckets({side, side}, true);
    m_bucketRange = range;
    m_buckets.reserve(m_agents.capacity());
    m_positions.clear();
    m_positions.reserve(m_agents.capacity());
    const auto fold = [&](double coordinate) {
        return static_cast<int>((static_cast<std::int64_t>(std::floor(coordinate / range)) % side + side) % side);
    };
    for (const Agent& each : m_agents) {
        const int number = static_cast<int>(m_positions.size());
        m_positions.push_back(each.isPresent ? each.position : Vec2{NAN, NAN});
        m_buckets.add(each.isPresent ? Cell{fold(each.position.x), fold(each.position.y)} : m_buckets.cellAt(number));
    }
}

void Crowd::findNeighbors(int number, const Meter& meter) {
    m_neighbors.clear();
    const std::size_t work = forEachNear(number, [&](Neighbor found) {
        if (std::ssize(m_neighbors) < settings.maxNeighbors) {
            m_neighbors.push_back(found);
        } else if (found.gapSquared >= m_neighbors.back().gapSquared) {
            return;
        }
        std::size_t place = m_neighbors.size() - 1;
        for (; place > 0 && m_neighbors[place - 1].gapSquared > found.gapSquared; --place)
            m_neighbors[place] = m_neighbors[place - 1];
        m_neighbors[place] = found;
    });
    const bool samples = model == Model::VelocityObstacles || model == Model::ReciprocalObstacles;
    meter(work + (m_neighbors.size() + 1) * (samples ? 256 : 8) + (walls ? walls->takeWork() : 0));
}

Vec2 Crowd::wantedBy(const Agent& agent, double seconds) const {
    if (agent.goal) return ((*agent.goal - agent.position) / seconds).limited(agent.maxSpeed);
    return agent.field ? agent.field->directionAt(agent.position) * agent.maxSpeed
                       : agent.preferred.limited(agent.maxSpeed);
}

std::size_t Crowd::limitByWalls(const Agent& agent, double seconds, double lookAhead) {
    m_limits.clear();
    if (!walls) return 0;
    const double horizon = std::max(lookAhead, seconds);
    walls->facing(agent.position, agent.radius + agent.maxSpeed * horizon, m_nearWalls);
    std::optional<HalfPlane> escape;
    for (const int wall : m_nearWalls) {
        const auto [from, to] = walls->all()[wall];
        Vec2 offset = nearestOn(from, to, agent.position) - agent.position;
        if (offset.length() < 1e-9) offset = (from - to).perpendicular().normalized() * 1e-9;
        m_limits.push_back(wallHalfPlane(offset, agent.radius, horizon));
        const double depth = agent.radius - offset.length();
        if (depth > 1e-6)
            escape = {m_limits.back().normal * std::min(depth / horizon, agent.maxSpeed / 2), m_limits.back().normal};
    }
    if (escape) m_limits.push_back(*escape);
    return m_nearWalls.size();
}

void Crowd::limitByNeighbors(int number, double seconds) {
    const Agent& self = m_agents[number];
    for (const Neighbor& neighbor : m_neighbors) {
        const Agent& other = m_agents[neighbor.number];
        m_limits.push_back(orcaHalfPlane(self.velocity, other.position - self.position, self.velocity - other.velocity,
                                         self.radius + other.radius, std::max(settings.horizon, seconds), seconds,
                                         other.isHeedless ? 1 : 0.5, number < neighbor.number));
    }
}

Vec2 Crowd::flock(int number, Vec2 wanted, double seconds) const {
    const auto vehicleOf = [&](const Agent& agent) {
        return Vehicle{.position = agent.position,
                       .velocity = agent.velocity,
                       .heading = 1.0 * number,
                       .radius = agent.radius,
                       .maxSpeed = agent.maxSpeed,
                       .maxAcceleration = settings.maxAcceleration};
    };
    const Vehicle self = vehicleOf(m_agents[number]);
    std::vector<Vehicle> mates;
    for (const Neighbor& neighbor : m_neighbors) mates.push_back(vehicleOf(m_agents[neighbor.number]));
    constexpr double personalSpace = 5; // Radii.
    const Vec2 cruise = wanted == Vec2{} ? self.forward() * self.maxSpeed : wanted;
    Vec2 sum = steer::separation(self, mates, personalSpace * self.radius) * settings.separation +
               steer::cohesion(self, mates, settings.range) * settings.cohesion +
               steer::alignment(self, mates, settings.range) * settings.alignment +
               steer::matchVelocity(self, cruise, 1);
    if (walls) sum = sum.limited(self.maxAcceleration) + steer::avoidWalls(self, *walls, settings.wallHorizon) * 2;
    return (self.velocity + sum.limited(self.maxAcceleration) * seconds).limited(self.maxSpeed);
}

Sample Crowd::chooseVelocity(int number, double seconds) {
    const Agent& self = m_agents[number];
    Vec2 wanted = wantedBy(self, seconds);
    if (model == Model::Heedless || self.isHeedless) return {wanted, true};
    // Boids turn from walls by themselves, and are held back only at the last moment.
    const std::size_t firmCount = limitByWalls(self, seconds, model == Model::Boids ? 0 : settings.wallHorizon);
    if (model == Model::Boids) {
        wanted = flock(number, wanted, seconds);
    } else if (model == Model::Orca) {
        limitByNeighbors(number, seconds);
        // Agents in symmetry would stand and wait for ever, so one that is hindered leans to its right, ever farther.
        const auto hinders = [&](const HalfPlane& limit) { return limit.excess(wanted) > 0; };
        if (std::any_of(m_limits.begin() + firmCount, m_limits.end(), hinders))
            wanted = wanted.rotated(-slightLean - self.impatience);
    } else {
        std::vector<Threat> threats;
        for (const Neighbor& neighbor : m_neighbors) {
            const Agent& other = m_agents[neighbor.number];
            // A cone says nothing of two who overlap already.
            const Vec2 away =
                self.position == other.position ? Vec2::fromAngle(number) : self.position - other.position;
            const double depth = self.radius + other.radius - distance(self.position, other.position);
            if (depth > 0) wanted = (wanted + away.normalized() * (depth / seconds / 2)).limited(self.maxSpeed);
            const bool shares = model == Model::ReciprocalObstacles && !other.isHeedless;
            threats.push_back({other.position - self.position, self.radius + other.radius,
                               shares ? lerp(self.velocity, other.velocity, 0.5) : other.velocity, shares ? 2.0 : 1.0});
        }
        return sampleVelocity(threats, std::span(m_limits).first(firmCount), wanted, self.maxSpeed, settings.horizon);
    }
    if (const auto allowed = nearestAllowed(m_limits, wanted, self.maxSpeed)) return {*allowed, true};
    return {leastForbidden(m_limits, wanted, self.maxSpeed, firmCount), false};
}

void Crowd::step(double seconds, const Meter& meter) {
    settings.check();
    requireWithin(seconds, 1e-4, 10, "the time of a step");
    meter(m_agents.size());
    if (model == Model::SocialForces) return stepByForces(seconds, meter);
    sortIntoBuckets(settings.range);
    std::vector<Sample> chosen(m_agents.size());
    for (int number = 0; number < std::ssize(m_agents); ++number) {
        if (!m_agents[number].isPresent) continue;
        if (model != Model::Heedless) findNeighbors(number, meter);
        chosen[number] = chooseVelocity(number, seconds);
    }
    for (std::size_t number = 0; number < m_agents.size(); ++number) {
        Agent& each = m_agents[number];
        each.velocity = chosen[number].velocity;
        each.wasFeasible = chosen[number].isSafe;
        if (model == Model::Orca)
            each.impatience = impatienceAfter(each, static_cast<int>(number), wantedBy(each, seconds), seconds);
        each.position = each.position + each.velocity * seconds;
    }
}

std::vector<int> Crowd::neighborsOf(int number, const Meter& meter) {
    agent(number);
    settings.check();
    meter(m_agents.size());
    sortIntoBuckets(settings.range);
    findNeighbors(number, meter);
    std::vector<int> numbers;
    for (const Neighbor& neighbor : m_neighbors) numbers.push_back(neighbor.number);
    return numbers;
}

double Crowd::worstOverlap(const Meter& meter) {
    sortIntoBuckets(2 * largestRadius() + 0.01);
    double worst = 0;
    for (const int number : numbers()) {
        meter(forEachNear(number, [&](Neighbor near) {
            worst =
                std::max(worst, m_agents[number].radius + m_agents[near.number].radius - std::sqrt(near.gapSquared));
        }));
    }
    return worst;
}

} // namespace fulcrum::ai
