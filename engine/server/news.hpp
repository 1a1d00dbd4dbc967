#pragma once

#include "core/canvas.hpp"
#include "sim/world.hpp"

namespace fulcrum::server {

/// What there is to tell clients in one snapshot phase. Its lists are made once, when the first connection asks.
class News {
public:
    struct Roamer {
        Vec2 position;
        sim::SimObject* object;
    };

    /// Takes the canvas's changes. Between ticks, the effects are left for the next tick to tell.
    News(sim::World& world, draw::Canvas& canvas, bool isInTick = true)
        : world(world), canvas(canvas), canvasChanges(canvas.takeChanges()), isInTick(isInTick) {}

    /// The world's changes, less the roaming objects that have only moved.
    const std::vector<sim::SimObject*>& notable();
    /// Every visual object that is not always in scope.
    const std::vector<Roamer>& roamers();

    sim::World& world;
    const draw::Canvas& canvas;
    const draw::CanvasChanges canvasChanges;
    const bool isInTick;

private:
    std::optional<std::vector<sim::SimObject*>> m_notable;
    std::optional<std::vector<Roamer>> m_roamers;
};

} // namespace fulcrum::server
