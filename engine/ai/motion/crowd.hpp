#pragma once

#include "ai/buckets.hpp"
#include "ai/maps/flow_field.hpp"
#include "ai/motion/avoidance.hpp"

#include <functional>

namespace fulcrum::ai {

/// Discs that each want a velocity, and a model of how they keep out of one another's way. They have no bodies.
class Crowd {
public:
    enum class Model : int { Heedless, VelocityObstacles, ReciprocalObstacles, Orca, SocialForces, Boids };

    static constexpr int mostAgents = 200'000;

    struct Settings {
        double range = 5; ///< Metres between centres, within which others are heeded. Not for social forces.
        int maxNeighbors = 10;
        double horizon = 2;     ///< Seconds for which a velocity must be safe from other agents.
        double wallHorizon = 1; ///< And from walls.

        double separation = 2; ///< Weights, for boids.
        double cohesion = 1;
        double alignment = 2;
        double maxAcceleration = 10;

        // Helbing, Farkas and Vicsek's, of 2000.
        double mass = 80;
        double relaxation = 0.5;      ///< τ, seconds.
        double repulsion = 2000;      ///< A, newtons.
        double repulsionRange = 0.08; ///< B, metres.
        double stiffness = 1.2e5;     ///< k, kg/s².
        double friction = 2.4e5;      ///< κ, kg/(m s).
        double substep = 0.002;       ///< Seconds.

        /// Throws InputError for one that is out of range.
        void check() const;
    };

    struct Agent {
        Vec2 position;
        double radius;
        double maxSpeed;
        Vec2 velocity{};
        /// What it wants: to reach its goal, or else to follow its field, or else the preferred velocity.
        std::optional<Vec2> goal{};
        std::shared_ptr<const FlowField> field{};
        Vec2 preferred{};
        bool isHeedless = false; ///< It does as it wants, and the others do all the avoiding.
        bool isPresent = true;
        bool wasFeasible = true; ///< Its latest velocity met every constraint.
        double impatience = 0;
        double pressure = 0; ///< N/m: the forces of bodies on it over its circumference, in the latest step.
    };
    /// Hears how many small things have been looked at. It may throw, which leaves the crowd as it was.
    using Meter = std::function<void(std::size_t)>;

    Crowd(Model model, std::shared_ptr<const Walls> walls) : model(model), walls(std::move(walls)) {}

    /// Returns its number, which is the latest that was freed, if any. Throws InputError when the crowd is full.
    int add(const Agent& agent);
    /// These throw InputError for one that is not present.
    void remove(int number);
    Agent& agent(int number);
    std::vector<int> numbers() const;

    /// Throws InputError for bad settings.
    void step(double seconds, const Meter& meter);
    /// Those that an agent heeds, nearest first.
    std::vector<int> neighborsOf(int number, const Meter& meter);
    /// The deepest that two are inside each other, in metres.
    double worstOverlap(const Meter& meter);

    Model model;
    Settings settings;
    std::shared_ptr<const Walls> walls; ///< May be null.

private:
    struct Neighbor {
        double gapSquared;
        int number;
    };

    void sortIntoBuckets(double range);
    /// Calls `visit` with each other agent within the buckets' range.
    std::size_t forEachNear(int number, auto visit) const;
    void findNeighbors(int number, const Meter& meter);
    Vec2 wantedBy(const Agent& agent, double seconds) const;
    /// Returns how many are firm.
    std::size_t limitByWalls(const Agent& agent, double seconds, double lookAhead);
    void limitByNeighbors(int number, double seconds);
    Sample chooseVelocity(int number, double seconds);
    Vec2 flock(int number, Vec2 wanted, double seconds) const;
    void stepByForces(double seconds, const Meter& meter);
    /// Adds to each pressure the sum of the forces in every substep.
    void pushFor(int substeps, double dt, const std::vector<int>& present, const Meter& meter);
    double largestRadius() const;

    std::vector<Agent> m_agents;
    std::vector<int> m_freeNumbers;
    Buckets m_buckets{{1, 1}, true}; ///< A torus that the plane is folded onto, so that a crowd may be anywhere.
    double m_bucketRange = 1;
    std::vector<Vec2> m_positions; ///< As they were sorted; NaN for one that is not present.
    // Reused from one agent to the next.
    std::vector<Neighbor> m_neighbors;
    std::vector<HalfPlane> m_limits;
    std::vector<int> m_nearWalls;
};

std::size_t Crowd::forEachNear(int number, auto visit) const {
    std::size_t work = 0;
    m_buckets.forEachThing(m_buckets.around(m_buckets.cellOf(number), {1, 1}), [&](int other) {
        ++work;
        const double gapSquared = (m_positions[other] - m_positions[number]).lengthSquared();
        if (gapSquared < m_bucketRange * m_bucketRange && other != number) visit(Neighbor{gapSquared, other});
    });
    return work;
}

} // namespace fulcrum::ai
