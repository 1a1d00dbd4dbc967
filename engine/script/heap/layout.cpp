#include "script/heap/layout.hpp"

#include "core/ref.hpp"
#include "script/heap/grid.hpp"

#include <cstddef>

// It is well defined for classes with no virtual base.
#pragma GCC diagnostic ignored "-Winvalid-offsetof"

namespace fulcrum::script {

constexpr Layout::Items Layout::itemsAt(int storage) {
    return {storage + int{offsetof(Storage, m_bytes)}, storage + int{offsetof(Storage, m_size)},
            storage + int{offsetof(Storage, m_capacity)}, storage + int{offsetof(Storage, m_isLocked)}};
}

const int Layout::countedOwners = RefCounted::ownersOffset();
const int Layout::containerOwners = offsetof(Container, m_owners);
const Layout::Items Layout::arrayItems = itemsAt(offsetof(Array, items));
const Layout::Items Layout::gridItems = itemsAt(offsetof(Grid, m_items));
const int Layout::gridWidth = offsetof(Grid, m_width);
const int Layout::gridHeight = offsetof(Grid, m_height);

} // namespace fulcrum::script
