#pragma once

#include "ui/workbench.hpp"

namespace fulcrum::view {

/// Makes ImGui's calls for a panel of diagrams, one under another. It hangs from its top right corner, and shrinks them
/// to fit `room` as far as they stay legible. Both are in pixels.
void layOutDiagrams(const std::vector<ui::Workbench::Diagram>& diagrams, Vec2 topRight, Vec2 room);

} // namespace fulcrum::view
