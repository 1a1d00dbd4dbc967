#pragma once

#include "ai/minds/behavior_tree.hpp"
#include "ai/minds/state_machine.hpp"
#include "core/drawing.hpp"

namespace fulcrum::ai {

/// Lines, areas and text that run right and down from the origin, in the pixels of text of `textSize`.
struct Diagram {
    static constexpr double textSize = 13;

    /// Stretched to fill a rectangle, with text of another size.
    draw::Figures fittedTo(const Bounds& room, double newTextSize) const;

    draw::Figures figures;
    Vec2 size;
};

/// The root is on the left, and children run down. Colours show what each node gave in the latest tick.
Diagram diagramOf(const BehaviorTree& tree, const Blackboard& blackboard);
/// States are nested boxes, which list their transitions. Colours show the active states and the latest transition.
Diagram diagramOf(const StateMachine& machine);

} // namespace fulcrum::ai
