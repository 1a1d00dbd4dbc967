// An ORCA step, against DetourCrowd's and against a crowd a tenth of the size.

#include "bench.hpp"

#include "ai/motion/crowd.hpp"
#include "core/random.hpp"
#include "core/tick.hpp"

#include <fmt/core.h>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <array>
#include <malloc.h>

namespace fulcrum::bench {
namespace {

constexpr double walkerRadius = 0.4;
constexpr double walkerSpeed = 1.5;
constexpr double walkerSpacing = 2; ///< Metres, so one to 4 m².
constexpr double heededRange = 5;
/// Enough for the walkers to meet, and too few for them to drain from the middle or pile up at the walls.
constexpr int crowdSteps = 150;

/// A square room of people who each walk one way for ever.
struct Concourse {
    explicit Concourse(int count) {
        const int across = static_cast<int>(std::ceil(std::sqrt(count)));
        side = static_cast<int>((across + 2) * walkerSpacing);
        Random random(1);
        for (int index = 0; index < count; ++index) {
            const int row = index / across;
            places.push_back(Vec2{index % across + 1.25 + random.uniform() / 2, row + 1.25 + random.uniform() / 2} *
                             walkerSpacing);
            velocities.push_back(Vec2::fromAngle(2 * pi * random.uniform()) * walkerSpeed);
        }
    }

    int side;
    std::vector<Vec2> places;
    std::vector<Vec2> velocities;
};

double heapBytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Milliseconds to a step.
double stepOrca(const Concourse& scene, double& bytes) {
    const double before = heapBytes();
    ai::Crowd crowd(ai::Crowd::Model::Orca,
                    std::make_shared<ai::Walls>(ai::Walls::inRoom({}, {{}, {1.0 * scene.side, 1.0 * scene.side}}, 0)));
    crowd.settings.range = heededRange;
    for (std::size_t index = 0; index < scene.places.size(); ++index)
        crowd.add({.position = scene.places[index],
                   .radius = walkerRadius,
                   .maxSpeed = walkerSpeed,
                   .preferred = scene.velocities[index]});
    const double total = millisecondsOf([&] {
        for (int step = 0; step < crowdSteps; ++step) crowd.step(tickSeconds, [](std::size_t /*work*/) {});
    });
    bytes = heapBytes() - before;
    return total / crowdSteps;
}

void layFloor(dtNavMesh& mesh, int side) {
    const auto far = static_cast<unsigned short>(side);
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, far, far, 0, far, far, 0, 0};
    const std::array<unsigned short, 8> polygon{0, 1, 2, 3, 0xFFFF, 0xFFFF, 0xFFFF, 0xFFFF}; // With no neighbours.
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams floor{};
    floor.verts = corners.data();
    floor.vertCount = floor.nvp = 4;
    floor.polys = polygon.data();
    floor.polyFlags = &flags;
    floor.polyAreas = &area;
    floor.polyCount = 1;
    floor.bmax[0] = floor.bmax[1] = floor.bmax[2] = static_cast<float>(side);
    floor.cs = floor.ch = floor.walkableClimb = floor.walkableHeight = 1;
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&floor, &data, &size) || dtStatusFailed(mesh.init(data, size, DT_TILE_FREE_DATA)))
        throw std::logic_error("Detour refused the floor");
}

/// Detour is given velocities, so that it searches for no path, and samples at the lowest quality of its own demo.
double stepDetour(const Concourse& scene) {
    dtNavMesh mesh;
    layFloor(mesh, scene.side);
    dtCrowd crowd;
    crowd.init(static_cast<int>(scene.places.size()), walkerRadius, &mesh);
    dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(0);
    sampling.adaptiveDivs = 5;
    sampling.adaptiveRings = 2;
    sampling.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &sampling);
    dtCrowdAgentParams walker{};
    walker.radius = walkerRadius;
    walker.height = 2;
    walker.maxAcceleration = 10;
    walker.maxSpeed = walkerSpeed;
    walker.collisionQueryRange = heededRange;
    walker.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    const auto inDetour = [](Vec2 point) {
        return std::array{static_cast<float>(point.x), 0.F, static_cast<float>(point.y)};
    };
    for (std::size_t index = 0; index < scene.places.size(); ++index) {
        const int agent = crowd.addAgent(inDetour(scene.places[index]).data(), &walker);
        if (crowd.getAgent(agent)->state != DT_CROWDAGENT_STATE_WALKING)
            throw std::logic_error("an agent is off Detour's floor");
        crowd.requestMoveVelocity(agent, inDetour(scene.velocities[index]).data());
    }
    return millisecondsOf([&] {
               for (int step = 0; step < crowdSteps; ++step) crowd.update(tickSeconds, nullptr);
           }) /
           crowdSteps;
}

} // namespace

void crowdStep() {
    constexpr double scaleTarget = 12;
    const Concourse small(1000);
    const Concourse large(10'000);
    double smallBytes = 0;
    double largeBytes = 0;
    const Trial thousand = [&] { return stepOrca(small, smallBytes); };
    compare(
        "An ORCA step of 1,000 agents, against DetourCrowd's", thousand, [&] { return stepDetour(small); }, 7, 1);
    compare(
        "One of 10,000, against 1,000 at the same density", [&] { return stepOrca(large, largeBytes); }, thousand, 7,
        scaleTarget);
    fmt::print("  {:.0f} kB against {:.0f} kB: {:.2f}x (target {:g}x{})\n", largeBytes / 1000, smallBytes / 1000,
               largeBytes / smallBytes, scaleTarget, largeBytes / smallBytes <= scaleTarget ? "" : ", MISSED");
}

} // namespace fulcrum::bench
